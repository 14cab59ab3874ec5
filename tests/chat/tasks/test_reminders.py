"""Reminders: reading their time, ringing once, and reaching the prompt, exports and erase."""

import json
from datetime import UTC, datetime, timedelta, timezone

import pytest

from bicameral.base.errors import UserError
from bicameral.base.progress import finish
from bicameral.base.schedule import Repeat, Schedule
from bicameral.chat.tasks.commitments import users_commitments
from bicameral.chat.tasks.reminders import due_time
from bicameral.memory.tasks import TaskStatus
from tests.support.fakes import QuickProfile
from tests.support.talk import say
from tests.transfer.samples import bring_in

NOW = datetime(2026, 3, 10, 12, tzinfo=UTC)  # a Tuesday
DAILY, WEEKLY = "FREQ=DAILY", "FREQ=WEEKLY"


def read(message):
    return [
        (text, f"{when.first:%m-%d %H:%M} {when.repeat or ''}".strip() if when else None)
        for text, when, status in users_commitments(message, NOW)
        if status == TaskStatus.OPEN
    ]


@pytest.mark.parametrize(
    ("message", "text", "when"),
    [
        ("remind me friday at 9 to call the garage", "Call the garage", "03-13 09:00"),
        ("Can you remind me to call mum on Friday at 5?", "Call mum", "03-13 17:00"),
        ("remnd me tmrw 730am to move the car pls", "Move the car", "03-11 07:30"),
        ("remind me in 20 min to take the bread out", "Take the bread out", "03-10 12:20"),
        ("in an hour and a half remind me about the oven", "The oven", "03-10 13:30"),
        ("remind me at 9 to lock up", "Lock up", "03-10 21:00"),
        ("remind me tuesday at 9am to vote", "Vote", "03-17 09:00"),
        ("remind me sat to water the ferns", "Water the ferns", "03-14 09:00"),
        ("remind me tonight at 8 to pack for friday", "Pack for friday", "03-10 20:00"),
        ("remind me at 8pm that the call is at 10", "The call is at 10", "03-10 20:00"),
        ("remind me tomorrow to book for june 3", "Book for june 3", "03-11 09:00"),
        ("set a reminder for april 2 at noon: rent", "Rent", "04-02 12:00"),
        ("remind me to turn the heating on tomorrow", "Turn the heating on", "03-11 09:00"),
        ("remind me tomorrow to look at 3 flats", "Look at 3 flats", "03-11 09:00"),
        ("remind me 3/15 to file", "File", "03-15 09:00"),
        ("remind me march 20 to post it", "Post it", "03-20 09:00"),
        ("remind me may 4 at 8am about the fair", "The fair", "05-04 08:00"),
        ("wake me at 6", "Wake me at 6", "03-11 06:00"),
        ("dentist friday at 3, remind me", "Dentist", "03-13 15:00"),
        ("Vet tomorrow at 3. Remind me an hour before", "Vet tomorrow at 3", "03-11 14:00"),
        ("remind me to stretch every morning", "Stretch", f"03-11 09:00 {DAILY}"),
        ("remind me every mon and thu 7pm bins", "Bins", f"03-12 19:00 {WEEKLY};BYDAY=MO,TH"),
        ("remind me on the 1st of every month to pay", "Pay", "04-01 09:00 FREQ=MONTHLY"),
        ("remind me every 2 hours to drink", "Drink", "03-10 14:00 FREQ=HOURLY;INTERVAL=2"),
        ("remind me friday to send the weekly report", "Send the weekly report", "03-13 09:00"),
        ("금요일 9시에 정비소 전화하라고 알려줘", "정비소 전화", "03-13 09:00"),
        ("낼 오후 3시반에 택배 리마인드 해줘", "택배", "03-11 15:30"),
        ("30분 뒤에 빨래 꺼내라고 알려줘", "빨래 꺼내라고", "03-10 12:30"),
        ("회의 있다고 내일 열한시에 알려줘요", "회의 있다고", "03-11 11:00"),
        ("매일 아침 8시에 약 먹으라고 알려줘", "약 먹으라고", f"03-11 08:00 {DAILY}"),
        ("매주 월수금 저녁 7시 운동 알림 설정해줘", "운동", f"03-11 19:00 {WEEKLY};BYDAY=MO,WE,FR"),
        ("매달 25일에 월세 잊지 않게 알려줘", "월세", "03-25 09:00 FREQ=MONTHLY"),
    ],
)
def test_a_request_gives_its_subject_and_time(message, text, when):
    assert read(message) == [(text, when)]


