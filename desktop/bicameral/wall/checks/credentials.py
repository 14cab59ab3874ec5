"""Finds the passwords, codes, keys and wallet words that a text gives beside their label."""

import re
from collections.abc import Iterator
from functools import cache

from bicameral.base.messages import Message, Phrase
from bicameral.language.characters import lowered
from bicameral.language.lexicon import word_set
from bicameral.language.personal.cues import Cue
from bicameral.wall.checks.tokens import has_key, has_placed_password, is_key, is_placeholder

KEY = Phrase("wall.key", "It contains what looks like a key or an access token.")
PASSWORD = Phrase("wall.password", "It contains what looks like a password or a PIN.")
RECOVERY = Phrase("wall.recovery", "It contains what looks like recovery codes or wallet words.")

PASSWORD_LABEL = Cue("password", inside_words=True)
KEY_LABEL, CODE_LABEL, _UNIT = Cue("key"), Cue("code", "short_code"), Cue("unit")
_LOGIN, _SHORT_CODE, _STATED = Cue("login"), Cue("short_code"), Cue("stated_secret")
_RECOVERY_CODES, _WALLET = Cue("recovery_codes"), Cue("wallet")
_IS, _OF, _BECOMES = Cue("is"), Cue("of"), Cue("becomes")
_ANY_SUCH, _NAMES_ACCOUNT, _DESCRIPTION = Cue("any_such"), Cue("names_account"), Cue("description")
_THINGS = Cue("things")

_BEFORE, _AFTER = 40, 70  # characters between a label and its value
_ASSIGNED = re.compile(
    r"""\d?["'*\]]{0,2}(?P<sign> ?(?:=>|:=|=(?!=)|:(?!:))\*{0,2} ?)\n?"""
    r"""(?:[bu]?["'`](?P<quoted>[^"'`\n]{3,200})["'`]|(?P<bare>[!-~]{3,200}))"""
)
_SAID = re.compile(r""":? ?(?:["'`「](?P<quoted>[^"'`」\n]{3,64})["'`」]|(?P<bare>[!-~]{3,64}))""")
_CLAUSE_ENDS = re.compile(r" ?(?:$|[^\w ]|[^\x00-\u052f])")
_ASCII_WORD = re.compile(r"[!-~]+")
_LONG_WORD = re.compile(r"[!-~]{6,}")
_DIGITS = re.compile(
    r"""(?<![\w.$€£:/-])(?:\d{3,10}|\d\d?(?:[ -]\d\d?){2,5})(?![.,:/-]?\d|[a-z%])""", re.ASCII
)
_MACHINE_LINE = re.compile(
    r"^\W{0,2}(?:\d{4}[-/]\d\d|\d\d:\d\d|\w{3} \d\d? \d\d:|\d+\.\d+\.\d+\.\d+|[A-Z]{4,7}\b[ :\]])"
    r"|\w\(|[;{]$| = "
)
_TECHNICAL_NAME = re.compile(
    r"(?:sha|md|aes|rsa|utf|base|argon|pbkdf|oauth|wpa|ipv|http|win(?:dows)?|python|fido|rs|hs|v"
    r"|html|css|es|bcrypt|vue|php|java|ios|log|auth|rfc|pkcs|ssh|tls|ubuntu|iphone|office|cve|ora"
    r"|macos|android|debian|sqlite|iso|x|ps|cp|latin|pop|imap|int|ed)[-#]?[\d.-]*[a-z]{0,3}|1password|0x[\da-f]{1,16}"
    r"|\d{1,4}(?:-[a-z]+)+|\d{1,4}\+?[a-z]{1,5}|[\d.,:/-]+|\S+@\S+\.\w+|https?:\S+|\S*[/=]\S*"
    r"|(?:gpt|claude|gemini|llama|qwen|mistral)\S*|[@#*&%]+[a-z_]+\**|\S+\.[a-z]{2,4}|\w+_\w+_\w+"
    r"|(?-i:[A-Z\d]+(?:[_-][A-Z\d]+)+)|[a-z]+@|u\+\w+|\S*[\"'`\\]\S*",
    re.IGNORECASE,
)
_RECOVERY_CODE = re.compile(
    r"(?<![\w-])(?:(?=[a-z-]{0,12}\d)[a-z\d]{4,6}(?:-[a-z\d]{4,6}){1,7}|\d{4} ?\d{4}"
    r"|(?=[a-z]{0,11}\d)(?=\d{0,11}[a-z])[a-z\d]{8,12})(?![\w-])",
    re.ASCII,
)
_CODE_SHEET = re.compile(r"(?:(?<![\w-])(?=\d{0,4}[a-f])[\da-f]{5}-[\da-f]{5}[\s,]{1,3}){3}")
_APP_PASSWORD = re.compile(r"(?: is|:) (?:[a-z]{4} ){3}[a-z]{4}\b")
_WORD_RUN = re.compile(r"(?<![a-z])(?:[a-z]{3,8}(?![a-z])(?:[\s,.)\d]{1,7}|$|(?=[\"'`]))){6,}")
_WALLET_LENGTH = 12


