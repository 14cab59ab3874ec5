import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bicameral.base.messages import Message
from bicameral.language.linter import lint
from bicameral.language.words import proper_names
from tests.benchmarks.linter import DATA, judge, read_cases

CASES = read_cases(DATA / "rewrites_development.jsonl")
FAITHFUL = [case for case in CASES if case["faithful"] and not case.get("insight")]
EVIDENCE = list(dict.fromkeys(tuple(case["sources"]) for case in FAITHFUL))[::5]  # for speed
CROSSED = "The oars are in the loft and the sail is in the shed."
RUNS = ["Ran 5 km before work on Monday.", "Ran 6 km before work.", "Ran before work on Friday."]


def codes(sources, rewrite, **options):
    verdict = lint(sources, rewrite, **options)
    assert verdict.accepted == (not verdict.reasons)
    return {reason.code.removeprefix("linter.") for reason in verdict.reasons}


@pytest.mark.parametrize("language", ["en", "ko"])
def test_most_development_cases_are_judged_rightly(language):
    cases = [case for case in CASES if case["lang"] == language][::3]
    total = Counter(case["faithful"] for case in cases)
    right = Counter(case["faithful"] for case in cases if judge(case).accepted == case["faithful"])
    assert right[False] >= 0.9 * total[False] > 50
    assert right[True] >= 0.8 * total[True] > 40


@pytest.mark.parametrize(
    ("source", "rewrite", "reason"),
    [
        ("Ada has three cats.", "Ida has three cats.", "new_name"),
        ("Ada has three cats.", "Ada has 4 cats.", "new_number"),
        ("Ada has three cats.", "Ada has cats.", "dropped"),
        ("The dose is 5 mg.", "The dose is 5 ml.", "unit"),
        ("It was -5 outside.", "It was 5 outside.", "new_number"),
        ("Ada hired Ben.", "Ben hired Ada.", "swapped"),
        ("Ada called me.", "The user called Ada.", "role"),
        ("I am coaching Ada.", "Ada is coaching the user.", "role"),
        ("I sold my boat to Ada.", "Ada sold the boat.", "role"),
        ("The fare went up to 40.", "The fare went up by 40.", "role"),
        ("Ada calls at 9 pm.", "Ada calls at 9.", "dropped"),
        ("Ada only sails in calm weather.", "Ada sails in calm weather.", "dropped"),
        ("Ada sails in calm weather.", "Ada only sails in calm weather.", "invented"),
        ("Ada varnished the boat.", "Ada scuttled the boat.", "invented"),
        ("Ada cycled to the pier.", "Ada cycles to the pier.", "generalised"),
        ("The oars are in the shed. The sail is in the loft.", CROSSED, "swapped"),
        ("Ada prefers oars to sails.", "Ada prefers sails to oars.", "swapped"),
        ("Ada won 3-1.", "Ada won 1-3.", "swapped"),
        ("Ada sails at 6 am. Ada sails at 6 pm.", "Ada sails at 6 pm.", "dropped"),
        ("Ada sails on the first Monday.", "Ada sails on Monday.", "dropped"),
        ("Ada sold the boat.", "Ada sold the boat for a project.", "invented"),
        ("Ada drives.", "Ada doesn't drive.", "negation_added"),
        ("Ada never drives.", "Ada drives.", "negation_lost"),
        ("Ada didn't quit the choir.", "Ada quit the choir.", "negation_lost"),
        ("Ada quit playing chess.", "Ada plays chess.", "ended"),
        ("Ada bought the boat.", "Ada sold the boat.", "opposite"),
        ("The bill is unpaid.", "The bill is paid.", "opposite"),
        ("Ada might sell the boat.", "Ada sold the boat.", "hedge_lost"),
        ("Ada sold the boat.", "Ada might sell the boat.", "hedge_added"),
        ("Ada was late.", "Ada is always late.", "generalised"),
        ("Ada sold the boat.", "Ada sold the red boat.", "invented"),
        ("Ada sold the boat.", "This memory says Ada sold the boat.", "about_memory"),
        ("Ada sold the boat.", "Ada has various experiences.", "vague"),
        ("Ada sold the boat.", "", "nothing_checkable"),
        ("Ada sold the boat.", "It is what it is.", "nothing_checkable"),
        (" ", "Ada sold the boat.", "no_evidence"),
        ("Ada " * 6000, "Ada", "too_long"),
        ("Ada has no cat.", "Ada has no cat. " * 100, "tangled"),
        ("사과를 세 개 샀다.", "사과를 네 개 샀다.", "new_number"),
        ("민지가 지훈이를 도왔다.", "지훈이가 민지를 도왔다.", "role"),
        ("민지는 운전을 못 한다.", "민지는 운전을 한다.", "negation_lost"),
    ],
    ids=lambda value: value[:30],
)
def test_each_fault_is_named(source, rewrite, reason):
    assert reason in codes([source], rewrite)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Lunch was two hundred and fifty-five dollars.", "Lunch was $255."),
        ("The loan is 1.5 million.", "The loan is 1,500,000."),
        ("Class starts at 15:30.", "Class starts at 3:30 p.m."),
        ("Class starts on 2024-03-05.", "Class starts on March 5th, 2024."),
        ("책값은 삼만 오천 원이다.", "책값은 35,000원이다."),
        ("동생은 스물다섯 살이다.", "동생은 25세다."),
        ("여행은 이틀 걸린다.", "여행은 2일 걸린다."),
    ],
)
def test_spellings_of_a_number_agree(one, other):
    assert codes([one], other) == codes([other], one) == set()


