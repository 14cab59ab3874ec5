import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bicameral.language.characters import stored_form
from bicameral.language.ko.morphemes import morphemes
from bicameral.language.words import (
    commitment_in,
    index_terms,
    language_of,
    proper_names,
    sentences,
)

AWKWARD_TEXT = st.text(st.sampled_from("aZ é1.,'!\n\x00\ud800😀가민지는요ㅋ東ि-") | st.characters())


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("She went running with the children", "go run child"),
        ("bought three knives", "buying 3 knife"),
        ("Priya’s café", "priya cafe"),
        ("$1,200 on the 8th", "1200 08"),
        ("my favourite colour", "favorite color"),
        ("사과를 먹었다", "사과는 먹어요"),
        (unicodedata.normalize("NFD", "부산 여행"), "부산 여행"),
    ],
)
def test_forms_of_a_word_share_a_term(one, other):
    assert index_terms(one) == index_terms(other) != []


def test_stop_words_go_but_names_spelled_like_them_stay():
    assert index_terms("May I ask what it is? I don't know.") == ["ask", "know"]
    assert index_terms("Will flew to the US in May") == ["will", "fli", "us", "may"]


@pytest.mark.parametrize("name", ["민지", "은우", "시우", "채아", "태오"])
@pytest.mark.parametrize("particle", ["가", "는", "랑", "의", "도", "한테", "를"])
def test_a_korean_name_is_one_term_whatever_follows(name, particle):
    assert index_terms(name + particle) == [name]


@pytest.mark.parametrize("name", ["지훈", "다율", "하은"])
@pytest.mark.parametrize("particle", ["이가", "이는", "이랑", "은", "이", "을", "이한테"])
def test_the_familiar_suffix_is_not_part_of_a_name(name, particle):
    assert index_terms(f"{name}{particle} 전화했어") == [name, "전화"]


def test_a_full_korean_name_is_found_by_its_given_name():
    assert {"김민지", "민지"} <= set(index_terms("김민지 씨가 왔다"))


def test_other_scripts_are_kept():
    assert index_terms("Привет") == ["привет"]
    assert set(index_terms("東京")) < set(index_terms("東京タワーに行く"))
    assert len(index_terms("हिन्दी भाषा")) == 2


@settings(deadline=None, max_examples=60)
@given(AWKWARD_TEXT)
def test_any_text_gives_plain_terms_and_exact_sentences(text):
    assert all(term.isalnum() for term in index_terms(text))
    assert "".join("".join(sentences(text)).split()) == "".join(text.split())
    assert all(sentence in text for sentence in sentences(text))


def test_sentences_survive_abbreviations_and_decimals():
    text = 'Dr. Lee charged 3.50 at 9 a.m. on Monday. I said no. "Why?" 몰라.그냥 왔어\n끝'
    assert sentences(text) == [
        "Dr. Lee charged 3.50 at 9 a.m. on Monday.",
        "I said no.",
        '"Why?"',
        "몰라.",
        "그냥 왔어",
        "끝",
    ]


def test_proper_names():
    text = (
        "Yesterday I met Dr. Okafor in New York. Priya's dog came on Monday. 지훈이가 부산에 갔다."
    )
    assert proper_names(text) == ["Okafor", "New York", "Priya", "지훈", "부산"]


def test_normalize_and_language():
    assert stored_form(" Ｉ’m\u200b\n here ") == "I'm here"
    assert language_of("Python API 배우는 중") == "ko"
    assert language_of("I had 김치 with my lunch") == "en"


def test_morpheme_offsets_hold_in_long_text_and_across_threads():
    text = "😀 민지가 학교에 갔다. " * 200
    with ThreadPoolExecutor(3) as pool:
        first, *others = pool.map(morphemes, [text] * 3)
    assert others == [first, first]
    assert [text[m.start : m.end] for m in first if m.tag == "NNP"] == ["민지"] * 200


def test_english_loads_neither_kiwi_nor_dateparser():
    script = (
        "import sys, datetime; from bicameral.language import analysis, diff, matching, words;"
        "words.index_terms('a café'); diff.diff_words('a', 'b');"
        "a = analysis.analyse('지난주에 뭐 했지 last March');"
        "a.asked_period(datetime.datetime.now());"
        "matching.PhraseSearch('민지', loose=True).spans('민지가 왔다');"
        "sys.exit('kiwipiepy' in sys.modules or 'dateparser' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_commitment_needs_words_to_be_one():
    assert commitment_in("i need to renew my pass.", by_user=True) == "Renew my pass"
    assert commitment_in("remind me to ....", by_user=True) is None
