"""Guesses a reply's next tokens, so that one forward pass can confirm several. A wrong guess changes no output."""

from collections.abc import Sequence

_CONTEXTS = (4, 2, 1)
Table = dict[tuple[int, ...], int | None]


class Drafter:
    """Drafts from what finished replies agree on, which is a call's fixed syntax, and from the row's own words."""

    def __init__(self, agreed: Table, request: Sequence[int]) -> None:
        self._agreed = agreed
        self._own: Table = {}
        self._tokens: list[int] = []
        self._prompt_length = len(request)
        self.extend(request)

    def extend(self, tokens: Sequence[int]) -> None:
        for token in tokens:
            for size in _CONTEXTS:
                self._own[tuple(self._tokens[-size:])] = token
            self._tokens.append(token)

    def draft(self, limit: int, bold: bool) -> list[int]:
        """A `bold` draft also follows a match of one token, which is worth it where extra tokens cost little."""
        recent, drafted = self._tokens[-_CONTEXTS[0] :], list[int]()
        while len(drafted) < limit:
            token = self._agreed.get(tuple(recent))
            for size in _CONTEXTS if bold else _CONTEXTS[:-1]:
                token = self._own.get(tuple(recent[-size:])) if token is None else token
            if token is None:
                break
            drafted.append(token)
            recent = [*recent[1:], token]
        return drafted

    def finish(self) -> None:
        """Adds this reply to what replies agree on. A context that two replies continue differently drafts nothing."""
        for position in range(self._prompt_length, len(self._tokens)):
            context, token = tuple(self._tokens[position - _CONTEXTS[0] : position]), self._tokens[position]
            if self._agreed.setdefault(context, token) != token:
                self._agreed[context] = None
