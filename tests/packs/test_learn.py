import csv
import zipfile

import pytest

import chapas_validate as cv
from chapas_validate import packs
from chapas_validate.packs import sightings
from chapas_validate.packs.transcripts import Transcripts

from ..support import chapas, rule

CHAT = """\
3/1/24, 10:15 - Los mensajes y las llamadas están cifrados de extremo a extremo.
3/1/24, 10:15 - Yamilux Brandoni creó el grupo "Los Pibardex: oficial"
3/1/24, 10:16 - Yamilux Brandoni: El zarpeque llegó tarde, jajajaja jsjsjs
3/1/24, 10:16 - +54 9 11 5555-1234: holaaaa Yamilux, los zarpeques no vienen
y un zarpeque dijo que sí https://blorgo.example/flurbo
3/1/24, 10:17 - Kevinho: <Multimedia omitido>
3/1/24, 10:17 - Kevinho: ayer flumbeamos, hoy están flumbeando y yo flumbeo
3/1/24, 10:18 - Kevinho: tambein qiero ablar, mi numero es 1155551234 @pedrolux
3/1/24, 10:19 - Kevinho: =Yamilux es muy trunfoso; vamos a Brolandia
3/1/24, 10:19 - Kevinho: ellas son trunfosas
"""


def rows(file):
    with file.open(encoding="utf-8-sig", newline="") as stream:
        return {row["word"]: row for row in csv.DictReader(stream)}


@pytest.fixture
def chat(tmp_path):
    (tmp_path / "chat.txt").write_text(CHAT, encoding="utf-8")
    return tmp_path / "chat.txt"


def test_a_chats_words_under_their_lemmas(tmp_path, chat):
    file = packs.learn(tmp_path / "mesa", chat)
    found = rows(file)
    assert {word: (row["class"].split(" | ")[0], row["count"]) for word, row in found.items()} == {
        "zarpeque": ("noun m", "3"),
        "flumbear": ("verb", "3"),
        "trunfoso": ("adj", "2"),
        "brolandia": ("name", "1"),
    }
    assert "zarpeque" in found["zarpeque"]["example"]
    assert file.read_bytes().startswith(b"\xef\xbb\xbfword,") and b"Yamilux" not in file.read_bytes()


def test_the_file_builds_as_it_is_and_its_recipe_is_the_base(home, tmp_path, chat):
    recipe = packs.new(tmp_path / "mesa", "es-AR-x-mesa")
    recipe.write_text(recipe.read_text().replace('"words.txt"', '"words.txt", "candidates.csv"'))
    (recipe.parent / "words.txt").write_text("Brolandia")
    assert chapas("pack", "learn", recipe.parent, chat).returncode == 0
    assert "brolandia" not in rows(recipe.parent / "candidates.csv")
    assert "es-AR-x-mesa" not in cv.available_languages()
    tag = packs.build(recipe.parent)
    for text in ["Los zarpeques flumbearon", "Una casa trunfosa"]:
        assert rule(text, tag).valid and not rule(text, tag).needs_vote


def test_a_second_run_keeps_the_users_edits(tmp_path, chat):
    file = packs.learn(tmp_path / "mesa", chat)
    edited = "Class;Word;Notas\r\nnoun f;zarpeque;ñandú\r\nverb;flumbiar;\r\n"
    file.write_bytes(edited.encode("cp1252"))
    (tmp_path / "more.txt").write_text("Una chirlonga y dos chirlongas.")
    packs.learn(tmp_path / "mesa", [chat, tmp_path / "more.txt"])
    assert file.read_bytes().decode("utf-8-sig") == edited + "noun f;chirlonga;\r\n"
    file.unlink()
    assert "trunfoso" in rows(packs.learn(tmp_path / "mesa", chat))


def test_another_regions_word_is_offered_and_a_slip_of_the_tables_own_is_not(tmp_path):
    (tmp_path / "t.txt").write_text("El zarpeque compró un zumo.\n" * 6 + "El zarpeqeu vino.")
    assert set(rows(packs.learn(tmp_path, tmp_path / "t.txt"))) == {"zarpeque", "zumo"}