@pytest.mark.parametrize(
    "message",
    [
        "Remind me to ....",
        "remind me what I said on friday",
        "remind me about what we planned for tomorrow",
        "don't remind me about monday",
        "fridays remind me of my school days",
        "how do I set a reminder for tomorrow on android",
        "remind me on february 30 to dance",
        "I need to leave at 5",
        "내일 날씨 알려줘",
        "내일 춥다고 하던데 옷차림 알려줘",
        "내일 볼 만한 영화 재밌는 거 알려줘",
        "내일 3시에 뭐 하라고 했는지 알려줘",
        "```\nremind me at 9 to test\n```",
    ],
)
def test_other_talk_sets_no_reminder(message):
    assert read(message) == []


@pytest.mark.parametrize(
    "message",
    ["remind me at 8am and 8pm every day: pills", "매일 아침 8시랑 저녁 8시에 약 알림 줘"],
)
def test_two_times_of_day_give_two_reminders(message):
    assert [when for _, when in read(message)] == [f"03-11 08:00 {DAILY}", f"03-10 20:00 {DAILY}"]


def new(profile):
    return [due.task.text for due in profile.tasks.ring() if due.is_new]


def test_it_rings_once_then_after_a_snooze_and_not_when_done(quick, clock):
    say(quick, "remind me at 3pm to call the garage")
    assert quick.tasks.ring() == []
    clock.advance(hours=3)
    assert (new(quick), new(quick)) == (["Call the garage"], [])
    (due,) = quick.tasks.ring()
    assert not due.is_missed and not due.is_private
    quick.tasks.snooze(due.task, timedelta(minutes=10))
    assert quick.tasks.ring() == []
    clock.advance(minutes=10)
    assert new(quick) == ["Call the garage"]
    quick.tasks.finish(due.task)
    assert quick.tasks.ring() == []


def test_a_repeat_that_was_missed_for_weeks_rings_once_and_goes_on(quick, clock):
    quick.tasks.add("Hide the secret every day at 9am")
    clock.advance(days=20)
    (due,) = quick.tasks.ring()
    assert (f"{due.at:%m-%d %H}", due.is_missed, due.is_private) == ("03-30 09", True, True)
    quick.tasks.finish(due.task)
    assert quick.tasks.ring() == []
    assert f"{due_time(quick.tasks.all()[0], clock):%m-%d %H}" == "03-31 09"


@pytest.mark.parametrize("shift", [-9, -1, 1, 9])
def test_a_change_of_zone_neither_loses_nor_doubles_one(quick, clock, shift):
    quick.tasks.add("remind me every day at 2:30am to stir")
    quick.tasks.add("remind me in 15 hours to rest")
    rung = []
    for hour in range(50):
        clock.advance(hours=1)
        if hour == (14 if shift < 0 else 13):  # just after it rang, or just before
            clock.moment = clock.moment.astimezone(timezone(timedelta(hours=shift)))
        rung += new(quick)
    assert sorted(rung) == ["Rest", "Stir", "Stir"]


def test_a_clock_that_was_a_year_ahead_silences_no_repeat(quick, clock):
    quick.tasks.add("Stir every day at 9am")
    clock.advance(days=365)
    quick.tasks.finish(quick.tasks.ring()[0].task)
    clock.advance(days=-364)
    assert new(quick) == ["Stir every day at 9am"]


