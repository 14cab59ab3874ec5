import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bicameral.language.characters import letter_offsets, letters
from bicameral.language.matching import PhraseSearch, comparable, says_the_same


def rows(table):
    return [line.split(" | ") for line in table.strip().splitlines()]


def marked(text, spans):
    for start, end in reversed(spans):
        text = f"{text[:start]}<{text[start:end]}>{text[end:]}"
    return text


def check(phrase, expected, **options):
    text = expected.replace("<", "").replace(">", "")
    search = PhraseSearch(phrase, **options)
    assert marked(text, search.spans(text)) == expected
    assert search.found_in(text) == (text != expected)


EQUAL = """
D’Arcy’s  CAFÉ! | darcys cafe
Łukasz Søndergård-Weiß | lukasz sondergard weiss
Ｔｏｋｙｏ\u200b tow\xader | tokyo tower
(206) 555-0188 | 2065550188
1,200.50 and 1 000 000 | 1200.50 and 1000000
the U.S.A. | the usa
F# or C++, $20, 5% at -4 | f# or c++ $ 20 5 % at - 4
2-3 days at 10:30 | 2 3 days at 10:30
İstanbul | istanbul
"""


@pytest.mark.parametrize(("text", "expected"), rows(EQUAL))
def test_comparable(text, expected):
    assert comparable(text) == expected


EXACT = """
D'Arcy | <D’Arcy>’s and <darcy>
Renee Lukasz | ask <Renée  Łukasz>.
Mary-Lou | <Mary‑Lou>, <mary lou> and <MaryLou>
Oosterhuis | the <Ooster\xadhuis> file, <oosterhuis>_2.pdf
Strasse | die <Straße>
a table for two. | Book <a table for two> tonight
Max | maximum, Tmax, <MAX>!
Don | don't tell <Don>
Ana | banana, anagram, <Ana>'s
notable | not able, <notable>
Minji | <Min Ji> and <Minji>가, <Minji>さん
Eastwood | go east. Wood is there
2065550188 | call <(206) 555-0188> or +1<2065550188>, not 92065550188
206-555-0188 | <206.555.0188>
010-2345-6789 | +82 <10-2345-6789> or <01023456789>
500 | 5000 1,500 500,000 2.500 500.25 A500 $<500> <500>kg <500>원 <500>.
1200 | <1,200> <1 200> 12.00 1-200
12 | 1.2 1-2 <12>
3.5 | <3,5> 35 3-5 <3.5>
$40 | it was <$40>
press # | <press> # now
Shell | she'll stop at <Shell>
Stan | it's tan, <Stan>
망원동 | 망원 동네 <망원동>에
F | F# and <F>
C++ | C, C# and <c++>
C# | C++ <C♯>
I like F# a lot | I like F a lot
🍑 | a <🍑>!
:-) | fine <:-)>
서윤 | <서윤>이한테 박<서윤>은 <서윤>ㅋㅋ
민지 | 식민지 민진 국민 지원 <민지>였어 오늘<민지>랑밥먹었어
민지가 | <민지>는 왔다
수원 | 수원지 말고 <수원>에서도
형 | 형식 <형>이랑 모형
우리집 근처 | <우리 집 근처>에
민지 생일 | <민지의 생일>은
이사 | <이사>했어 이 사람
田中 | 昨日<田中>さんに
アン | アンケートと<アン>さん
Иван | Иванов и <иван>
राम | रामायण <राम>
"""


@pytest.mark.parametrize(("phrase", "expected"), rows(EXACT))
def test_a_phrase_is_found_as_whole_words(phrase, expected):
    check(phrase, expected)


@pytest.mark.parametrize(("phrase", "expected"), [("Zoë", "<Zoë> x"), ("민지", "민진 <민지>가")])
def test_decomposed_text_is_cut_between_whole_letters(phrase, expected):
    check(phrase, unicodedata.normalize("NFD", expected))


INFLECTED = """
ocarinas | an <ocarina>, two <ocarinas>
adopted child | <adopting children>
Ana | banana
C++ | C and Cs
500 | 1,500
"""


