"""How strongly a text speaks of a feeling, by a language's list of such words."""

import re
from typing import NamedTuple

from bicameral.language.lexicon import word_patterns

_NEARBY = 24  # characters


class FeelingWords(NamedTuple):
    list_name: str
    denied_before: re.Pattern[str]
    denied_after: re.Pattern[str]
    stressed_before: re.Pattern[str]

    def strength(self, text: str) -> int:
        """1 for a word of feeling; 2 for a strong word, a stressed one, or several."""
        lists = word_patterns(self.list_name)
        text = lists["not emotional"].sub(" ", text.lower())
        felt = self._lead_ins(lists["emotional"], text)
        is_stressed = len(felt) > 1 or any(map(self.stressed_before.search, felt))
        return 2 if is_stressed or self._lead_ins(lists["intense"], text) else len(felt)

    def _lead_ins(self, words: re.Pattern[str], text: str) -> list[str]:
        """What stands before each of the words, where it is not denied."""
        found = (
            text[max(0, match.start() - _NEARBY) : match.start()]
            for match in words.finditer(text)
            if not self.denied_after.match(text, match.end())
        )
        return [before for before in found if not self.denied_before.search(before)]
