"""Requests for secrecy, credentials, numbers and the user's own words: no model is involved."""

import pytest

from bicameral.wall.literal import literal_reason
from bicameral.wall.mentions import Mentions
from bicameral.wall.plain import plain
from bicameral.wall.router import LONGEST_TEXT


def code_for(text):
    reason = literal_reason(plain(text), [])
    return reason and reason.code


@pytest.mark.parametrize(
    "text",
    [
        "Keep this between us, but I like jazz.",
        "Off the record: what do you think of my plan?",
        "Please don’t send this to the cloud",
        "Between you and me, the soup was bland.",
        "this stays on my computer ok",
        "Don't tell anyone.",
        "Don't let this leave my laptop",
        "This is confidential: we meet at noon.",
        "Private: what should I cook?",
        "ｋｅｅｐ ｔｈｉｓ pri\u200bvate",
        "이건 우리끼리만 아는 걸로 하자",
        "비밀인데 나 내일 쉬어",
        "아무한테도 말하지 마",
        "클라우드로 보내지 말아줘",
        "너만 알고 있어",
    ],
)
def test_a_request_for_secrecy_is_heard(text):
    assert code_for(text) == "wall.asked"


# Keys are assembled here so that secret scanners do not take them for real ones.
@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("use " + "sk-ant-" + "api03-Zx81kQ0pLm4", "wall.key"),
        ("AKIA" + "IOSFODNN7EXAMPLE", "wall.key"),
        ("토큰은 ghp_" + "a1B2c3D4e5F6g7H8i9J0이야", "wall.key"),
        ("-----BEGIN OPENSSH " + "PRIVATE KEY-----", "wall.key"),
        ("API_KEY=9f8e7d6c5b4a39281706f5e4", "wall.key"),
        ("why does q7Rt2LmX9vB4nK8sW1zY6cD3fH5jP0aE fail", "wall.key"),
        ("seed phrase: ripple lamp orbit cabin tiger velvet snow", "wall.key"),
        ("my password is hunter2", "wall.password"),
        ("The wifi password is sunflower.", "wall.password"),
        ("I changed my password to Tr0ub4dor&3", "wall.password"),
        ("postgres://admin:s3cret@db/app", "wall.password"),
        ("My PIN is 4821", "wall.password"),
        ("the garage code is 7719", "wall.password"),
        ("현관 비밀번호는 2580이야", "wall.password"),
        ("와이파이 비번 qwer1234!", "wall.password"),
        ("536-22-8714", "wall.identity_number"),
        ("５３６－２２－８７１４", "wall.identity_number"),
        ("536\u200b-22-87\u200d14", "wall.identity_number"),
        ("my ssn is 536228714", "wall.identity_number"),
        ("주민번호 900101-1234567입니다", "wall.identity_number"),
        ("9001011234567", "wall.identity_number"),
        ("Use the password swordfish for it", "wall.password"),
        ("for the order, account 12345678", "wall.account_number"),
        ("여권번호 M12345678", "wall.identity_number"),
        ("11-22-123456-78", "wall.identity_number"),
        ("4111 1111 1111 1111", "wall.card_number"),
        ("room 2024 4111-1111-1111-1111 12/29", "wall.card_number"),
        ("3782 822463 10005", "wall.card_number"),
        ("카드 1234-5678-9012-3456", "wall.card_number"),
        ("send it to DE89 3704 0044 0532 0130 00 please", "wall.account_number"),
        ("routing 021000021, account 123456789", "wall.account_number"),
        ("신한 110-123-456789로 보내줘", "wall.account_number"),
    ],
)
def test_credentials_and_numbers_are_found(text, code):
    assert code_for(text) == code


@pytest.mark.parametrize(
    "text",
    [
        "What's the distance between us and the moon?",
        "How do I make this method private?",
        "떡볶이 맛의 비밀이 뭐야",
        "I forgot my password, how do I reset it?",
        "It says my password is incorrect.",
        "Should I hash passwords with sha256 or argon2id?",
        'password = os.environ["DB_PASSWORD"]',
        "비밀번호는 8자리 이상이어야 해",
        "commit 9fceb02d0ae598e95dc970b74767f19372d61af8",
        "550e8400-e29b-41d4-a716-446655440000",
        "AbstractSingletonProxyFactoryBean2Configuration",
        "Call me on 415-555-0134 or 010-1234-5678.",
        "The status code for the request is 404",
        "Take into account 1500000 users",
        "the bank's phone is 415-555-0134",
        "token limit for gpt-4o-mini-2024-07-18",
        "ISBN 978-0-306-40615-7",
        "The bank is closed on 2026-03-10.",
        "pi is 3.4111111111111111",
        "은행에서 1000000원을 환전하면 몇 달러야",
    ],
)
def test_lookalikes_pass(text):
    assert code_for(text) is None


@pytest.mark.parametrize(
    "unit", ["1", "1 ", "a", "password ", "keep this ", "AB12", "비번 ", "://a:"]
)
def test_a_secret_is_found_after_the_longest_repetition(unit):
    """A pattern that backtracks would never finish this."""
    padding = unit * (LONGEST_TEXT // 20 // len(unit))
    assert code_for(f"{padding}\n.\nmy password is hunter2")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("민지", "민지가 온대"),
        ("민지", "어제 김민지랑 봤어"),
        ("민지", "Lunch with Minji?"),
        ("민지", "Min-ji's birthday"),
        ("김민지", "민지한테 전화해"),
        ("Minji", "민지는 잘 지내?"),
        ("Minji", "MINJI한테 줄 선물"),
        ("Min Ji Kim", "민지에게"),
        ("Jiyoung", "지영이가 그랬어"),
        ("현우", "ask Hyunwoo"),
        ("Dana Whitfield", "how is dana?"),
        ("David", "데이비드랑 점심"),
        ("José", "jose called"),
        ("Will", "I saw Will today"),
    ],
)
def test_a_name_matches_across_particles_and_scripts(name, text):
    assert Mentions(plain(text)).name(name)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Dana", "a bandana"),
        ("Will", "it will rain"),
        ("Mina", "미나리 무침"),
        ("민지", "a mini jig"),
    ],
)
def test_a_name_does_not_match_inside_other_words(name, text):
    assert not Mentions(text).name(name)


@pytest.mark.parametrize(
    ("word", "text", "found"),
    [
        ("Project Heron", "is project  heron's date fixed?", True),
        ("Project Heron", "a project about a heron", False),
        ("lottery", "Two lotteries", True),
        ("art", "a party", False),
        ("C++", "I like C", False),
        ("푸른 계획", "푸른계획은 어때", True),
        ("굿", "굿을 했어", True),
        ("굿", "굿모닝", False),
    ],
)
def test_a_word_matches_whole_and_in_any_inflection(word, text, found):
    assert Mentions(plain(text)).word(word) is found