def find_credential(plain_text: str) -> Message | None:
    """Why the text seems to hold a password, key or token, without quoting it."""
    text, low = plain_text, lowered(plain_text)
    if has_key(text):
        return KEY()
    if _has_wallet_words(low) or _has_recovery_codes(low):
        return RECOVERY()
    passwords, keys = _labels(PASSWORD_LABEL, low), _labels(KEY_LABEL, low)
    if (
        has_placed_password(text)
        or _STATED.search(low)
        or any(map(_gives_code, _labels(CODE_LABEL, low) + passwords))
        or any(_gives_password(text, label) for label in passwords)
        or any(map(is_password, _words_near(text, _labels(_LOGIN, low))))
    ):
        return PASSWORD()
    assigned = (_ASSIGNED.match(text, label.end()) for label in keys)
    values = (match["quoted"] or match["bare"] for match in assigned if match)
    if any(is_key(value) and " " not in value for value in values):
        return KEY()
    near = _words_near(text, keys)
    return KEY() if any(is_key(w) and not _TECHNICAL_NAME.fullmatch(w) for w in near) else None


def is_password(word: str) -> bool:
    """Whether a word mixes letters with digits or symbols as passwords do, and names nothing."""
    mixed = re.search(r"[A-Za-z]", word) and re.search(r"[\d@#$%^&*]|!\w", word)
    return len(word) >= 6 and bool(mixed) and not _is_name(word)


def is_plain_value(word: str) -> bool:
    """Whether an ordinary-looking word could be a password, rather than something said of one."""
    low = lowered(word)
    said_of_one = low in word_set("stop_words") or _DESCRIPTION.fullmatch(low) or "'" in low
    return bool(re.fullmatch(r"[a-z][\w!-]{3,}", low)) and not said_of_one and not _is_name(word)


def bare_words(text: str) -> list[str]:
    return [word.strip("\"'`.,;:?!()") for word in _ASCII_WORD.findall(text)]


def _is_name(word: str) -> bool:
    return is_placeholder(word) or bool(_TECHNICAL_NAME.fullmatch(word))


def _labels(cue: Cue, low: str) -> list[re.Match[str]]:
    """Logs repeat themselves, so a label with the same surroundings as another is left out."""
    found = cue.finditer(low)
    return list({low[max(0, m.start() - _AFTER) : m.end() + 3 * _AFTER]: m for m in found}.values())


def _line_before(text: str, label: re.Match[str]) -> str:
    return text[max(0, label.start() - 200) : label.start()].rpartition("\n")[2]


def _is_in_prose(text: str, label: re.Match[str]) -> bool:
    """In code and logs only an assignment gives a secret; other words near a label are names."""
    rest = text[label.start() : label.end() + _AFTER].partition("\n")[0]
    return not _MACHINE_LINE.search(_line_before(text, label) + rest)


def _gives_password(text: str, label: re.Match[str]) -> bool:
    low, (start, end) = label.string, label.span()
    if assigned := _ASSIGNED.match(text, end):
        return _is_assigned_password(assigned, _line_before(text, label), text[start:end])
    if re.match("[A-Z_]", text[end : end + 1]) or not _is_in_prose(text, label):
        return False
    if any(map(is_password, _words_around(text, label))):
        return True
    if _ANY_SUCH.ends(low[max(0, start - 16) : start]):
        return False
    said = (_SAID.match(text, place) for place in _value_places(low, end))
    return any(_is_said_password(value) for value in said if value)


def _is_assigned_password(assigned: re.Match[str], line: str, label: str) -> bool:
    if quoted := assigned["quoted"]:
        words = quoted.split() or [""]
        if len(words) > 1:  # a passphrase, unless it is the wording of a form
            return quoted.islower() and len(words) > 2 and all(map(_is_content, words))
        return not is_placeholder(quoted) and (is_plain_value(quoted) or _is_mixed(quoted))
    written = assigned["bare"].partition(";")[0].partition("&")[0] or assigned["bare"]
    value = written.rstrip(".,)}?")
    if is_password(assigned["bare"].rstrip(".,;)")) or is_password(value):
        return not (assigned["sign"] == " = " and re.fullmatch(r"[a-z_]+\d", value))
    if value.isdigit():
        return len(value) >= 4
    rest = assigned.string[assigned.end() : assigned.end() + _AFTER].partition("\n")[0]
    in_code = (
        "(" in line or "_" in value or written.endswith(")") or (written[-1], rest) == (",", "")
    )
    if "=" in assigned["sign"] and " " in assigned["sign"] and not label.isupper():
        in_code = in_code or line.startswith(" ") or "." in line
    if in_code or not is_plain_value(value):
        return False
    return not rest or written != value or not line.startswith(" ")


def _is_mixed(value: str) -> bool:
    return len(value) >= 4 and bool(re.search(r"\w", value) and re.search(r"[\d!@#$^&*]", value))


def _is_content(word: str) -> bool:
    return word.isalpha() and word not in word_set("stop_words") and not is_placeholder(word)


