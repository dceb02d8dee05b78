"""The one exception that a user's mistake raises."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError


class CalltuneError(Exception):
    """Something the user can put right. The message gives the file, the row, the cause and the fix."""

    def __init__(self, cause: str, fix: str = "", *, place: object = "") -> None:
        self.cause, self.fix, self.place = cause, fix, str(place)
        where = f"{place}: " if self.place else ""
        super().__init__(f"{where}{cause.rstrip('.')}. {fix}".strip())


def first_line(error: Exception) -> str:
    return (str(error) or type(error).__name__).splitlines()[0]


def describe(error: "ValidationError") -> str:
    """Pydantic's first few complaints on one line."""
    return "; ".join(
        f"{'.'.join(map(str, item['loc']))}: {'unknown key' if item['type'] == 'extra_forbidden' else item['msg']}"
        for item in error.errors()[:3]
    )
