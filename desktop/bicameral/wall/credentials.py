"""Finds passwords, keys and tokens. Every repeat is bounded, so the time is linear."""

import re
from itertools import pairwise

from bicameral.base.messages import Message, Phrase

KEY = Phrase("wall.key", "It contains what looks like a key or an access token.")
PASSWORD = Phrase("wall.password", "It contains what looks like a password or a PIN.")

_KEY_SHAPES = re.compile(
    r"-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY|PuTTY-User-Key-File|AGE-SECRET-KEY-1"
    r"|(?<![A-Za-z0-9])(?:"
    r"(?:AKIA|ASIA)[A-Z0-9]{16}"
    r"|sk-(?:ant|proj|live|test|or)-[\w-]{8}|sk-(?=[\w-]{0,40}\d)[\w-]{16}|sk-[A-Za-z]{24}"
    r"|[sr]k_(?:live|test)_\w{8}|whsec_\w{12}"
    r"|gh[pousr]_\w{16}|github_pat_\w{16}|glpat-[\w-]{16}"
    r"|xox[abeprs]-[\w-]{10}|hooks\.slack\.com/services/\w{6}"
    r"|AIza[\w-]{30}|ya29\.[\w-]{20}|GOCSPX-[\w-]{16}"
    r"|(?:hf|npm|gsk|shpat|dop_v1)_[A-Za-z0-9]{24}|pypi-AgE[\w-]{20}"
    r"|SG\.[\w-]{16,40}\.[\w-]{16}"
    r"|eyJ[\w-]{8,400}\.eyJ[\w-]{8}"
    r"|\d{8,10}:AA[\w-]{30}"
    r"|(?i:bearer|authorization: ?basic) (?=[\w.+/=-]{0,40}\d)[\w.+/=-]{16}"
    r")",
    re.ASCII,
)
_URL_LOGIN = re.compile(r"://[^\s/:@]{0,64}:([^\s/@]{3,128})@")
_URL = re.compile(r"(?:https?://|data:)\S+")
_LONG_TOKEN = re.compile(r"[A-Za-z0-9+/_-]{32,}")

_KEY_LABEL = (
    r"(?:api|access|secret|private|licen[cs]e|product|encryption|auth|signing|recovery)[ _-]?key"
    r"|(?<![a-z])token|(?<![a-z])secret|토큰|(?:api|인증|시크릿|액세스|개인) ?키"
)
_PASSWORD_LABEL = (
    r"pass(?:word|wd|phrase|code)s?|(?<![a-z])(?:pwd?|login|credentials)(?![a-z])|_pass\b"
    r"|비밀 ?번호|비번|패스워드|암호(?!화)"
)
_CODE_LABEL = (
    r"(?<![a-z])(?:pin|cvv2?|cvc|otp|2fa|combination|combo)(?![a-z])"
    r"|(?:security|verification|door|gate|alarm|garage|safe|lock|lockbox|access|backup|recovery"
    r"|entry|keypad|unlock|one-time) codes?"
    r"|(?<!zip )(?<!area )(?<!status )(?<!error )(?<!postal )code (?:for|to) (?:the|my|our)"
    r"|인증 ?번호|핀 ?번호|보안 ?(?:코드|카드)|도어락|현관 ?번호"
)
_KEY_LABELS = re.compile(_KEY_LABEL, re.IGNORECASE)
_PASSWORD_LABELS = re.compile(_PASSWORD_LABEL, re.IGNORECASE)
_CODE_FOLLOWS = re.compile(
    rf"(?:{_CODE_LABEL}|pass(?:word|code)|비밀 ?번호|비번)"
    r"(?:[^\d\n.?!]{0,30}(?:\bis|\bto|\bwas|'s|[:=은는이가])| number| code)?[ \"'#*]{0,3}"
    r"(?:\d{3,8}|\d\d?(?:[ -]\d\d?){2,5})(?!\d| ?(?:자|회|번째|times|char|bit))",
    re.IGNORECASE,
)
_STATED_PASSWORD = re.compile(
    r"pass(?:word|wd|phrase|code)(?: (?:for|to|on|of|at) [\w .'-]{1,30}?)?"
    r"(?: is:? | was |'s |[\"']? ?[:=] ?)(?:now |still |just )?([^\s,;]{3,64})",
    re.IGNORECASE,
)
_STATED_IN_KOREAN = re.compile(
    r"(?:비밀 ?번호|비번|패스워드|암호)(?:[은는이가] | ?[:=] ?)"
    r"(?:(?![A-Za-z]+ (?:계정|앱|설정))[A-Za-z\"'][!-~]{3}"
    r"|(?!뭐|무엇|몇|필수|어디|언제|왜|얼마)[가-힣]{2,12}(?:야|입니다|[이예]에?요))"
)
_BARE_PASSWORD = re.compile(
    r"(?:^|\b(?:use|using|with) (?:the )?)password (\S{4,64})(?:$| for| to)", re.IGNORECASE
)
_SECURITY_ANSWER = re.compile(
    r"(?:mother'?s maiden name|security (?:question )?answer)(?: is|:) \w"
    r"|\bsecret ?[:=] ?\w{4}-\w{4}",
    re.IGNORECASE,
)
_SEED_PHRASE = re.compile(
    r"(?:(?:seed|recovery|mnemonic|backup) (?:phrase|words)|(?:시드|복구) ?(?:문구|구문)[은는]?)"
    r"(?: is:?| are:?| ?[:=])?\s(?:[a-z]{3,8},?\s){5}",
    re.IGNORECASE,
)
_ASCII_WORD = re.compile(r"[!-~]+")
_PLACEHOLDER = re.compile(
    r"^(?:[$<{%\[]|\*+$|x+$|your|example|placeholder)|\w[(\[]|^[a-z_]+(?:\.[a-z_]+)+$",
    re.IGNORECASE,
)
_TECHNICAL_NAME = re.compile(
    r"(?:sha|md|aes|rsa|utf|base|argon|pbkdf|oauth|wpa|ipv|http|win|python|fido|rs|hs|v|1password"
    r"|html|css|es|bcrypt|vue|php|java|ios|log|auth)"
    r"-?[\d.]*[a-z]{0,2}|\d{1,4}-[a-z]+|\d{1,4}[a-z]{1,4}|[\d.,:/-]+|\S+@\S+\.\w+|https?:\S+"
    r"|(?:gpt|claude|gemini|llama|qwen|mistral)\S*|\w*=\d{1,6}",
    re.IGNORECASE,
)
# What follows "the password is" when no password is being given.
_DESCRIPTIONS = re.compile(
    r"\w+(?:ed|ing|ly)|not?|too|the|an?|very|wrong|in(?:correct|valid|secure)?|correct|right|valid"
    r"|weak|strong|long|short|safe|secure|good|bad|best|better|empty|blank|none|null|true|false"
    r"|str|string|text|varchar|optional|password|sent|set|reset|lost|stolen|shown|hidden|visible"
    r"|case\S*|always|never|also|about|what|that|this|one|less|more|hard|easy|different|enough"
    r"|out|for|and|but|due|written|forgotten|known|kept|important|necessary|likely|similar"
    r"|managers?|fields?|hash|auth\w*|protection|policy|rules|tips|ideas|help|strength|recovery",
    re.IGNORECASE,
)
_REACH = 60  # characters between a label and its value


