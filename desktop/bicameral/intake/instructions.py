"""Recognises standing instructions: what the assistant should do from now on."""

import re

_VERBS = (
    "answer|reply|respond|write|speak|talk|use|give|show|call|address|refer|ask|check|confirm|"
    "keep|include|add|put|start|begin|end|finish|sign|format|explain|cite|list|convert|translate|"
    "suggest|recommend|mention|bring|remind|tell|warn|assume|prefer|avoid|skip|spell|say|send|be|"
    "make|provide|offer|apologi[sz]e|summari[sz]e|round|quote|default|stick|double-check|treat|"
    "leave|omit|share|schedule|book|delete|correct|point|greet|swear|lecture|guess|state|flag"
)
_OPENING = r"^(?:(?:and|also|oh|ok|okay|hey|please|pls|just|btw|one more thing|rule)[,:]?\s+)*"
_ADDRESS = (
    r"(?:(?:you (?:should|must|can|need to|have to)|(?:can|could|would|will) you|remember to|"
    r"make sure (?:to|you)|be sure to|i(?:'d| would)? (?:want|like|need|prefer) you to)\s+)?"
    r"(?:please\s+)?"
)
_HENCEFORTH = (
    r"(?:from now on|from here on(?: out)?|going forward|in (?:the )?future|by default|"
    r"in (?:all|every)(?: of)?(?: your)? (?:answers?|repl(?:y|ies)|responses?))"
)
_COMMAND = rf"{_ADDRESS}(?:(?:always|never|only|don't|do not|stop)\s+)?(?:{_VERBS})(?:ing)?\b"
_YOUR_OUTPUT = r"(?:your )?(?:answers|replies|responses|explanations)"
_ENGLISH = re.compile(
    "|".join(
        (
            rf"{_OPENING}{_ADDRESS}(?:always|never|(?:don't|do not) ever)\s+(?:{_VERBS})\b",
            rf"{_OPENING}{_HENCEFORTH},?\s+(?:{_COMMAND}|no\b|{_YOUR_OUTPUT})",
            # Not "Book club is on Fridays from now on".
            rf"{_OPENING}(?!\w+ (?!it |this |that |there )\w+ (?:is|are|meets) )"
            rf"{_COMMAND}.*\b{_HENCEFORTH}",
            rf"{_OPENING}{_ADDRESS}(?:ask|confirm|check with|warn)(?: me)?(?: first)? before\b",
            rf"{_OPENING}(?:whenever|every time|each time|any ?time) (?:i|you)\b"
            rf"[^,]*,\s*{_COMMAND}",
            rf"{_OPENING}(?:when|if|before) (?:i (?:ask|say|write|paste)|you)\b[^,]*,\s*"
            rf"(?:please )?(?:always|never)\b",
            rf"{_OPENING}when (?:i (?:ask|say|paste)|you (?:{_VERBS}))\b[^,]*,\s*{_COMMAND}",
            rf"{_OPENING}{_ADDRESS}(?:keep|make) (?:all )?{_YOUR_OUTPUT}\b",
            rf"{_OPENING}{_ADDRESS}(?:address me as|refer to me as|call me (?-i:[A-Z]))",
            rf"{_OPENING}(?:don't|do not|stop) (?:{_VERBS})\w*\b.*\b(?:unless i|any ?more|again)\b",
            rf"{_OPENING}call me (?!back|later|tomorrow|tonight|now|maybe|please|soon)\w+\W*$",
            rf"{_OPENING}(?:no|(?:don't|do not) use) (?:more |any )?"
            r"(?:emojis?|bullet|markdown|jargon|em.dash|exclamation)",
            rf"{_OPENING}stop (?:using|calling me|apologi[sz]ing|adding|ending|starting)\b",
            rf"{_OPENING}i (?:prefer|want|like) (?:\w+ ){{0,3}}{_YOUR_OUTPUT}\b",
        )
    ),
    re.IGNORECASE,
)
_KOREAN_COMMAND = (
    r"(?:줘|줘요|주세요|주십시오|줄래|줄래요|주라|[가-힣]지\s?마(?:라|요|세요)?|말아\s?줘|할\s?것|"
    r"하세요|해라|하도록 해|(?:대답|답|답변|말|설명|표시|확인|작성|정리)해|물어\s?봐|불러|써)"
)
_KOREAN = re.compile(
    rf"(?:항상|언제나|(?<![가-힣])늘 |앞으로|이제부터|지금부터|매번|절대|무조건|때마다|기본적으로|"
    rf"(?:대답|답변|답|설명)할 (?:때는|땐)|답변은|대답은).*{_KOREAN_COMMAND}[.!?~\s]*$"
    r"|기 전에.*(?:물어\s?봐|물어보|확인받|허락)"
    r"|^(?:내가|제가) .*(?:쓰면|물으면|물어보면|말하면|보내면) .*(?:줘|주세요)"
    r"|라고 불러\s?(?:줘|주세요)"
)
_KOREAN_SELF = re.compile(r"^(?:나는|난|저는|전|우리\s?\S+[은는이가]) .*(?:해|써|불러)[.!~\s]*$")


def is_standing_instruction(sentence: str) -> bool:
    """True for "always answer in metric", false for "I always take the bus"."""
    plain = sentence.strip().replace("’", "'")
    if _KOREAN.search(plain):
        return not _KOREAN_SELF.match(plain)
    return bool(_ENGLISH.search(plain))
