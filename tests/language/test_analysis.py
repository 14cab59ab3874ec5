from datetime import datetime, timedelta, timezone

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bicameral.language.analysis import analyse

LIMA = timezone(timedelta(hours=-5))
NOW = datetime(2025, 6, 18, 22, 30, tzinfo=LIMA)  # a Wednesday, and Thursday in UTC


def rows(table):
    return [line.split(" | ") for line in table.strip().splitlines()]


def days(period):
    if period is None:
        return "none"
    assert period[0].tzinfo == LIMA
    first, last = period[0].date(), (period[1] - timedelta(1)).date()
    return f"{first}" if first == last else f"{first} {last}"


# A clause that ends in ¿ here is a question.
CLAUSES = """
im vegan btw what should i cook | im vegan | what should i cook¿
I live in Graz and I'm allergic to nuts. | I live in Graz | I'm allergic to nuts.
I live in Graz and work at a bank | I live in Graz | work at a bank
i moved to leeds my sister lives there | i moved to leeds | my sister lives there
my knee hurts can you suggest stretches | my knee hurts | can you suggest stretches¿
got a new puppy lol any tips | got a new puppy | any tips¿
I'm tired, give me a quick recipe | I'm tired | give me a quick recipe
I quit because my boss was awful | I quit | because my boss was awful
Tom and I bought salt and pepper | Tom and I bought salt and pepper
I liked the book I bought | I liked the book I bought
I think I know what I want | I think I know what I want
if i move and i get a job i will tell you | if i move and i get a job i will tell you
Translate "I am ill and I stay home" please | Translate "I am ill and I stay home" please
when i was ten we lived in Oslo | when i was ten we lived in Oslo
i got the ' key fixed years ago | i got the ' key fixed years ago
is it going to rain | is it going to rain¿
나 비건인데 저녁 뭐 먹을까 | 나 비건인데 | 저녁 뭐 먹을까¿
부산에 살고 땅콩 알레르기가 있어 | 부산에 살고 | 땅콩 알레르기가 있어
부산에 살고 있어 | 부산에 살고 있어
어제 이사했어 근데 냉장고 고장났어 | 어제 이사했어 | 냉장고 고장났어
Vivo en Lima, ¿qué puedo cocinar hoy? | Vivo en Lima | ¿qué puedo cocinar hoy?¿
我住在北京，我对花生过敏。 | 我住在北京 | 我对花生过敏。
"""


@pytest.mark.parametrize("row", rows(CLAUSES))
def test_clauses_and_questions(row):
    text, *expected = row
    analysis = analyse(text)
    found = [analysis.text_of(span) + "¿" * analysis.is_question(span) for span in analysis.clauses]
    assert found == expected


EVENTS = """
dentist tomorrow at three | 2025-06-19
flying out tmrw | 2025-06-19
my exam is in six days | 2025-06-24
i read it all and finished in six days | none
im off work this week | 2025-06-16 2025-06-22
the party is on the 14th | 2025-07-14
we met on the 14th | 2025-06-14
i live on the 14th floor | none
going hiking saturday | 2025-06-21
went hiking saturday | 2025-06-14
i booked a table for friday | 2025-06-20
we went camping this weekend | 2025-06-14 2025-06-15
in 2011 I moved to Aarhus | 2011-01-01 2011-12-31
I lived there from 2011 to 2015 | 2011-01-01 2015-12-31
im in rome till friday | 2025-06-18 2025-06-20
away monday to friday | 2025-06-16 2025-06-20
the wedding is in March | 2026-03-01 2026-03-31
no sugar for the next two weeks | 2025-06-18 2025-07-02
i was ill yesterday but im back tomorrow | 2025-06-19
cello is on thursdays | none
boss away till the 9th | 2025-06-18 2025-07-09
Pip starts school in may | 2026-05-01 2026-05-31
we got engaged!! tuesday | 2025-06-17
cello is on thursday evenings | none
we chose a school, starts in sept | 2025-09-01 2025-09-30
mi tía llegó el lunes | 2025-06-16
i swim every friday | none
my birthday is March 3 | none
vegan since 2019 | none
i sat in the sun | none
I like tea | none
내일 치과 가 | 2025-06-19
다음 주에 이사해 | 2025-06-23 2025-06-29
토요일에 등산 갔어 | 2025-06-14
토요일에 등산 가기로 했어 | 2025-06-21
금요일까지 출장이야 | 2025-06-18 2025-06-20
25일에 면접 있어 | 2025-06-25
매주 목요일에 첼로 배워 | none
월세를 낼 거야 | none
mañana tengo una cita con el dentista | 2025-06-19
corro por la mañana con mi perro | none
ich habe in 3 Tagen eine Prüfung | 2025-06-21
我明天去上海 | 2025-06-19
来週、大阪に行きます | 2025-06-23 2025-06-29
"""


