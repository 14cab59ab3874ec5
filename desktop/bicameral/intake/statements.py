"""Picks out what a chat message says that is worth remembering."""

import re
from dataclasses import dataclass

from bicameral.intake import speech
from bicameral.intake.extraction.english_verbs import Tense, verb_forms
from bicameral.intake.extraction.hints import hinted_relations
from bicameral.intake.extraction.kinds import kind_of
from bicameral.intake.instructions import is_standing_instruction
from bicameral.intake.pasted import LONG_BLOCK, is_about_writer, own_lines
from bicameral.intake.tagging import category_of, has_korean_past
from bicameral.language.words import has_hangul, sentences
from bicameral.memory.facts.relations import role_named

LONGEST_GROUP = 600  # characters; sentences stop joining one memory beyond this

_REMEMBER = re.compile(
    r"^(?:(?:please|also|and|can you|could you)\s+)*(?:remember|note|keep in mind|don['’]t forget)"
    r"(?:\s+that\s+|(?:\s+this)?\s*[:,]\s*|\s+(?=(?:i|my|we|our)\b))"
    r"|^(?:(?:please )?remind me that|(?:as )?you (?:should |might |may )?know(?: that)?,?)\s+"
    r"(?=(?:i|my|we|our)\b)"
    r"|^기억해\s?(?:줘|둬)?\s*[:,]\s*",
    re.IGNORECASE,
)
_KOREAN_REMEMBER = re.compile(r"\S+\s+\S+.*\s(?:기억해|잊지\s?마|메모해)[^?]{0,8}$")
_CLAUSE_BREAK = re.compile(
    r"[,;:]\s+(?:(?:so|and|but)\s+)?|\s[-–]\s|\s?—\s?|\s(?:so|and|but)\s(?=(?:what|how|which|where|"
    r"can|could|should|is|do|please)\b)|\b(?:because|since|given that|now that|considering)\s",
    re.IGNORECASE,
)
_OWN_CLAUSE = re.compile(
    r"^(?:(?:so|and|but|well|as|btw)\s+)?(?:i|we|my|our|i['’]?m|ive)\b\S*\s+\S", re.IGNORECASE
)
_GIVES_DETAIL = re.compile(r"(?i:the|\w+['’]s) (?:\w+ ){1,3}(?:is|are) .*(?:\d|\b[A-Z])")
_EMBEDDED = re.compile(
    r"\b(?i:for|with|to|get|buy|give|tell|take|help|about|at|email|text|call) (?i:my|our) "
    r"(?:[a-z-]+ ){0,2}(?:[a-z-]+,? (?!I\b)[A-Z][a-z]+\b(?!['’]s)|\d+[- ](?:year|month)|"
    r"[a-z]+,? who\b|"
    r"[a-z'’]+ (?:(?:to|in|at|on) [A-Z]|(?:next|this) (?:week|month|[A-Z])|tomorrow))"
    r"|^(?i:as an?) [\w -]{3,40},|\b(?i:with|for|of|given) my (?:\w+ )?"
    r"(?:allergy|diabetes|asthma|diagnosis|medication|prescription|pregnancy|condition)"
    r"|\b(?i:tell (?:my \w+|him|her|them)(?: that)?) I(?:['’]m| am| have)\b"
    r"|\b(?i:(?:if|as|when|while) I(?:['’]m| am| have an?| take)|"
    r"(?:normal|weird|bad|wrong|ok|okay) that (?:I|my)|why (?:do|am|can['’]t) I|"
    r"my \w+ (?:hurts?|aches?))\b"
)
_MINE = re.compile(r"\b(?:my|our) ((?:[\w-]+ )?[\w-]+)", re.IGNORECASE)
_SEEKS_ADVICE = re.compile(r"(?:(?:how|what) (?:do|can|should)|should) (?:i|we)\b.*\b(?:my|our)\b")
_ABOUT_A_LIFE = ("health", "family", "relationships", "work", "money")
_NEWS_AS_REACTION = re.compile(
    r"\b(?:i|we)\b(?!['’]?\w* (?:\w+ )?(?:mean|meant|want|need|ask|said|thought|look|expect))"
    r"|\b(?:us|a boy|a girl|twins)\b|(?<!works )(?<!work )\bfor me\b",
    re.IGNORECASE,
)
_KOREAN_BACKGROUND = re.compile(
    r"\S+\s.*?(?:[는은인한픈쁜운]데요?|[라어아해여져돼와가]서|니까|거든요?|때문에|"
    r"(?:[했있없됐렸겼]어|이야)요?(?=,?\s\S+\s))(?=[,\s])|(?:나|난|저|전) (?:요즘 )?왜 "
)
_KOREAN_NO_NEWS = re.compile(r"^(?:그런데|그래서|그러니까|궁금|질문|미안|죄송|이거|이 |그거)")
_LEANS = re.compile(
    r"^(?:(?:and|but|so|now|then|also|apparently|actually|luckily|sadly),?\s+)?"
    r"(?:he|she|they|it|his|her|their|its|that|those|these|both|there(?! (?:is|are)\b)|because)\b"
    r"|\b(?:him|her|them|there|it)\b(?!\s+(?:is|are)\b)"
    r"|^(?:그|걔|그녀|그분|거기|그게|그건|그래서|그런데|근데|그때|이름은|이름이|나이는|왜냐)",
    re.IGNORECASE,
)
_SPECIFIC = re.compile(r"\d|(?<=\s)(?!I\b)[A-Z][a-z]|\b(?:[Mm]y|[Oo]ur)\b")


