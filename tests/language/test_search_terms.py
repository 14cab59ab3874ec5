"""A question's terms, read without the analyser, against those that the analyser stored."""

import random

import pytest

from bicameral.language.search_terms import SearchTerms
from bicameral.language.words import index_terms
from bicameral.models.classifier.lines import read_lines


@pytest.mark.parametrize(
    ("stored", "asked", "shared"),
    [
        ("고양이를 두 마리 키운다", "고양이는 몇 마리나 키워?", {"고양이", "키우"}),
        ("저녁마다 차를 마신다", "뭐 마셨더라", {"마시"}),
        ("떡볶이가 너무 맵다", "매운 거", {"맵"}),
        ("부산에 살고 있다", "내가 사는 데", {"살"}),
        ("팟캐스트를 듣는다", "요즘 뭐 들어", {"듣"}),
        ("길을 모른다", "몰랐어", {"모르"}),
        ("김민지가 왔다", "민지한테서", {"민지"}),
        ("아이가 셋이다", "아이스하키 언제 해", set()),
        ("신을 믿는다. 결이 곱다", "결혼할 때 신발은", set()),
    ],
)
def test_a_word_is_found_in_another_form(stored, asked, shared):
    known = set(index_terms(stored))
    assert set(SearchTerms(asked).among(known)) & known - {"마리"} == shared


def test_english_is_read_as_it_is_stored():
    text = "Who's feeding Mina's 2 cats on Thursdays?"
    assert SearchTerms(text).among(()) == index_terms(text)
    assert not SearchTerms(text).doubtful


def test_most_korean_terms_agree_with_the_analysers():
    texts = sorted({line.text for line in read_lines("statements") if line.language == "ko"})
    texts = random.Random(3).sample(texts, 600)
    known = {term for text in texts[150:] for term in index_terms(text)}
    pairs = [
        (set(index_terms(text)) & known, set(SearchTerms(text).among(known)) & known)
        for text in texts[:150]
    ]
    agreed = sum(len(right & guessed) for right, guessed in pairs)
    assert agreed >= 0.85 * sum(len(right) for right, _ in pairs)
    assert agreed >= 0.82 * sum(len(guessed) for _, guessed in pairs)