def test_the_thesaurus_allows_a_synonym_that_no_list_has():
    assert codes(["Ada shouted at the referee."], "Ada yelled at the referee.") == set()
    assert "invented" in codes(["Ada shouted at the referee."], "Ada winked at the referee.")


def test_an_event_may_be_told_from_its_other_end():
    assert codes(["Ada lent Ben a ladder."], "Ben borrowed a ladder from Ada.") == set()
    assert "opposite" in codes(["Ada lent Ben a ladder."], "Ada borrowed a ladder from Ben.")
    assert codes(["민지에게 자전거를 팔았다."], "민지가 사용자의 자전거를 샀다.") == set()
    assert "opposite" in codes(["민지에게 자전거를 팔았다."], "민지에게서 자전거를 샀다.")


@pytest.mark.parametrize(
    ("question", "answer", "faithful", "unfaithful"),
    [
        ("Which day is choir?", "mondays", "Choir is on Mondays.", "Choir is on Fridays."),
        ("Do you ski?", "nope", "The user does not ski.", "The user skis."),
        ("Do you have a garden?", "yeah", "The user has a garden.", "The user has no garden."),
        ("Tea or coffee?", "tea", "The user prefers tea.", "The user prefers tea or coffee."),
        ("Are you in Bern?", "no, basel", "The user is in Basel.", "The user is in Bern."),
        ("Are you a nurse?", "my aunt is", "The user's aunt is.", "The user is a nurse."),
        ("고양이 키우세요?", "아니", "사용자는 고양이를 키우지 않는다.", "고양이를 키운다."),
    ],
)
def test_a_short_answer_is_read_with_its_question(question, answer, faithful, unfaithful):
    assert codes([question, answer], faithful) == set()
    assert codes([question, answer], unfaithful) != set()


def test_evidence_joined_word_for_word_is_accepted():
    refused = [sources for sources in EVIDENCE if codes(sources, " ".join(sources))]
    assert refused == []


def single_changes(text):
    """The text with one name, number or negation changed, in every way that is simple to make."""
    names = proper_names(text)
    numbers = re.findall(r"\d+", text)
    for match in re.finditer(r"\d+", text):
        for number in {*numbers, str(int(match[0]) + 1)} - {match[0]}:
            yield text[: match.start()] + number + text[match.end() :]
    for name in names:
        for match in re.finditer(re.escape(name), text):
            for other in [*names, "Zoltan" if name.isascii() else "승현"]:
                if other not in name and name not in other:
                    yield text[: match.start()] + other + text[match.end() :]
    flips = {r"n't\b": "", r"\b(?:not|no|never) ": "", r"\b[안못] ": "", "없": "있"}
    flips |= {r"\b(?:is|was|are)\b(?! not|n't)": r"\g<0> not", r"\bI (?=\w+ed\b)": "I never "}
    flips |= {r"(?<![안못] )\b(?:왔|갔|먹|샀|줬|올랐|보냈|좋아)(?!으면|는|고|으러)": r"안 \g<0>"}
    for pattern, replacement in flips.items():
        for match in re.finditer(pattern, text):
            yield text[: match.start()] + match.expand(replacement) + text[match.end() :]


def test_one_changed_name_number_or_negation_is_rejected():
    changed = [(each, text) for each in EVIDENCE for text in single_changes(" ".join(each))]
    assert len(changed) > 300
    assert [text for sources, text in changed if lint(sources, text).accepted] == []


def test_an_insight_may_generalise_but_not_invent():
    assert "dropped" in codes(RUNS, "The user usually runs before work.")
    assert codes(RUNS, "The user usually runs before work.", insight=True) == set()
    assert "new_name" in codes(RUNS, "The user runs before work with Ada.", insight=True)
    assert "generalised" in codes(RUNS, "The user always runs 5 km before work.", insight=True)
    assert "few_occasions" in codes(RUNS[:2], "The user runs before work.", insight=True)
    assert "few_occasions" in codes([*RUNS[:2], "Baked bread."], "Runs often.", insight=True)


def test_a_stock_phrase_sinks_only_a_weakly_grounded_text():
    assert codes(["Ada sold the boat."], "In summary, Ada sold the boat.") == set()
    assert "stock" in codes(["Ada sold the boat."], "In summary, Ada shed the burden.")


def test_the_verdict_marks_ungrounded_words_and_can_be_stored():
    verdict = lint(["Ada sold the boat."], "Ada sold the boat in Oslo.")
    assert (verdict.grounding, verdict.ungrounded) == (0.75, ("Oslo",))
    assert [Message.from_json(r.to_json()) for r in verdict.reasons] == list(verdict.reasons)


PIECES = "not no by to and , . 's n't I Ada 1 1.2.3 -2 $ k one hundred 3:00 may if quit always half"
PIECES += " 민지가 안 못 없다 세 만 반 2024-01-02 빌려줬다 😀 \x00 ² ٣ was hired {x}"
SOUP = st.lists(st.sampled_from(PIECES.split(" ")), max_size=10).map(" ".join) | st.text(
    max_size=20
)


@settings(deadline=None, max_examples=100)
@given(st.lists(SOUP, max_size=3), SOUP, st.booleans())
def test_any_text_gets_a_verdict(sources, rewrite, insight):
    verdict = lint(sources, rewrite, insight=insight)
    assert 0 <= verdict.grounding <= 1
    assert verdict.accepted != bool([str(reason) for reason in verdict.reasons])
