import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bicameral.language.diff import diff_many, diff_words

TEXT = st.lists(
    st.sampled_from(["a", "cat", " ", "  ", "\n", ".", "1,5", "민지", "가", "갔다", "😀", "_", "é"])
).map("".join)


def marked(spans):
    shapes = {"same": "{}", "removed": "[-{}]", "added": "[+{}]"}
    return "".join(shapes[span.kind].format(span.text) for span in spans)


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("Rent is 1,200 now.", "Rent is 1,250 now.", "Rent is [-1,200][+1,250] now."),
        ("I like green tea", "I hate black tea", "I [-like green][+hate black] tea"),
        ("민지가 학교에 갔다", "민지는 학교에 갔다", "민지[-가][+는] 학교에 갔다"),
        ("민지가 왔다", "민수가 왔다", "[-민지][+민수]가 왔다"),
        ("", "new", "[+new]"),
    ],
)
def test_only_the_change_is_marked(before, after, expected):
    assert marked(diff_words(before, after)) == expected


@settings(deadline=None, max_examples=80)
@given(TEXT, TEXT)
def test_spans_rebuild_both_sides(before, after):
    spans = diff_words(before, after)
    assert "".join(span.text for span in spans if span.kind != "added") == before
    assert "".join(span.text for span in spans if span.kind != "removed") == after


def test_a_merge_marks_only_what_was_lost_or_invented():
    merge = diff_many(["Mochi is a cat.", "Mochi is very old, 12."], "Mochi, 12, is a grey cat.")
    assert marked(merge.result) == "Mochi, 12, is a [+grey] cat."
    assert list(map(marked, merge.sources)) == ["Mochi is a cat.", "Mochi is [-very old], 12."]
