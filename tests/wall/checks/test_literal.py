"""Requests for secrecy, credentials, numbers and the user's own words: no model is involved."""

import ftplib
import getpass
import inspect
import netrc
import secrets
import tokenize
from pathlib import Path

import pytest

from bicameral.language.characters import plain
from bicameral.memory.wall_rules import Rule, RuleKind
from bicameral.wall.checks.literal import literal_reason
from bicameral.wall.router import LONGEST_TEXT


def code_for(text, earlier=()):
    reason = literal_reason(plain(text), [], earlier)
    return reason.code if reason else "none"


def holds(text, kind, entry):
    return literal_reason(plain(text), [Rule("id", kind, entry, None)]) is not None


def cases():
    lines = (Path(__file__).parent / "data" / "secrets.txt").read_text("utf-8").splitlines()
    for line in lines[2:]:
        if line.startswith("["):
            code = line.strip("[]")
        else:
            yield line.replace("\\n", "\n").replace("¦", "").split(" >> "), code


@pytest.mark.parametrize(("turns", "code"), list(cases()))
def test_a_secret_is_found_and_a_lookalike_passes(turns, code):
    assert code_for(turns[-1], turns[:-1]) == code


def test_invisible_and_wide_characters_hide_nothing():
    assert code_for("ｋｅｅｐ ｔｈｉｓ pri\u200bvate") == "wall.asked"
    assert code_for("536\u200b-22-87\u200d14") == "wall.identity_number"


@pytest.mark.parametrize("module", [ftplib, getpass, netrc, secrets, tokenize])
def test_source_code_about_passwords_and_tokens_passes(module):
    assert code_for(inspect.getsource(module)) == "none"


@pytest.mark.parametrize(
    "unit", ["1", "1 ", "a", "password ", "keep this ", "AB12", "비번 ", "://a:"]
)
def test_a_secret_is_found_after_the_longest_repetition(unit):
    """A pattern that backtracks would never finish this."""
    padding = unit * (LONGEST_TEXT // 20 // len(unit))
    assert code_for(f"{padding}\n.\nmy password is hunter2") != "none"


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
        ("Minji", "어제 김민지랑 봤어"),
        ("Søren", "a gift for Soren"),
        ("Jürgen", "Juergens Geburtstag"),
        ("Agnieszka", "prezent dla Agnieszki"),
        ("Thea Marsh-Okoye", "ask Okoye"),
        ("O'Dowd", "odowd called"),
        ("Tavrosk", "明日Tavroskさんと会う"),
        ("Tavrosk", "open tavrosk_notes.txt"),
        ("王芳", "明天和王芳吃饭"),
    ],
)
def test_a_name_matches_across_particles_and_scripts(name, text):
    assert holds(text, RuleKind.NAME, name)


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
    assert not holds(text, RuleKind.NAME, name)


@pytest.mark.parametrize(
    ("word", "text", "found"),
    [
        ("Project Heron", "is project  heron's date fixed?", True),
        ("Project Heron", "a project about a heron", False),
        ("lottery", "Two lotteries", True),
        ("art", "a party", False),
        ("Nightjar", "slides for #NightjarKickoff", True),
        ("Nightjar", "see nightjar2026.test", True),
        ("Nightjar", "projectnightjar is late", True),
        ("Velmorran", "is velmoran on track", True),
        ("Velmorran", "is velma on track", False),
        ("Nightjar", "the night-jar budget", True),
        ("Nightjar", "请写Nightjar的计划", True),
        ("C++", "I like C", False),
        ("푸른 계획", "푸른계획은 어때", True),
        ("굿", "굿을 했어", True),
        ("굿", "굿모닝", False),
    ],
)
def test_a_word_matches_whole_and_in_any_inflection(word, text, found):
    assert holds(text, RuleKind.WORD, word) is found
