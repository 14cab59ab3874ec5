"""Recognises the ways in which people mark a note private. A mark that is unclear counts."""

import re
from collections.abc import Iterable, Mapping

from bicameral.language.note_words import is_word, squeezed

DEEPEST_VALUE = 6

# #private, #[[no ai]], @private, [[private]], [!private], [private], (private) and <private>.
_TAG = re.compile(
    r"(?<![\w&/#＃@])[#＃@](?:\[\[([^\[\]\n]{1,60})\]\]|([^\s#＃@,;.!?()\[\]{}<>\"*`]{1,200}))"
    r"|\[\[?!?([^\[\]\n]{1,30})\]\]?(?!\()|\(([^()\n]{1,30})\)|<([^<>\n]{1,30})>|([🔒🔐🔏])"
)
_PROPERTY = re.compile(r"""(?:^|[\[({,])[\s>*_"'#+-]{0,12}([^\n:=\[({,]{1,40})(?:::?|=|：)""", re.M)
_VALUE = re.compile(r"[^\n]{0,300}(?:\n(?:[ \t]*\n){0,9}[ \t]*- [^\n]{0,300}){0,50}")
_BETWEEN_TAGS = re.compile(r"[,;|/:#\n\[\]]")
_FLAG_AFFIX = re.compile(r"^(?:is|keep|marked|mark)|flag$")


def has_private_tag(text: str) -> bool:
    return any(_is_private_tag(found) for found in _TAG.finditer(text))


def without_private_tags(text: str) -> str:
    return _TAG.sub(lambda found: "" if _is_private_tag(found) else found[0], text)


def has_private_property(text: str) -> bool:
    """Goes by the look of `name: value`, so it finds one in YAML that no parser would take."""
    for found in _PROPERTY.finditer(text):
        if is_flag(name := found[1]) or is_word("tags", name):
            written = _VALUE.match(text, found.end())
            value = written[0] if written else ""
            if is_flag(name):
                value = re.split(r"[,})\]\n]| #", value.strip(" *_["))[0]
            if _says_private(name, value, in_prose=True):
                return True
    return False


def is_private_title(title: str) -> bool:
    """A heading, a label, a folder or a file's name: "Private", "Diary - private", "x.private"."""
    parts = re.split(r"[.:/|]| [-–—] |[_-](?=[^\W_]+$)", title)
    return has_private_tag(title) or any(
        is_word("private", part.strip("0123456789")) for part in parts
    )


def any_private(properties: Iterable[tuple[object, object]], depth: int = 0) -> bool:
    """Whether any property, column or key, at any depth, marks its record private."""
    return any(marks_private(str(name), value, depth) for name, value in properties)


def marks_private(name: str, value: object, depth: int = 0) -> bool:
    if isinstance(value, Mapping | list):
        if depth >= DEEPEST_VALUE or is_word("private", _bare(name)):
            return is_flag(name) or is_word("tags", name)
        if isinstance(value, list):
            return any(marks_private(name, element, depth + 1) for element in value)
        # A label may be an object, as in {"name": "Private"}.
        named = marks_private(name, value.get("name"), depth + 1)
        return named or any_private(value.items(), depth + 1)
    text = "" if value is None else str(value)
    return has_private_tag(text) or _says_private(name, text, in_prose=False)


def is_flag(name: str) -> bool:
    """Whether a column or a property says nothing but who may see its record."""
    return is_word("private", _bare(name)) or is_word("audience", _bare(name))


def _says_private(name: str, value: str, *, in_prose: bool) -> bool:
    if is_word("tags", name):
        listed = [*_BETWEEN_TAGS.split(value), *re.split(r"[\s,;_-]+", value)]
        return any(is_word("private", tag) for tag in listed)
    if not is_flag(name) or not value.strip():
        return False
    if is_word("private", _bare(name)):
        return not (is_word("no", value) or is_word("public", value))
    is_open = is_word("no" if is_word("guarding", _bare(name)) else "yes", value)
    if in_prose and not is_word("no", value) and not is_word("yes", value):
        # In a note's text, "Access: by the side gate" is no mark.
        return is_word("private", value)
    return not (is_open or is_word("public", value))


def _bare(name: str) -> str:
    return _FLAG_AFFIX.sub("", squeezed(name))


def _is_private_tag(found: re.Match[str]) -> bool:
    if tag := found[2]:  # nested and joined ones too: #journal/private, #private-notes
        return any(is_word("private", part) for part in (tag, *re.split("[/_:-]", tag)))
    return is_word("private", found[found.lastindex or 0])