def _value_places(low: str, label_end: int) -> Iterator[int]:
    """Where the value would start: after "is", or after "for the wifi is"."""
    start = label_end + low.startswith((" ", ","), label_end)
    start += low.startswith(" ", start)
    if joined := _IS.match(low, label_end) or _IS.match(low, start):
        yield joined.end()
    elif _OF.match(low, start):
        clause = re.split(r"[\n?!,]|\. ", low[start : start + _BEFORE])[0]
        if joined := _IS.search(clause) or re.search(":", clause):
            yield start + joined.end()
    elif low.startswith("- ", start):
        yield start + 1


def _is_said_password(said: re.Match[str]) -> bool:
    if quoted := said["quoted"]:
        return not is_placeholder(quoted) and not _DESCRIPTION.fullmatch(lowered(quoted))
    word = said["bare"].rstrip(".,;?!)")
    rest = lowered(said.string[said.start("bare") + len(word) : said.end() + _AFTER])
    following = re.split(r"[^a-z ]", rest)[0].split()
    if len(following) >= 3 and all(map(_is_content, [word.lower(), *following[:3]])):
        return sum(map(is_plain_value, [word, *following[:3]])) >= 3  # a passphrase
    ends = _CLAUSE_ENDS.match(rest) or (following and following[0] in word_set("stop_words"))
    return bool(ends) and (is_plain_value(word) or (_is_mixed(word) and not _is_name(word)))


def _words_near(text: str, labels: list[re.Match[str]]) -> Iterator[str]:
    for label in labels:
        if _is_in_prose(text, label):
            yield from _words_around(text, label)


def _words_around(text: str, label: re.Match[str]) -> Iterator[str]:
    """The whole words near a label, but for those that name a user or a machine."""
    low = label.string
    start = max(0, label.start() - _AFTER)
    start += low[start : label.start()].rfind("\n") + 1
    for word in _LONG_WORD.finditer(text, start, label.end() + 2 * _AFTER):
        if word.start() > label.end() + _AFTER or low.count("\n", label.end(), word.start()) > 1:
            return
        is_cut = word.start() == start and text[start - 1 : start].strip()
        is_label = word.start() < label.end() and word.end() > label.start()
        before = low[max(0, word.start() - 24) : word.start()]
        if not (is_cut or is_label or _NAMES_ACCOUNT.ends(before)):
            yield from bare_words(word[0])


def _gives_code(label: re.Match[str]) -> bool:
    low, (start, end) = label.string, label.span()
    if low[end : end + 1] == "_":  # PASSWORD_TIMEOUT
        return False
    fewest = 3 if _SHORT_CODE.fullmatch(label[0]) else 4
    for digits in _DIGITS.finditer(low, max(0, start - 24), end + _BEFORE + 12):
        if len(digits[0]) < fewest or counts_something(digits):
            continue
        is_next = digits.start() >= end and _joins(low[end : digits.start()])
        leads = re.fullmatch(r" \w+ (?:\w+ ){1,2}", low[digits.end() : start])  # "4821 is my PIN"
        if (is_next and low[start - 1 : start] != "_") or (leads and _IS.match(leads[0], 1)):
            return True
    return False


def counts_something(number: re.Match[str]) -> bool:
    """Whether a unit follows the number, as in "128 bits", or a plural follows a round one."""
    after = number.string[number.end() : number.end() + 14].lstrip()
    return bool(_UNIT.match(after) or (number[0].endswith("00") and _THINGS.match(after)))


def _joins(gap: str) -> bool:
    """Whether these words between a label and a number make the number its value."""
    gap = gap.rstrip(" \"'#*(")
    if re.search(r"[\d\n.?!(]", gap):
        return False
    is_foreign = not gap.isascii() and len(gap) <= 12
    return not gap or is_foreign or gap[-1] in ":=-" or _IS.ends(gap) or _BECOMES.ends(gap)


def _has_recovery_codes(low: str) -> bool:
    for label in _RECOVERY_CODES.finditer(low):
        around = low[max(0, label.start() - 2 * _AFTER) : label.end() + 2 * _AFTER]
        if _RECOVERY_CODE.search(around) or _APP_PASSWORD.match(low, label.end()):
            return True
    return bool(_CODE_SHEET.search(low + " "))


def _has_wallet_words(low: str) -> bool:
    """Twelve words of the wallets' own list, or a run of bare words soon after a label."""
    for run in _WORD_RUN.finditer(low):
        words = re.findall("[a-z]+", run[0])
        listed = [word in _wallet_words() for word in words] if len(words) >= _WALLET_LENGTH else []
        for start in range(len(listed) - _WALLET_LENGTH + 1):
            window = slice(start, start + _WALLET_LENGTH)
            if sum(listed[window]) >= _WALLET_LENGTH - 1 and len(set(words[window])) >= 8:
                return True
    for label in _WALLET.finditer(low):
        for run in _WORD_RUN.finditer(low, label.end(), label.end() + 3 * _AFTER):
            bare = "".join("x" if _is_content(w) else " " for w in re.findall("[a-z]+", run[0]))
            if "x" * 6 in bare:
                return True
    return False


@cache
def _wallet_words() -> frozenset[str]:
    from mnemonic import Mnemonic

    return frozenset(Mnemonic("english").wordlist)