@dataclass
class _Piece:
    start: int
    end: int
    is_instruction: bool


def memorable_statements(message: str) -> list[str]:
    """Exact substrings of the message, each of which makes sense alone."""
    pieces: list[_Piece] = []
    lines = own_lines(message)
    is_long = sum(end - start for start, end in lines) > LONG_BLOCK
    if is_long and not any(is_about_writer(message[start:end]) for start, end in lines):
        return []
    for position, line_end in lines:
        for sentence in sentences(message[position:line_end]):
            start = message.index(sentence, position)
            position = start + len(sentence)
            _keep(message, sentence, start, pieces)
    return list(dict.fromkeys(message[piece.start : piece.end].strip() for piece in pieces))


def _keep(message: str, sentence: str, start: int, pieces: list[_Piece]) -> None:
    if is_standing_instruction(sentence):
        pieces.append(_Piece(start, start + len(sentence), is_instruction=True))
        return
    last = pieces[-1] if pieces else None
    joins = (
        last is not None
        and not last.is_instruction
        and not message[last.end : start].strip()
        and start + len(sentence) - last.start <= LONGEST_GROUP
        and bool(_LEANS.search(sentence))
    )
    told = _told(sentence, follows_statement=joins)
    if not told:
        return
    begin = start + sentence.index(told)
    if joins and last:
        last.end = begin + len(told)
    else:
        pieces.append(_Piece(begin, begin + len(told), is_instruction=False))


def _told(sentence: str, follows_statement: bool) -> str:
    """The part of a sentence that tells something, or nothing."""
    if speech.is_small_talk(sentence):
        return ""
    if asked := _REMEMBER.match(sentence):
        return sentence[asked.end() :].rstrip("?")
    if _KOREAN_REMEMBER.match(sentence):
        return sentence
    if speech.is_question(sentence) or speech.is_request(sentence):
        return _disclosure_within(sentence)
    if follows_statement:
        return sentence
    if speech.is_reaction(sentence):
        return sentence if _is_more_than_reaction(sentence) else ""
    return sentence if _says_enough(sentence) and not sentence.endswith(":") else ""


def _is_more_than_reaction(sentence: str) -> bool:
    return bool(
        _SPECIFIC.search(sentence)
        or _NEWS_AS_REACTION.search(sentence)
        or _disclosure_within(sentence)
        or {"any", "weak"}.intersection(hinted_relations(sentence))
    )


def _says_enough(sentence: str) -> bool:
    """A word or two is an answer to the reply, unless it is news: "Got engaged", "퇴사함"."""
    words = sentence.rstrip(".!~ ").lower().split()
    if len(words) > 2 or kind_of(" ".join(words)) in ("diet", "condition"):
        return True
    if has_hangul(sentence):
        return len(words) == 2 or has_korean_past(sentence) or words[0].endswith(("함", "됨"))
    if len(words) < 2:
        return False
    happened = verb_forms().get(words[0], ("", None))[1] == Tense.PAST and words[1] != "it"
    return happened or is_about_writer(sentence) or bool(role_named(words[0]))


def _disclosure_within(sentence: str) -> str:
    if has_hangul(sentence):
        background = _KOREAN_BACKGROUND.match(sentence)
        return sentence if background and not _KOREAN_NO_NEWS.match(sentence) else ""
    clauses = [clause for clause in _CLAUSE_BREAK.split(sentence) if clause.strip()]
    telling = [_is_own_news(clause) for clause in clauses]
    if len(clauses) > 1 and telling[0]:
        # "I'm vegan, what should I cook?" is remembered without its question.
        position = 0
        for clause in clauses:
            if speech.is_request(clause) or speech.is_question(clause.rstrip("?")):
                return sentence[:position]
            position = sentence.index(clause, position) + len(clause)
        return sentence
    if (len(clauses) > 1 and any(telling)) or _EMBEDDED.search(sentence):
        return sentence
    return sentence if _is_personal_request(sentence) else ""


def _is_personal_request(sentence: str) -> bool:
    """As in "I'm looking for a new job" and "What helps with my insomnia?"."""
    if any(kind_of(owned) == "condition" for owned in _MINE.findall(sentence)):
        return True
    plain = sentence.lower()
    if plain.startswith("i need help with my "):
        return True
    if _SEEKS_ADVICE.match(plain):
        return category_of(plain) in ("health", "relationships")
    is_wish = re.match(r"i\b(?!.*\b(?:know|wonder\w*|curious|you)\b)", plain)
    return bool(is_wish) and category_of(plain) in _ABOUT_A_LIFE


def _is_own_news(clause: str) -> bool:
    if speech.is_small_talk(clause) or speech.is_request(clause):
        return False
    if _GIVES_DETAIL.match(clause.strip()):
        return True
    return bool(_OWN_CLAUSE.match(clause.strip())) and not re.match(
        r"i (?:forg[eo]t|mean|can't remember|don't remember)\b", clause.strip(), re.IGNORECASE
    )