def test_english(tmp_path):
    (tmp_path / "t.txt").write_text("She didn't like the snorfles. A snorfle's tail glimbed, glimbing. Hahaha teh lol")
    assert set(rows(packs.learn(tmp_path, tmp_path / "t.txt", language="en"))) == {"snorfle", "glimb"}


def speech(path):
    return " ".join(" ".join(Transcripts(lambda _: None).speech(path)).split())


@pytest.mark.parametrize(
    "stamp",
    [
        "1/31/24, 9:05\u202fPM -",
        "31/1/2024 9:05 p.\xa0m. -",
        "31/01/24, 21:05 -",
        "31.01.24, 21:05 -",
        "2024-01-31, 9:05 p.m. -",
        "31/01/2024 9:05 da noite -",
        "[31/1/24, 21:05:09]",
        "\u200e[1/31/24, 9:05:09\u202fPM]",
        "[31/01/2024 9:05:09 a. m.]",
        "[21:05, 31/1/2024]",
    ],
)
def test_whatsapp_on_any_phone(tmp_path, stamp):
    lines = [
        "Ana added Beto",
        'Ana ha cambiato l\'oggetto in "Noi: amici"',
        "Grupo: \u200eAna añadió a Beto",
        "~\u202fAna: uno @\u2068Beto Paz\u2069 \u200e<This message was edited>",
        "Ana: \u200esticker omitted",
        "Ana: <Mídia oculta>",
        "Ana: Questo messaggio è stato eliminato",
        "Ana: Se eliminó este mensaje.",
        "Ana: ubicación: https://maps.example/?q=1",
        "Ana: IMG-2024-WA0001.jpg (arquivo anexado)\ndos",
        "Ana: null",
    ]
    (tmp_path / "chat.txt").write_text("".join(f"{stamp} {line}\n" for line in lines), encoding="utf-8")
    with zipfile.ZipFile(tmp_path / "chat.zip", "w") as archive:
        archive.write(tmp_path / "chat.txt", "_chat.txt")
        archive.writestr("__MACOSX/._chat.txt", "resource fork")
        archive.writestr("photo.jpg", "pixels")
    assert speech(tmp_path / "chat.txt") == speech(tmp_path / "chat.zip") == "uno dos"


@pytest.mark.parametrize(
    "text",
    [
        "1\n00:00:01,000 --> 00:00:02,000\n{\\an8}<i>uno</i> [portazo]\n\n2\n00:00:03,000 --> 00:00:04,000\ndos\n",
        "WEBVTT\nKind: captions\n\nNOTE hecho\na mano\n\nintro\n"
        "00:01.000 --> 00:02.000 align:start\n<v Ana>uno&nbsp;dos\n",
        "[Script Info]\nTitle: algo\n[Events]\nDialogue: 0,0:00:01.00,0:00:02.00,Default,Ana,0,0,0,,{\\i1}uno\\Ndos\n",
    ],
)
def test_subtitles(tmp_path, text):
    (tmp_path / "film").write_text(text, encoding="utf-16")
    assert speech(tmp_path / "film") == "uno dos"


def test_a_text_with_no_line_breaks_loses_no_word(tmp_path):
    (tmp_path / "t.txt").write_text("zarpeque " * 9000)
    assert speech(tmp_path / "t.txt").split() == ["zarpeque"] * 9000


def test_only_so_many_words_are_remembered(tmp_path, monkeypatch):
    monkeypatch.setattr(sightings, "_MOST_SIGHTINGS", 20)
    lines = (f"el zarpeque y el xu{a}ro{b}ongo\n" for a in "bcdfglmnpt" for b in "bcdfglmnpt")
    (tmp_path / "t.txt").write_text("".join(lines))
    found = rows(packs.learn(tmp_path, tmp_path / "t.txt"))
    assert len(found) <= 20 and found["zarpeque"]["count"] == "100"


@pytest.mark.parametrize("data", [None, b"%PDF-1.7", b"PK\x03\x04 cut short"])
def test_a_file_that_is_no_text(tmp_path, data):
    if data:
        (tmp_path / "file").write_bytes(data)
    with pytest.raises(cv.InputFileError, match="file: "):
        packs.learn(tmp_path / "mesa", tmp_path / "file")
    assert not (tmp_path / "mesa").exists()
