"""The versions of a saved game, and the way from each to the next."""

from typing import Any

FORMAT = 2


def _from_format_1(saved: dict[str, Any]) -> dict[str, Any]:
    added: dict[str, Any] = {"away": [], "joining": [], "show_answers": False, "unanswered": []}
    added |= {"computers": {}, "thoughts": {}, "given_up": {}}
    if saved["game"] == "chapas":
        added |= {"waiting": [], "lost_votes": [], "last_hands": {}}
        added |= {"hints": None, "hints_asked": {}, "hints_given": []}
    else:
        added |= {"last_win": None}
    return saved | {"format": 2, "message_language": None, "state": saved["state"] | added}


def upgraded(saved: dict[str, Any]) -> dict[str, Any]:
    """The saved game in the present format. The argument is left as it was."""
    return _from_format_1(saved) if saved["format"] < 2 else saved
