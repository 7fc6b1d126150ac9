"""What people said in a text, a WhatsApp export or subtitles, without who said it or what the program added."""

import html
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import BinaryIO, cast

from ..errors import InputFileError
from ..text.files import ZIP_START, decode_lines
from ..text.words import key_of, spellings_in

_TEXT_SUFFIXES = (".txt", ".srt", ".vtt", ".ass", ".ssa", ".sub", ".sbv", ".md")
_NOT_TEXT = (b"%PDF", b"\xd0\xcf\x11\xe0", b"\xff\xd8\xff", b"\x89PNG", b"OggS", b"\x1f\x8b", b"Rar!", b"{\\rtf")
_LONGEST_LINE = 20_000
_MOST_NAMES = 20_000
_WORDS_IN_A_SENDER = 6

_DATE = r"\d{1,4}[-/.] ?\d{1,2}(?:[-/.] ?\d{1,4})?\.?"
_TIME = r"\d{1,2}[:.h]\d\d(?:[:.]\d\d)?(?:\s?[ap]\.?\s?m\.?|\sd[ae] (?:la )?\w+)?"
_STAMP = rf"(?:{_DATE}[,;]?\s+(?:(?:at|às|alle|a las?)\s)?{_TIME}|{_TIME},?\s{_DATE})"
_MESSAGE = re.compile(rf"[\u200e\u200f\s]*(?:\[{_STAMP}\]|{_STAMP}(?:\s+[-–]|:))\s+(.*)", re.IGNORECASE)
_PROGRAMS_MARK = "\u200e"
"""An iPhone puts it before all that WhatsApp itself wrote."""
_PLACEHOLDER = re.compile(
    r"""null
    | (?:\w+\ ){1,3}(?:omitted|omitid[oa]s?|omess[oaie]|ocultad[oa]|ocult[oa])
    | this\ message\ was\ deleted | you\ deleted\ this\ message | waiting\ for\ this\ message.*
    | se\ eliminó\ este\ mensaje | eliminaste\ este\ mensaje | este\ mensaje\ fue\ eliminado
    | esperando\ e(?:ste|l)\ mensaje.* | aguardando\ (?:esta\ )?mensagem.* | in\ attesa\ d\w+\ (?:questo\ )?messaggio.*
    | questo\ messaggio\ è\ stato\ eliminato | hai\ eliminato\ questo\ messaggio
    | (?:es[st]a\ )?mensagem\ (?:foi\ )?(?:apagada|eliminada) | (?:você\ )?apagou\ es[st]a\ mensagem
    | missed\ (?:group\ )?(?:voice|video)\ call | (?:video)?llamada\ (?:de\ voz\ )?perdida
    | (?:video)?chiamata\ (?:vocale\ )?persa | (?:chamada|ligação)\ de\ (?:voz|vídeo)\ perdida
    | (?:live\ )?location(?:\ shared|:.*) | (?:ubicación|posizione|localização)(?::.*|\ (?:en|in|em)\ ti?empo.*)
    | .*\((?:file\ attached|archivo\ adjunto|file\ allegato|(?:arquivo|ficheiro)\ anexado)\)
    | .*(?:end-to-end|extremo\ a\ extremo|ponta\ a\ ponta|ponto\ a\ ponto).*
    | (?:poll|encuesta|sondaggio|enquete|sondagem):""",
    re.IGNORECASE | re.VERBOSE,
)
_POLL_OPTION = re.compile(r"^(?:OPTION|OPCIÓN|OPZIONE|OPÇÃO): |\(\d+ vot\w+\)$")
_MARKUP = re.compile(r"<[^<>]{0,200}>|\{[^{}]{0,200}\}|@?\u2068[^\u2069]{0,200}\u2069")
# Links, addresses, file names, mentions, tags, and whatever has a digit.
_NOT_SPEECH = re.compile(
    r"://|[@#\d]|\w_\w|www\.|\w\.\w+/|\w\.(?:com|net|org|edu|gov|gob|io|ly|me|app|ar|uy|cl|co|mx|es|it|pt|br|uk"
    r"|jpe?g|png|gif|webp|opus|pdf|vcf|docx?|xlsx?|pptx?|zip|txt)\b",
    re.IGNORECASE,
)
_CUE = re.compile(r"\s*[\d:.,]+ ?--> ?\d|\d+:\d\d:\d\d\.\d+,\d")
_SPEAKER = re.compile(r"^[- ]*([^\W\d_][\w .'-]{0,30}):(?:\s|$)|<v[\w.]* ([^<>]{1,60})>")
_SOUND = re.compile(r"\[[^\[\]]{0,200}\]|\([^()a-z]{1,200}\)")
_FIELDS_BEFORE_DIALOGUE = 9