def find_credential(plain_text: str) -> Message | None:
    """Why the text seems to hold a password, key or token, without quoting it."""
    if _KEY_SHAPES.search(plain_text) or _SEED_PHRASE.search(plain_text):
        return KEY()
    if _has_password(plain_text):
        return PASSWORD()
    if any(len(value) >= 12 for value in _values_after(_KEY_LABELS, plain_text)):
        return KEY()
    if any(map(_looks_random, _LONG_TOKEN.findall(_URL.sub(" ", plain_text)))):
        return KEY()
    return None


def _has_password(text: str) -> bool:
    if any(shape.search(text) for shape in (_CODE_FOLLOWS, _STATED_IN_KOREAN, _SECURITY_ANSWER)):
        return True
    shapes = (_STATED_PASSWORD, _BARE_PASSWORD, _URL_LOGIN)
    for value in (value for shape in shapes for value in shape.findall(text)):
        word = value.strip("\"'`.?!)")
        if word and not _PLACEHOLDER.search(word) and not _DESCRIPTIONS.fullmatch(word):
            return True
    return bool(_values_after(_PASSWORD_LABELS, text))


def _values_after(labels: re.Pattern[str], text: str) -> list[str]:
    """The words soon after a label that mix letters with digits or symbols, as secrets do."""
    values = []
    for label in labels.finditer(text):
        for word in _ASCII_WORD.findall(text[label.end() : label.end() + _REACH]):
            value = word.strip("\"'`.,;:=?!()")
            mixed = re.search(r"[A-Za-z]", value) and re.search(r"[\d!@#$%^&*]", value)
            harmless = _PLACEHOLDER.search(value) or _TECHNICAL_NAME.fullmatch(value)
            if len(value) >= 6 and mixed and not harmless:
                values.append(value)
    return values


def _looks_random(token: str) -> bool:
    """Random text keeps switching between cases and digits; names, paths and hashes do not."""
    kinds = [(c.isupper(), c.isdigit()) for c in token[:200] if c.isalnum()]
    if len(set(kinds)) < 3:
        return False
    return sum(before != after for before, after in pairwise(kinds)) > 0.48 * len(kinds)