@pytest.mark.parametrize(("text", "expected"), rows(EVENTS))
def test_when_a_statement_happens(text, expected):
    assert days(analyse(text).event_period(NOW)) == expected


ASKED = """
what's on friday | 2025-06-20
what did i do on friday | 2025-06-13
what do i have tomorrow | 2025-06-19
anything on wednesday? | 2025-06-18
i was busy yesterday, what is on next week | 2025-06-23 2025-06-29
금요일에 뭐 있어 | 2025-06-20
금요일에 뭐 했지 | 2025-06-13
"""


@pytest.mark.parametrize(("text", "expected"), rows(ASKED))
def test_a_question_may_be_about_the_future(text, expected):
    assert days(analyse(text).asked_period(NOW)) == expected


def test_each_clause_has_its_own_negation_tense_and_date():
    analysis = analyse("I moved yesterday and i dont have wifi")
    first, second = analysis.clauses
    assert [analysis.is_negated(first), analysis.is_negated(second)] == [False, True]
    assert [analysis.tense(first), analysis.tense(second)] == ["past", "present"]
    assert days(analysis.event_period(NOW, first)) == "2025-06-17"
    assert analysis.event_period(NOW, second) is None


LANGUAGES = """
ok | en
la la land is a film | en
José's café | en
Python API 배우는 중 | ko
mi hermana vive en Quito | es
ich wohne in Bonn | de
我住在北京 | zh
東京に住んでいます | ja
Я живу в Риге | ru
"""


@pytest.mark.parametrize(("text", "code"), rows(LANGUAGES))
def test_language(text, code):
    assert analyse(text).language == code


PIECES = [
    "i ",
    "' ",
    "my ",
    "and ",
    "what ",
    "is ",
    ", ",
    "; ",
    "\n",
    '"',
    "살고 ",
    "했어 ",
    "，",
    "the 31st",
    "?",
]


@settings(deadline=None, max_examples=100, derandomize=True)
@given(st.lists(st.sampled_from(PIECES) | st.characters()).map("".join))
def test_clauses_of_any_text_are_in_order_and_not_empty(text):
    analysis = analyse(text)
    edges = [edge for span in analysis.clauses for edge in span]
    assert edges == sorted(edges)
    assert all(analysis.text_of(span).strip() for span in analysis.clauses)
    for period in filter(None, [analysis.event_period(NOW), analysis.asked_period(NOW)]):
        assert period[0] < period[1]


CUES = """
what should i make for her | leans
and on friday? | leans
how far is it from there | leans
my aunt is coming, what should i make for her
is there a bakery nearby
is it safe to freeze rice
걔 생일 선물 뭐가 좋을까 | leans
where did i live before | about_past
what was my address and where do i live now
주말에 어디 갔지 | about_past
내 차가 뭐였지
whens my flight | asks_when
면접이 언제야 | asks_when
i start next week | tells_time
"""


@pytest.mark.parametrize("row", rows(CUES))
def test_cues(row):
    text, *expected = row
    cues = ["leans", "about_past", "asks_when", "tells_time"]
    assert [cue for cue in cues if getattr(analyse(text), cue)] == expected


FEELINGS = """
I'm worried about the exam | 1
I’m not worried, and I don’t miss it | 0
I'm so proud of her | 2
I was devastated | 2
I would love a recipe | 0
시험 때문에 너무 불안해 | 2
사랑니 뽑았어 | 0
"""


@pytest.mark.parametrize(("text", "strength"), rows(FEELINGS))
def test_feeling(text, strength):
    assert analyse(text).feeling == int(strength)


def test_date_terms_leave_the_subject():
    analysis = analyse("what did I cook last week")
    assert set(analysis.terms) - analysis.date_terms == {"cook"}
