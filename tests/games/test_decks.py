import pytest

from chapas_validate import Consigna, InputFileError, initials
from chapas_validate.games import Chapa, Picture, PictureCard, load_chapas, load_consignas, load_picture_cards
from chapas_validate.games.decks import default_chapas, default_consignas, default_picture_cards
from data.make_decks import deck_files

from ..support import statement_for
from ..text.test_tables import workbook

LANGUAGES = ["es-AR", "es-ES", "es-MX", "en-US", "en-GB", "it", "pt-BR", "pt-PT"]


def test_the_decks_are_what_the_documented_method_gives():
    for path, text in deck_files().items():
        assert path.read_text(encoding="utf-8") == text, path


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_decks_have_the_rulebooks_sizes(language):
    assert len({chapa.letters for chapa in default_chapas(language)}) == 50
    assert len(set(default_consignas(language))) == 18
    assert len(set(default_picture_cards(language))) == 80
    assert all(
        len(card.pictures) == 4 and all(p.emoji and initials(p.name) for p in card.pictures)
        for card in default_picture_cards(language)
    )


def test_a_card_whose_capital_is_not_latin_1():
    assert Chapa("ÿab", 1).letters == "ŸAB"


def test_the_rulebooks_cards():
    assert Chapa("AEC", 100) in default_chapas("es-AR")
    assert Consigna("Cine y TV") in default_consignas("es-AR")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_chapa_can_be_won(language):
    assert [chapa.letters for chapa in default_chapas(language) if not statement_for(chapa.letters, language)] == []


def test_decks_from_spreadsheets(tmp_path):
    file = tmp_path / "deck.csv"
    file.write_bytes("Mazo;\r\n;\r\nLetras;Puntos\r\na-ñ-c;100,00\r\n;\r\nLNM;9.00E+01\r\n".encode("cp1252"))
    assert load_chapas(file) == [Chapa("AÑC", 100), Chapa("LNM", 90)]
    file.write_text('consigna,examples\nPiratas,"loro, pata de palo"\nAmor\n')
    assert load_consignas(file) == [Consigna("Piratas", ["loro", "pata de palo"]), Consigna("Amor")]
    file.write_text("letter\tpictures\nm\t🐘 elefante | auto | 🚲🌵\n", encoding="utf-16")
    assert load_picture_cards(file) == [
        PictureCard("M", (Picture("🐘", "elefante"), Picture("", "auto"), Picture("🚲", ""), Picture("🌵", "")))
    ]


@pytest.mark.parametrize("row", ["A1C,100", "AEC,1.000", "AEC,", "AEC,-5", "AEC", "Total,90"])
def test_a_bad_card_names_its_line(tmp_path, row):
    (tmp_path / "deck.csv").write_text(f"letters,points\nLNM,90\n{row}\n")
    with pytest.raises(InputFileError, match=r"deck\.csv, line 3"):
        load_chapas(tmp_path / "deck.csv")


@pytest.mark.parametrize("header", ["letra;imágenes\n", "Lettera;Immagini\n", "inicial;imagens\n", ""])
def test_a_picture_deck_under_any_header_or_none(tmp_path, header):
    (tmp_path / "deck.csv").write_text(f"{header}M;🐘 elefante\n", encoding="utf-8")
    assert load_picture_cards(tmp_path / "deck.csv") == [PictureCard("M", (Picture("🐘", "elefante"),))]


def test_emoji_lost_on_saving(tmp_path):
    (tmp_path / "deck.csv").write_bytes("letter;pictures\nM;?? elefante | ?? avión\n".encode("cp1252"))
    with pytest.raises(InputFileError, match=r"line 2: the emoji were lost on saving.*CSV UTF-8"):
        load_picture_cards(tmp_path / "deck.csv")


def test_decks_from_workbooks_and_without_headers(tmp_path, caplog):
    file = workbook(tmp_path / "deck.xlsx", [["Placa", "Valor", "Notas"], ["AÑC", 100, "difícil"]])
    assert load_chapas(file) == [Chapa("AÑC", 100)] and "'Notas', is not used" in caplog.text
    with pytest.raises(InputFileError, match="no header row"):
        load_consignas(file)
    assert load_chapas(workbook(file, [["AEC", 100]])) == [Chapa("AEC", 100)]
    assert load_consignas(workbook(file, [["Piratas"], ["Cine, TV"]])) == [Consigna("Piratas"), Consigna("Cine, TV")]
    assert "there is no header row" in caplog.text
