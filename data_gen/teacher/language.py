"""The language that a teacher writes in, and whether a text is in it."""

import re
from dataclasses import dataclass

import py3langid
from babel import Locale, UnknownLocaleError
from babel.lists import format_list
from num2words import CONVERTER_CLASSES, num2words

from calltune.errors import CalltuneError

# In log-probability. A few words fit many languages almost equally, so the best guess alone would reject too much.
_MARGIN = 8


@dataclass(frozen=True)
class Language:
    code: str
    # In English, for prompts.
    name: str
    # What stands between the two items of a list.
    conjunction: str

    @property
    def english(self) -> bool:
        return self.code == "en"

    def reads(self, text: str) -> bool:
        """Whether the text could be in this language. For one that the detector lacks: whether it is not English."""
        if not any(character.isalpha() for character in text):
            return True
        scores = dict(py3langid.rank(text))
        best = max(scores.values())
        own = scores.get(self.code, best)
        return own >= best - _MARGIN and (self.english or own > scores["en"])

    def in_digits(self, text: str, number: int) -> str:
        """With `number` in digits where only this language's word says it, since templates know English words only."""
        # The word for one is often the article too.
        if self.english or self.code not in CONVERTER_CLASSES or not 1 < number <= 1000 or str(number) in text:
            return text
        return re.sub(rf"(?i)(?<!\w){re.escape(num2words(number, lang=self.code))}(?!\w)", str(number), text)


def language_of(code: str) -> Language:
    try:
        locale = Locale.parse(code.strip().replace("-", "_"))
    except (ValueError, UnknownLocaleError) as error:
        raise CalltuneError(f"'{code}' is no language code", "Give one such as it, de or pt-BR.") from error
    conjunction = format_list(["", ""], locale=locale).strip() or ","
    return Language(locale.language, locale.english_name or code, conjunction)