class Transcripts:
    def __init__(self, advance: Callable[[int], object]) -> None:
        """`advance` is told of the characters read."""
        self._advance = advance
        self.names: set[str] = set()
        """The keys of the words in senders' and speakers' names."""
        self._senders: set[str] = set()

    def speech(self, path: Path) -> Iterator[str]:
        """Each line that somebody wrote or spoke."""
        try:
            with path.open("rb") as stream:
                if stream.peek(4)[:4] != ZIP_START:
                    yield from self._speech_in(stream, path)
                    return
                with zipfile.ZipFile(stream) as archive:
                    for member in _texts_in(archive, path):
                        with archive.open(member) as inner:
                            yield from self._speech_in(cast(BinaryIO, inner), path)
        except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
            raise InputFileError(f"{path}: cannot be read ({getattr(error, 'strerror', None) or error})") from None

    def _lines(self, stream: BinaryIO, path: Path) -> Iterator[str]:
        if stream.peek(8).startswith(_NOT_TEXT):  # type: ignore[attr-defined]
            raise InputFileError(f"{path}: this is not plain text; save it as a .txt file")
        cut = ""
        for piece in decode_lines(stream, _LONGEST_LINE):
            self._advance(len(piece))
            line, cut = cut + piece, ""
            if len(piece) == _LONGEST_LINE and " " in piece and not piece.endswith("\n"):
                line, _, cut = line.rpartition(" ")
            yield line.rstrip()
        yield cut

    def _speech_in(self, stream: BinaryIO, path: Path) -> Iterator[str]:
        is_script = is_subtitles = is_chat = silent = False
        for line in self._lines(stream, path):
            if message := _MESSAGE.match(line):
                said = self._message(message[1])
                line, is_chat, silent = said or "", True, said is None
            elif is_chat:
                line = _POLL_OPTION.sub("", line.partition(_PROGRAMS_MARK)[0])
            elif is_script or line == "[Script Info]":
                is_script, line = True, self._dialogue(line)
            elif _CUE.match(line) or line.startswith("WEBVTT"):
                is_subtitles, silent, line = True, line.startswith("WEBVTT"), ""
            elif is_subtitles:
                silent = silent or not line  # between cues stand only their numbers, notes and styles
                line = "" if silent else self._caption(line)
            if line and not silent:
                yield _spoken(line)

    def _message(self, line: str) -> str | None:
        """What the sender wrote; None for a notice, which has no sender or quotes a group's name."""
        sender, colon, text = (line.replace("\xa0", " ") + " ").partition(": ")
        if not colon or len(sender.split()) > _WORDS_IN_A_SENDER or re.search(r' ["“«].*(?<!["”»])$', sender):
            return None
        self._add_name(sender)
        text = text.partition(_PROGRAMS_MARK)[0].strip()
        return "" if len(text) < 300 and _PLACEHOLDER.fullmatch(text.rstrip(".")) else text

    def _caption(self, line: str) -> str:
        for speaker in _SPEAKER.finditer(line):
            if speaker[2] or speaker[1].isupper():
                self._add_name(speaker[1] or speaker[2])
        return html.unescape(_SOUND.sub(" ", _MARKUP.sub("", line)))

    def _dialogue(self, line: str) -> str:
        fields = line.split(",", _FIELDS_BEFORE_DIALOGUE)
        if not line.startswith("Dialogue:") or len(fields) <= _FIELDS_BEFORE_DIALOGUE:
            return ""
        return self._caption(re.sub(r"\\[Nnh]", " ", fields[-1]))

    def _add_name(self, name: str) -> None:
        if name not in self._senders and len(self._senders) < _MOST_NAMES:
            self._senders.add(name[:100])
            self.names.update(map(key_of, spellings_in(name[:100])))


def _spoken(line: str) -> str:
    line = _MARKUP.sub(" ", line)
    return " ".join(part for part in line.split() if not _NOT_SPEECH.search(part)) if _NOT_SPEECH.search(line) else line


def _texts_in(archive: zipfile.ZipFile, path: Path) -> list[zipfile.ZipInfo]:
    names = ((member, PurePosixPath(member.filename)) for member in archive.infolist())
    texts = [m for m, name in names if name.suffix.lower() in _TEXT_SUFFIXES and not name.name.startswith("._")]
    if not texts:
        raise InputFileError(f"{path}: there is no chat, text or subtitles in it; save a document as a .txt file")
    return texts


def size_of(path: Path) -> int:
    """About how many characters reading it will count."""
    try:
        if path.is_file() and zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                return sum(member.file_size for member in _texts_in(archive, path))
        return path.stat().st_size
    except (OSError, RuntimeError, zipfile.BadZipFile) as error:
        raise InputFileError(f"{path}: cannot be read ({getattr(error, 'strerror', None) or error})") from None
