"""Contact details are found whole, and what only looks like one is left alone."""

import re
from pathlib import Path

import pytest

from bicameral.language.personal.contacts import find_contacts

MARK = re.compile(r"«(\w+):(.*?)»")
LINES = (Path(__file__).parent / "data" / "contacts.txt").read_text("utf-8").splitlines()[1:]


@pytest.mark.parametrize("line", LINES)
def test_exactly_the_marked_details_are_found(line):
    text = MARK.sub(r"\2", line).replace("\\n", "\n")
    found = find_contacts(text, this_year=2026)
    assert [(contact.kind, contact.text) for contact in found] == MARK.findall(line)


@pytest.mark.parametrize(
    ("question", "answer", "kind"),
    [
        ("When were you born?", "2 may 1991", "birth_date"),
        ("Which phone number should I use?", "5550188123", "phone"),
        ("What is your address?", "31 juniper way", "address"),
    ],
)
def test_a_bare_answer_is_known_by_its_question(question, answer, kind):
    assert find_contacts(answer) == []
    assert [contact.kind for contact in find_contacts(answer, asked=question)] == [kind]


@pytest.mark.parametrize(
    "text",
    [
        "(212) 555-0188, +1 212 555 0188, phone 2125550188",
        "010-9876-5432, +82 10-9876-5432",
        "born 2 May 1991. DOB 1991-05-02. 생년월일 91년 5월 2일",
    ],
)
def test_the_spellings_of_one_value_share_a_key(text):
    found = find_contacts(text)
    assert len(found) > 1
    assert len({contact.key for contact in found}) == 1
