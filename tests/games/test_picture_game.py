"""One test for each sentence of the rules."""

import pytest

from chapas_validate import InvalidArgumentError, Validator
from chapas_validate.games import Picture, PictureCard, PictureGame

from .scripted import script_referee
from .test_chapas_game import NAMES, kinds, refuses

ELEPHANTS = [PictureCard("T", (Picture("🐘", "elefante"),))] * 20


def new(players=3, **options):
    return PictureGame(NAMES[:players], **{"referee": None, "message_language": "en", "seed": 7, "now": 0} | options)


def play(game, player, *ballots):
    happened = game.declare(player, game.letter + "a")
    for voter, accept in zip(game.votes[0].voters if ballots else [], ballots, strict=True):
        happened = game.vote(voter, accept)
    return kinds(happened)


def test_the_letter_is_the_next_cards():
    cards = [PictureCard(letter, (Picture("", letter),)) for letter in "ABCDEF"]
    game = new(1, cards=cards)
    letter = game.letter
    assert game.pictures[0].name != letter
    play(game, "Ana")
    assert game.pictures[0].name == letter


def test_only_one_word_with_the_letter_is_a_declaration():
    game = new(cards=ELEPHANTS)
    assert [kinds(game.declare("Ana", text)) for text in ("gris", "trompa larga", "trompa")] == [
        ["no_match"],
        ["no_match"],
        ["vote_opened"],
    ]
    assert kinds(game.declare("Beto", "tonelada")) == ["too_late"]


def test_an_accepted_word_wins_the_card():
    game = new(4)
    assert play(game, "Ana", True, True, False)[-2:] == ["card_won", "turn_started"]
    assert game.scores["Ana"] == 1


def test_half_the_voters_is_not_enough_and_the_card_is_discarded():
    assert play(new(), "Ana", True, False)[-2:] == ["card_discarded", "turn_started"]


@pytest.mark.parametrize(("options", "needed"), [({}, 5), ({"cards_to_win": 2}, 2)])
def test_the_first_to_five_or_the_agreed_number_wins(options, needed):
    game = new(2, **options)
    for _ in range(needed):
        assert not game.over
        play(game, "Beto", True)
    assert game.winners == ["Beto"]


def test_an_unanswered_challenge_wins_the_card_after_ten_seconds():
    game = new()
    game.challenge("Ana")
    assert game.tick(9.9) == []
    assert kinds(game.tick(10)) == ["card_won", "turn_started"]
    assert (game.scores["Ana"], game.sitting_out) == (1, None)


def test_the_challenger_neither_declares_nor_votes():
    game = new()
    game.challenge("Ana")
    refuses(game, game.declare, "Ana", game.letter, match="challenger")
    refuses(game, game.challenge, "Beto", match="under way")
    assert game.declare("Beto", game.letter)[0].voters == ("Cris",)


def test_a_beaten_challenger_sits_out_one_turn_but_votes():
    game = new()
    game.challenge("Ana"), play(game, "Beto", True)
    assert (game.scores["Beto"], game.sitting_out) == (1, "Ana")
    refuses(game, game.declare, "Ana", game.letter, match="sits out")
    refuses(game, game.challenge, "Ana", match="sits out")
    assert "Ana" in game.declare("Cris", game.letter)[0].voters
    game.vote("Ana", True), game.vote("Beto", True)
    assert game.can_declare("Ana")


def test_the_clock_stops_during_a_vote_and_a_rejected_word_leaves_it_running():
    game = new()
    game.challenge("Ana"), game.tick(4), play(game, "Beto"), game.tick(100), game.vote("Cris", False)
    assert (game.challenger, game.seconds_left, game.turn) == ("Ana", 6, 1)
    refuses(game, game.declare, "Beto", game.letter, match="once")
    assert game.can_declare("Cris")
    assert kinds(game.tick(106))[0] == "card_won"


def test_a_challenge_needs_an_opponent_who_may_declare():
    game = new(1)
    refuses(game, game.challenge, "Ana", match="opponent")
    game = new(2)
    game.challenge("Ana"), play(game, "Beto")
    refuses(game, game.challenge, "Beto", match="opponent")


def test_with_no_voter_the_referee_decides(monkeypatch):
    script_referee(monkeypatch)
    solo = new(1, referee=Validator(), cards=ELEPHANTS)
    assert kinds(solo.declare("Ana", "trompa"))[0] == "card_won"
    assert kinds(solo.declare("Ana", "teclado!"))[:2] == ["claim_refused", "card_discarded"]
    duel = new(2, referee=Validator(), cards=ELEPHANTS)
    duel.challenge("Ana")
    assert kinds(duel.declare("Beto", "trompa"))[0] == "card_won"


def test_discards_are_reshuffled_when_one_card_is_left():
    game = new(1, cards=ELEPHANTS[:6])
    for _ in range(20):
        assert kinds(game.pass_("Ana"))[-1] == "turn_started"


def test_an_idle_turn_ends():
    assert kinds(new(idle_seconds=30).tick(30)) == ["card_discarded", "turn_started"]


def test_too_few_cards():
    with pytest.raises(InvalidArgumentError, match="needs 14 cards"):
        new(3, cards=ELEPHANTS[:13])
