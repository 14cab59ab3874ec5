import pytest

from bicameral.intake.instructions import is_standing_instruction
from bicameral.intake.statements import memorable_statements

ARTICLE = "The council approved the new bridge on Tuesday after a long debate over costs. " * 9


@pytest.mark.parametrize(
    "message",
    [
        "My sister's name is Mina.",
        "i live in porto",
        "Book club is on Mondays.",
        "Will is my brother.",
        "Dad's birthday is on the third of March.",
        "The garage code is 4471.",
        "My doctor put me on zorblaxin.",
        "I have a dog. His name is Biscuit. He is four.",
        "Always answer in metric.",
        "What's a good gift for my sister Mina, who loves hiking?",
        "Suggest a dinner because I'm allergic to peanuts.",
        "Mark proposed to me!",
        "Set up my own bakery last year.",
        "Don't eat pork.",
        "Got engaged!",
        "It didn't work out between us.",
        "I need insulin twice a day.",
        "I'm looking for a new job.",
        "What can I cook if I'm allergic to eggs?",
        "퇴사함",
        "요즘 눈물만 나요",
        "당뇨 있어 식단 짜줘",
        "내 여동생 이름은 미나야.",
        "부산으로 이사했어",
        "땅콩 알레르기가 있는데 저녁 뭐 먹을까?",
        "앞으로는 항상 존댓말로 대답해 줘.",
    ],
)
def test_what_the_user_tells_is_kept_whole(message):
    assert memorable_statements(message) == [message]


@pytest.mark.parametrize(
    "message",
    [
        "",
        "Hi there!",
        "Thanks so much, that's really helpful.",
        "ok got it",
        "That didn't work.",
        "What's my sister's name?",
        "where do i live",
        "please dim the lights",
        "hey bicameral, mute the speaker",
        "I need a timer for the eggs",
        "in norway do they tip",
        "Thanks for helping, it was a pleasure talking to you.",
        "알람 맞춰",
        "된장찌개 끓이는 법",
        "what wine goes with trout",
        "Do you remember what I told you about my job?",
        "Write a haiku about autumn.",
        "Can you help me with something?",
        "I was wondering how tides work.",
        "```python\nname = 'I live in Oslo'\n```",
        "def add(a, b):\n    return a + b",
        "Summarize this:\n\nI moved to Lisbon in 1998. My wife hated it.",
        "Translate into French: I live in Paris.",
        "From: ann@example.com\nSubject: news\n\nI got a new job at the bank.",
        ARTICLE,
        "안녕하세요!",
        "고마워 ㅎㅎ",
        "내 여동생 이름이 뭐야?",
        "내 여동생 이름이 뭐였지",
        "가을에 대한 시 한 편 써 줘.",
        "이 글 요약해 줘:\n나는 1998년에 리스본으로 이사했다.",
    ],
)
def test_nothing_is_remembered_of(message):
    assert memorable_statements(message) == []


@pytest.mark.parametrize(
    ("message", "kept"),
    [
        ("Hi! I moved to Leeds. Any tips?", ["I moved to Leeds."]),
        ("I'm vegan, what should I cook tonight?", ["I'm vegan"]),
        ("Remember that my locker is 212.", ["my locker is 212."]),
        ("You should know I'm deaf.", ["I'm deaf."]),
        ("The gate code is 4471, can you remember it?", ["The gate code is 4471"]),
        ("I work at Acme. My cat is called Tofu.", ["I work at Acme.", "My cat is called Tofu."]),
        ("I teach chemistry. Fix this:\nI is a astronaut.", ["I teach chemistry."]),
        (f"I'm on the council.\n\n{ARTICLE}", ["I'm on the council."]),
        ("I'm a nurse. Never use emojis.", ["I'm a nurse.", "Never use emojis."]),
    ],
)
def test_only_the_telling_parts_are_kept(message, kept):
    assert memorable_statements(message) == kept


@pytest.mark.parametrize(
    ("sentence", "standing"),
    [
        ("Ask before adding anything to my calendar.", True),
        ("From now on, reply in French.", True),
        ("Please keep your answers short.", True),
        ("Whenever I paste code, explain it first.", True),
        ("일정을 추가하기 전에 먼저 물어봐.", True),
        ("절대 이모지 쓰지 마.", True),
        ("I always take the bus.", False),
        ("Don't use bullet points.", True),
        ("Call me later.", False),
        ("Book club is on Fridays from now on.", False),
        ("Never mind.", False),
        ("From now on I work from home.", False),
        ("Answer in French.", False),
        ("나는 항상 연필로 써.", False),
    ],
)
def test_standing_instructions(sentence, standing):
    assert is_standing_instruction(sentence) is standing