@pytest.mark.parametrize(("phrase", "expected"), rows(INFLECTED))
def test_inflected(phrase, expected):
    check(phrase, expected, inflected=True)


LOOSE = """
Orlo | #<Orlo>Launch my<Orlo> <orlo>99 #<orlo>launch <Orlos>
Quillon | the<quillon>project
Marta | s <Martou>
Müller | <Mueller>
Ann | annual planning
Mark | market
Sandra | cats and rats
Mina | I'm in a hurry
divorce | <divorcing>
이혼하다 | <이혼>했어
4821 | <4 8 2 1>
"""


@pytest.mark.parametrize(("phrase", "expected"), rows(LOOSE))
def test_loose(phrase, expected):
    check(phrase, expected, loose=True)


NEAR = """
Katharine | Katharine, <Katherine>, <Kathrine> and Karen
Ines Prado | <Inez Prado> in Prague
ocarina | two <ocarinas>
Tom | Tim
박서윤 | <박서연이랑> 갔어
"""


@pytest.mark.parametrize(("phrase", "expected"), rows(NEAR))
def test_near_hits_leave_out_the_exact_ones(phrase, expected):
    text = expected.replace("<", "").replace(">", "")
    assert marked(text, PhraseSearch(phrase).near_spans(text)) == expected


AWKWARD = st.text(st.sampled_from("aZ é1.,'-#+\n\x00\ud800😀가민ㅋ東ि\u0301ßﬁ½") | st.characters())


@settings(deadline=None, max_examples=150, derandomize=True)
@given(AWKWARD, AWKWARD, st.booleans())
def test_any_phrase_is_found_on_a_line_of_its_own(phrase, other, loose):
    search = PhraseSearch(phrase, loose=loose)
    text = f"{other}\n\n{phrase}\n\n{other}"
    spans = search.spans(text)
    edges = [edge for span in spans for edge in span]
    assert edges == sorted(edges)
    assert all(0 <= start < end <= len(text) for start, end in [*spans, *search.near_spans(text)])
    assert search.found_in(phrase) or not any(map(str.isalnum, comparable(phrase)))


SAME = """
I don't eat pork. | i dont eat pork
Btw, I'm really tired | I am tired.
On Tuesdays I swim. | I swim on Tuesdays.
I have two cats | I have 2 cats
My dog's name is Pip. | my dog is called pip
It costs 1,200. | It costs 1200
저는 부산에 살아요. | 나는 부산에 살아
우리 집은 부산이야 | 우리집은 부산이야ㅋㅋ
Vivo en Málaga. | vivo en malaga
"""
DIFFERENT = """
I play in F. | I play in F#.
I write C. | I write C++.
Oleg beat Ines. | Ines beat Oleg.
I owe Sam $20. | I owe Sam €20.
I owe Sam $20. | I owe Sam $20 every month.
It was 4 degrees. | It was -4 degrees.
I take 1.5 mg. | I take 15 mg.
I like China. | I like china.
the code is xK4p | the code is Xk4P
I live in Graz. | I lived in Graz.
I eat pork. | I don't eat pork.
I am late. | I am late?
I don't really mind. | I don't mind.
민지가 지훈을 이겼다 | 지훈이 민지를 이겼다
커피 마셔 | 커피 안 마셔
네. | 아니.
... | ???
"""


@pytest.mark.parametrize(("one", "other"), rows(SAME))
def test_says_the_same(one, other):
    assert says_the_same(one, other)
    assert says_the_same(other, one)


@pytest.mark.parametrize(("one", "other"), rows(DIFFERENT))
def test_says_something_else(one, other):
    assert not says_the_same(one, other)


@given(st.text(st.one_of(st.characters(), st.sampled_from("aZ9 .가힣é\u0301"))))
def test_the_letters_of_a_text_are_those_of_its_characters(text):
    assert len(letters(text)) == letter_offsets(text)[-1]
    assert letters(text) == "".join(map(letters, text))
    assert letters("Ça va, 한글!") == unicodedata.normalize("NFD", "cava한글")
