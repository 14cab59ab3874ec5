"""Sensitive terms and first-person words: cues that the head weighs beside the wording."""

import re
from functools import cache
from itertools import pairwise

from bicameral.base.resources import resource_lines
from bicameral.language.words import stem

_WORD = re.compile(r"[a-z0-9]+")
_PERSONAL = re.compile(
    r"\b(?:i|im|ive|me|my|myself|we|our|he|she|his|her|mom|mum|dad)\b"
    r"|(?<![가-힣])(?:나|난|내|저|전|제|우리|저희)[가는도를의]?(?![가-힣])"
    r"|엄마|아빠|어머니|아버지|남편|아내|아들|딸|동생|언니|오빠|친구"
    # Korean drops the subject; these endings tell of one's own situation.
    r"|[았었했였됐왔졌](?:어|는데|습니다)|중이[야에]|인데|싶어",
    re.IGNORECASE,
)
# "Died" alone is mostly said of batteries and servers.
_BEREAVEMENT = re.compile(
    r"\b(?:m[ou]m|dad|(?:grand)?(?:mother|father)|grand[mp]a|parents?|sister|brother|son|daughter"
    r"|wife|husband|partner|baby|aunt|uncle|cousin|\w{0,4}friend|dog|cat)"
    r"(?: \w+)? (?:died|is dead|is dying|was killed|passed(?! (?:the|an?|her|his|my|me|out)\b))"
    r"|(?:엄마|아빠|[어할]머니|아버지|동생|언니|오빠|누나|형|남편|아내|아들|딸|친구|강아지|고양이)"
    r"[이가]? (?:\w+ )?(?:죽었|숨졌)",
    re.IGNORECASE,
)


def is_personal(text: str) -> bool:
    """Whether the text could be about the writer or someone close."""
    return _PERSONAL.search(text) is not None


def topics_named(text: str) -> set[str]:
    """The topics of the sensitive terms in the text."""
    english, korean = _terms()
    stems = [stem(word) for word in _WORD.findall(text.lower())]
    pairs = [f"{first} {second}" for first, second in pairwise(stems)]
    triples = [f"{pair} {third}" for pair, third in zip(pairs, stems[2:], strict=False)]
    topics = {english[term] for term in (*stems, *pairs, *triples) if term in english}
    if not text.isascii():
        topics.update(topic for term, topic in korean.items() if term in text)
    return topics | {"grief"} if _BEREAVEMENT.search(text) else topics


@cache
def _terms() -> tuple[dict[str, str], dict[str, str]]:
    english, korean = {}, {}
    for line in resource_lines("routing", "sensitive-terms.txt"):
        topic, terms = line.split(": ")
        for term in terms.split(", "):
            if term.isascii():
                english[" ".join(map(stem, term.split()))] = topic
            else:
                korean[term] = topic
    return english, korean
