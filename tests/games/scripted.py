"""A referee whose rulings the test chooses, so that no test of the rules depends on the grammar."""

from chapas_validate import Fault, FaultCode, Validator, Verdict

REASON = "Es una enumeración: palabras sueltas que no forman una idea."


def _ruling(self, text, *_, **__):
    """A text ending in ! is refused, one with ? is doubted, and one ending in zz is an unknown word."""
    if text.endswith("zz"):
        return Verdict((Fault(FaultCode.UNKNOWN_WORD, f"«{text}» no está en el diccionario.", 0, len(text)),))
    fault = (Fault(FaultCode.ENUMERATION, REASON, 0, len(text)),)
    return Verdict(fault * text.endswith("!"), fault * ("?" in text))


def _statements(self, chapa, *, consigna=None, start="", limit=5, seed=None):
    return [" ".join(letter + ending for letter in "".join(chapa)) for ending in ("ola", "ela", "ila")][:limit]


def _words(self, letter, pictures, *, limit=5, seed=None):
    return _statements(self, letter, limit=limit)


def script_referee(monkeypatch):
    monkeypatch.setattr(Validator, "suggest_statements", _statements)
    monkeypatch.setattr(Validator, "suggest_words", _words)
    monkeypatch.setattr(Validator, "validate", _ruling)
    monkeypatch.setattr(Validator, "validate_association", _ruling)
    monkeypatch.setattr(Validator, "load", lambda self: self)