def test_the_31st_falls_on_the_last_day_of_a_short_month():
    first = datetime.fromisoformat("2026-01-31T09:00")
    times = Repeat("month").times(first, first)
    assert [next(times).day for _ in range(4)] == [31, 28, 31, 30]


def test_a_resend_replaces_a_reminder_and_regenerating_keeps_it(quick, clock):
    turn = say(quick, "remind me in 2 hours to call the garage")
    clock.advance(hours=1)
    turn = say(quick, turn.text, replaces=turn.id)
    assert [task.due[11:16] for task in quick.tasks.all()] == ["14:00"]
    say(quick, "remind me at 5pm to call the garage", replaces=turn.id)
    assert [task.due[11:16] for task in quick.tasks.all()] == ["17:00"]


def test_a_private_resend_silences_the_safe_reminder_without_writing_to_safe(quick, clock):
    turn = say(quick, "remind me at 2pm to call the garage")
    clock.advance(minutes=1)
    say(quick, "remind me at 3pm to buy stamps")
    in_safe = quick.safe.tasks.with_status(TaskStatus.OPEN)
    say(quick, "remind me at 5pm to call the garage about the secret", replaces=turn.id)
    clock.advance(hours=6)
    assert quick.safe.tasks.with_status(TaskStatus.OPEN) == in_safe
    assert [due.at.hour for due in quick.tasks.ring()] == [17, 15]
    (old,) = (task for task in quick.tasks.all() if task.status == TaskStatus.PROPOSED)
    quick.tasks.set_status(old, TaskStatus.OPEN)
    assert [due.at.hour for due in quick.tasks.ring()] == [17, 15, 14]


def test_a_day_s_items_are_given_to_a_question_about_it_and_to_no_other(quick, clock):
    def given(question):
        context = quick.chat.context_of(say(quick, question, question))
        return [part.text for part in context.of_kind("task")]

    say(quick, "remind me friday at 9 to call the garage")
    say(quick, "remind me saturday to buy stamps")
    say(quick, "remind me friday at 8 to hide the secret", "private")
    clock.advance(days=2, hours=19)
    (line,) = given("anything happening today?")
    assert "due today, 2026-03-13 09:00" in line and line.endswith("Call the garage")
    assert given("Who wrote Emma?") == []
    assert len(given("list my reminders")) == 2


def test_export_import_move_and_erase_carry_the_time(quick, clock, tmp_path):
    turn = say(quick, "remind me every day at 3pm to water the daily ferns")
    clock.advance(days=1, hours=4)
    quick.tasks.finish(quick.tasks.ring()[0].task)
    quick.tasks.snooze(quick.tasks.all()[0], timedelta(hours=1))

    def times(profile):
        return [(t.schedule, t.done_through, t.snoozed_until) for t in profile.tasks.all()]

    before = times(quick)
    assert before[0][0] == Schedule.parse("2026-03-10T15:00", DAILY) and all(before[0])
    path = finish(quick.exporter.run(tmp_path / "all.jsonl")).path
    with QuickProfile(tmp_path / "other", clock) as other:
        bring_in(other, path)
        assert times(other) == before
    (line,) = (line for line in path.read_text().splitlines() if '"type": "task"' in line)
    path.write_text(json.dumps(json.loads(line) | {"repeat": "FREQ=DAILY;INTERVAL=0"}))
    with QuickProfile(tmp_path / "third", clock) as other, pytest.raises(UserError, match="repeat"):
        bring_in(other, path)
    quick.privacy.move_turns_to_spicy([turn.id])
    assert times(quick) == before and quick.tasks.all()[0].hemisphere == "spicy"
    quick.privacy.erase_phrases(["daily"])
    assert times(quick) == before
    quick.privacy.erase_conversation("talk")
    assert times(quick) == []
