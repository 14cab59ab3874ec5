from datetime import UTC, datetime, timedelta, timezone

import pytest

from bicameral.base.errors import UserError
from bicameral.language.analysis import analyse
from bicameral.language.dates.files import parse_date

SEOUL = timezone(timedelta(hours=9))
NOW = datetime(2025, 6, 18, 15, 30, tzinfo=SEOUL)  # a Wednesday

PERIODS = """
what did I do last March? | 2025-03-01 2025-03-31
last June | 2024-06-01 2024-06-30
in May 2023 | 2023-05-01 2023-05-31
on 8 May, 2023 | 2023-05-08 2023-05-08
May 8th, 2023 | 2023-05-08 2023-05-08
the 3rd of October | 2024-10-03 2024-10-03
on February 29 | 2024-02-29 2024-02-29
March last year | 2024-03-01 2024-03-31
may I ask what happened in may | 2025-05-01 2025-05-31
last Friday | 2025-06-13 2025-06-13
last Wednesday | 2025-06-11 2025-06-11
Tuesday last week | 2025-06-10 2025-06-10
two weeks ago | 2025-06-02 2025-06-08
a few days ago | 2025-06-12 2025-06-16
in the past 3 days | 2025-06-15 2025-06-18
last summer | 2024-06-01 2024-08-31
last winter | 2024-12-01 2025-02-28
the summer of 2022 | 2022-06-01 2022-08-31
last weekend | 2025-06-14 2025-06-15
yesterday | 2025-06-17 2025-06-17
the day before yesterday | 2025-06-16 2025-06-16
notes of 2024-02-29T10:00 | 2024-02-29 2024-02-29
on 25/12/2023 | 2023-12-25 2023-12-25
back in 2019 | 2019-01-01 2019-12-31
since April | 2025-04-01 2025-06-18
from March to May 2023 | 2023-03-01 2023-05-31
between August 11 and August 15 2023 | 2023-08-11 2023-08-15
the last week of August 2023 | 2023-08-25 2023-08-31
the week before 9 June 2023 | 2023-06-02 2023-06-08
at the end of April | 2025-04-21 2025-04-30
last Christmas | 2024-12-25 2024-12-25
지난주에 뭐 했지 | 2025-06-09 2025-06-15
지난주 금요일 | 2025-06-13 2025-06-13
지난 주말에 | 2025-06-14 2025-06-15
작년 3월에 | 2024-03-01 2024-03-31
2023년 5월 8일에 | 2023-05-08 2023-05-08
그저께 | 2025-06-16 2025-06-16
3일 전에 | 2025-06-15 2025-06-15
이틀 전 | 2025-06-16 2025-06-16
두 달 전에 | 2025-04-01 2025-04-30
일주일 전 | 2025-06-09 2025-06-15
지난달 5일 | 2025-05-05 2025-05-05
재작년 여름 | 2023-06-01 2023-08-31
작년에 | 2024-01-01 2024-12-31
4월 초에 | 2025-04-01 2025-04-10
2023년 3월부터 5월까지 | 2023-03-01 2023-05-31
"""


@pytest.mark.parametrize("line", PERIODS.strip().splitlines())
def test_named_periods(line):
    text, expected = line.split(" | ")
    start, end = analyse(text).asked_period(NOW)
    assert f"{start:%Y-%m-%d} {end - timedelta(seconds=1):%Y-%m-%d}" == expected
    assert (start.tzinfo, start.hour) == (SEOUL, 0)


@pytest.mark.parametrize(
    "text",
    [
        "May I ask something?",
        "they march on",
        "we march 10 miles a day",
        "they march 10 to 12 miles",
        "this may be wrong",
        "these 2 may help",
        "what did April say to June?",
        "a letter from Jan",
        "I had a bad fall",
        "I was in the march",
        "it costs 2000 dollars",
        "on 30 February 2023",
        "01/02/2024",
        "9999 years ago",
        "지난 주제가 뭐였지",
        "10년 동안 살았어",
        "비가 올 것 같아",
        "매주 금요일 운동",
        "",
    ],
)
def test_words_that_name_no_period(text):
    assert analyse(text).asked_period(NOW) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2024-03-05", "2024-03-05 00:00"),
        ("20240305", "2024-03-05 00:00"),
        ("2024/3/5 14:07", "2024-03-05 14:07"),
        ("2024-03-05 2:07 PM", "2024-03-05 14:07"),
        ("March 5th, 2024", "2024-03-05 00:00"),
        ("1:56 pm on 8 May, 2023", "2023-05-08 13:56"),
        ("05-Mar-24", "2024-03-05 00:00"),
        ("25.12.2023", "2023-12-25 00:00"),
        ("12/25/23, 9:05 PM", "2023-12-25 21:05"),
        ("2024년 3월 5일 화요일 오후 2시 7분", "2024-03-05 14:07"),
        ("2024. 3. 5. 오전 12:07", "2024-03-05 00:07"),
    ],
)
def test_file_dates_without_a_zone_are_local(text, expected):
    assert parse_date(text) == datetime.fromisoformat(expected).astimezone()


@pytest.mark.parametrize(
    "text",
    [
        1700000000,
        1700000000.0,
        "1700000000000",
        "1700000000000000",
        "2023-11-14T22:13:20Z",
        "Wed, 15 Nov 2023 07:13:20 +0900",
    ],
)
def test_file_dates_that_name_an_instant(text):
    assert parse_date(text) == datetime(2023, 11, 14, 22, 13, 20, tzinfo=UTC)


def test_day_and_month_are_never_guessed():
    with pytest.raises(UserError) as refusal:
        parse_date("01/02/2024")
    assert refusal.value.code == "dates.ambiguous"
    assert parse_date("01/02/2024", day_first=True).month == 2
    assert parse_date("01/02/2024", day_first=False).month == 1


@pytest.mark.parametrize(
    "text", ["", "soon", "yesterday", "2024-02-30", "13/13/2024", "42", float("nan"), "9" * 500]
)
def test_what_is_not_a_date_is_refused(text):
    with pytest.raises(UserError) as refusal:
        parse_date(text)
    assert refusal.value.code == "dates.unreadable"
