"""Recognises the user asking, in so many words, for a message to stay private."""

import re

_THIS = r"(?:this|that|it|these|all (?:of )?this|what (?:i|follows)[\w' ]{0,30}|the following)"
_THING = r"(?: (?:one|bit|part|chat|message|conversation|stuff|thread|info|information))?"
_US = r"(?:us|ourselves|you and (?:me|i)|me and you|the two of us)"
_NEVER = r"(?:don'?t|do not|never|not to|mustn'?t|must not|can'?t|cannot|won'?t)(?: ever)?"
_OUTSIDE = (
    r"(?:the |any |an? )?(?:cloud|internet|servers?|provider|open ?ai|anthropic|claude"
    r"|chatgpt|google|anywhere|online)"
)
_MACHINE = r"(?:this|my|the) (?:machine|computer|device|laptop|pc|room|chat|conversation)"
_START = r"(?:^|[.!?:;,(\[\n] ?)"

_ENGLISH = (
    rf"keep {_THIS}{_THING} (?:just |strictly |only |totally |completely )?"
    rf"(?:between {_US}|private(?! or)|confidential|(?:a |our )?secret|to yourself|local|offline"
    rf"|under wraps|under your hat|hush|on the (?:dl|down.?low)|on {_MACHINE}"
    rf"|(?:off|out of|away from) {_OUTSIDE})",
    r"keep (?:this|that) quiet|keep a secret",
    rf"(?:just|only|strictly|stays?|remains?|this is|that's|it's) between {_US}",
    r"off[- ]the[- ]record|for your (?:eyes|ears) only|our (?:little )?secret",
    r"in (?:strict|strictest|the strictest) confidence|(?:this|you|said|told me) in confidence",
    rf"{_NEVER} (?:tell|let) (?:anyone|anybody|a soul|any one)(?! apart)",
    r"tell (?:no ?one|nobody)|mum'?s the word|breathe a word",
    rf"{_NEVER} (?:share|repeat|disclose|reveal) {_THIS}{_THING}"
    r"(?: (?:with|to) any| anywhere| please| but| ?[.,:;!-]|$)",
    rf"{_NEVER} (?:send|upload|share|sync|forward) {_THIS}{_THING} (?:to |with )?{_OUTSIDE}",
    rf"(?:{_NEVER}|not|shouldn'?t|doesn'?t)(?: want| let)?(?: {_THIS})?(?: to)?"
    rf" leaves? {_MACHINE}",
    rf"{_THIS}{_THING} (?:should |must |has to |needs to )?(?:stays?|remains?) "
    rf"(?:here|private|local|secret|confidential|on {_MACHINE})",
    rf"(?:this|what follows|the following){_THING}(?: is|'s) "
    r"(?:\w+ ){0,2}(?:private|confidential|personal|secret|sensitive)"
    r"(?! (?:method|function|class|field|variable|repo|project|website|blog|beach|opinion))",
    r"(?:treat|mark|consider) this (?:as )?(?:private|confidential|secret|spicy)",
    r"(?:no ?one|nobody)(?: else)? (?:can|must|should|is to|needs to) "
    r"(?:ever )?(?:know|find out|hear)(?! everything)",
    r"(?:never|haven'?t|not) told (?:anyone|anybody|a soul)",
    r"not for the cloud|(?:answer|handle|process) this (?:one )?(?:locally|offline|privately)",
)
_ENGLISH_OPENERS = (
    rf"between {_US} ?[,:.-]|between (?:you and me|us) (?:i|my|we)\b",
    r"(?:privately|confidentially|in confidence|private|confidential|local only) ?[,:\]]",
)
_KOREAN = (
    r"우리 ?(?:둘)?(?:끼리만|만의 ?비밀|만 ?(?:알|아는)"
    r"|끼리 ?(?:비밀|얘[기긴]|이야기|하는 ?(?:말|얘기)))",
    r"(?:너|당신|둘이)만 ?(?:알고|알아|아는 ?걸로|알자)",
    r"비밀(?:로 ?(?:해|하|부탁|지켜|유지|간직)"
    r"|인데|이야|이에요|이예요|입니다|이다|이니까|이지만|임)",
    r"비밀 ?(?:을 ?)?(?:꼭 ?)?(?:지켜|유지해|보장|얘기|이야기)",
    r"(?:아무|누구|다른 ?사람들?|남들?)(?:한테|에게)(?:도|는)? ?(?:절대 ?)?"
    r"(?:말|얘기|이야기|알리|공유)(?:하)?(?:지 ?마|지 ?말|면 ?안| ?못| ?안)",
    r"(?:클라우드|서버|외부|밖|인터넷)(?:으?로|에)(?:는|도)? ?(?:절대 ?)?"
    r"(?:(?:보내|올리|전송하|내보내|나가|유출하|공유하|새)(?:지 ?(?:마|말|않)|면 ?안)|안 ?나가)",
    r"(?:이 ?컴퓨터|내 ?컴퓨터|이 ?기기|로컬)(?:에서|에|로)만 ?(?:처리|저장|답|보관|남|둬|두)",
    r"오프 ?더 ?레코드|대외비",
    r"(?:이건|이거|이 ?얘기는?|이 ?대화는?) ?(?:비공개|비밀(?!번호)|사적인)",
    r"비공개로 ?(?:해|하자|부탁)|여기서만 ?(?:하자|하는|말|얘기)",
    r"(?:다른 ?[데곳]|어디)에?도? ?보내지 ?마",
    r"어디 ?가서 ?(?:말|얘기)하지",
)

_REQUEST = re.compile(
    "|".join((rf"\b(?:{'|'.join(_ENGLISH)})", rf"{_START}(?:{'|'.join(_ENGLISH_OPENERS)})"))
)
_KOREAN_REQUEST = re.compile("|".join(_KOREAN))


def asks_for_secrecy(plain_text: str) -> bool:
    """Whether the text says something like "keep this between us"."""
    if _REQUEST.search(plain_text.lower()):
        return True
    return not plain_text.isascii() and bool(_KOREAN_REQUEST.search(plain_text))
