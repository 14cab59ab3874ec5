"""Finds which texts stand word for word in what was sent, comparing each pair only once."""

from collections.abc import Collection

from bicameral.language.phrase_set import PhraseSet, letters_searched

TEXTS_AT_ONCE = 5000  # making or freeing a search for many more would stall the window
NEEDLES_AT_ONCE = 300  # the window waits for one batch at each of the many calls of a repaint
OPENING = 24  # letters
MOST_SKIMMED = 50_000  # letters; with more that are new, searching afresh is quicker


class SentTexts:
    """It holds text, so it is replaced after an erase. Not thread-safe."""

    def __init__(self) -> None:
        self._sent: dict[int, str] = {}
        self._found: set[str] = set()
        self._openings: dict[str, list[str]] = {}  # of the forms of each text that was compared

    def among(self, texts: Collection[str], sent: dict[int, str]) -> set[str]:
        """`sent` has the text of each thing that has left, by its place."""
        if not self._sent.keys() <= sent.keys():  # a request turned out never to have arrived
            self._sent, self._found, self._openings = {}, set(), {}
        fresh, known = set(sent.values()) - set(self._sent.values()), self._openings
        new_letters = "".join(map(letters_searched, fresh)) if known else ""
        if len(new_letters) > MOST_SKIMMED:
            known = {}
        unknown = [text for text in texts if text not in known and text not in self._found]
        likely = [
            text
            for text in (texts if fresh else ())
            if text not in self._found and any(part in new_letters for part in known.get(text, ()))
        ]
        self._found.intersection_update(texts)
        self._openings = {text: known[text] for text in texts if text in known}
        self._search(unknown, set(sent.values()))
        self._search(likely, fresh)
        self._sent = sent
        return set(self._found)

    def _search(self, texts: list[str], sent: set[str]) -> None:
        for at in range(0, len(texts), TEXTS_AT_ONCE):
            search = PhraseSet(texts[at : at + TEXTS_AT_ONCE], needles_at_once=NEEDLES_AT_ONCE)
            self._found.update(text for thing in sent for text in search.phrases_in(thing))
            for text, needles in search.needles():
                self._openings[text] = [needle[:OPENING] for needle in needles]
