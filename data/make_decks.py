"""Writes each language's Chapas and picture cards. The method is described in docs/games.md.

Run `python data/make_decks.py` after changing it. Saved games carry their own cards, so they are not affected.
"""

import math
import random
from collections import Counter
from pathlib import Path

import wordfreq

from chapas_validate import initials

DICTIONARIES = Path(__file__).parent / "dictionaries"
LANGUAGES = ("es", "en", "it", "pt")
RULEBOOK_CHAPA = "AEC"
CHAPAS, PICTURE_CARDS, PICTURES_A_CARD = 50, 80, 4


def letter_shares(language: str) -> dict[str, float]:
    """The share of the 5,000 commonest words that begin with each letter. Letters with under ten are left out."""
    counts = Counter(initials(word, language)[:1] for word in wordfreq.top_n_list(language, 5000) if len(word) > 1)
    return {letter: count / 5000 for letter, count in sorted(counts.items()) if letter.isalpha() and count >= 10}


def _bits(letters: str, shares: dict[str, float]) -> float:
    return sum(-math.log2(shares[letter]) for letter in letters)


def points(letters: str, shares: dict[str, float]) -> int:
    """100 for the difficulty of AEC in Spanish, and 20 more each time the choice of words halves."""
    harder = _bits(letters, shares) - _bits(RULEBOOK_CHAPA, letter_shares("es"))
    return max(50, 100 + 10 * round(2 * harder))


def chapas_csv(language: str) -> str:
    shares, rng = letter_shares(language), random.Random(f"chapas {language}")
    # The square root deals awkward letters more often than text has them, or every card would be easy.
    weights = [math.sqrt(share) for share in shares.values()]
    cards = {RULEBOOK_CHAPA}
    while len(cards) < CHAPAS:
        letters = "".join(rng.choices(list(shares), weights, k=3))
        if len(set(letters)) > 1 and sum(shares[letter] < 0.01 for letter in letters) < 2:
            cards.add(letters)
    return "letters,points\n" + "".join(f"{letters},{points(letters, shares)}\n" for letters in sorted(cards))


def pictures_csv(language: str) -> str:
    lines = (DICTIONARIES / language / "themes" / "pictures.lex").read_text(encoding="utf-8").splitlines()
    names = {line.split()[0]: line.split()[1].replace("_", " ") for line in lines if line and line[0] != "#"}
    rng = random.Random("pictures")
    emoji = sorted(names, key=lambda _: rng.random())
    # Each letter's next card goes to the one furthest below its share (Sainte-Laguë).
    shares, dealt = letter_shares(language), Counter[str]()
    for _ in range(PICTURE_CARDS):
        dealt[max(shares, key=lambda letter: shares[letter] / (2 * dealt[letter] + 1))] += 1
    rows = []
    for card, letter in enumerate(sorted(dealt.elements())):
        chosen = (emoji[(card + PICTURE_CARDS * n) % len(emoji)] for n in range(PICTURES_A_CARD))
        rows.append(f"{letter}," + " | ".join(f"{picture}\ufe0f {names[picture]}" for picture in chosen) + "\n")
    return "letter,pictures\n" + "".join(rows)


def deck_files() -> dict[Path, str]:
    makers = {"chapas.csv": chapas_csv, "pictures.csv": pictures_csv}
    return {
        DICTIONARIES / language / "decks" / name: make(language)
        for language in LANGUAGES
        for name, make in makers.items()
    }


if __name__ == "__main__":
    for path, text in deck_files().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
