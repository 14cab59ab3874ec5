"""The public contract of the command line, through the real program."""

import json
import subprocess
import sys

import pytest
import typer

from bicameral.cli.console import for_each_input
from tests.support.provider import LoopbackProvider
from tests.support.talk import command, command_environment

MEMORY_FIELDS = {"id", "text", "hemisphere", "kind", "category", "importance", "at", "author"}


def test_remember_recall_edit_and_delete(tmp_path):
    folder = tmp_path / "profile"
    lines = [
        {"text": "My sister's name is Mina.", "at": "2024-03-01T09:30:00+09:00", "ref": "D1:1"},
        "not json",
        {"text": "x", "at": "yesterday"},
        {"text": 3},
        '{"text": "\\ud800"}',
        {"text": "I was diagnosed with diabetes last week."},
    ]
    stored = command(folder, "remember", "-", "--json", lines=lines)
    assert stored.returncode == 1
    assert ["error" in record for record in stored.records] == [
        False,
        True,
        True,
        True,
        True,
        False,
    ]
    sister, *_, illness = stored.records
    assert sister.keys() >= MEMORY_FIELDS | {"consolidated", "ref"}
    assert (sister["at"], sister["ref"]) == ("2024-03-01T09:30:00+09:00", "D1:1")
    assert (sister["hemisphere"], illness["hemisphere"]) == ("safe", "spicy")

    (both,) = command(folder, "recall", "What illness do I have?", "--json").records
    assert [memory["id"] for memory in both["memories"]] == [illness["id"], sister["id"]]
    (safe,) = command(folder, "recall", "illness", "--safe-only", "--json").records
    assert [memory["id"] for memory in safe["memories"]] == [sister["id"]]

    assert command(folder, "edit", sister["id"], "My sister's name is Nora.").returncode == 0
    assert command(folder, "delete", illness["id"]).returncode == 0
    (left,) = command(folder, "memories", "--json").records
    assert left["text"] == "My sister's name is Nora."


def test_chat_continues_a_label_and_routes_each_line(tmp_path):
    folder = tmp_path / "profile"
    lines = [
        {"text": "Suggest a pasta dish.", "conversation": "a"},
        {"text": "And a dessert?", "conversation": "a"},
        {"text": "The word is glorbnax.", "conversation": "a", "private": True},
        {"text": "What is the capital of Peru?"},
    ]
    with LoopbackProvider() as server:
        options = ("--protocol", "openai", "--url", server.url(), "--model", "m")
        assert command(folder, "provider", "add", "cloud", *options).returncode == 0
        answers = command(folder, "chat", "-", "--max-tokens", 8, "--json", lines=lines).records
    assert [answer["answered_by"] for answer in answers] == ["cloud", "cloud", "local", "cloud"]
    assert all(answer["reason"] and answer["reply"] for answer in answers)
    assert ["pasta" in body for body in server.bodies] == [True, True, False]
    sent = command(folder, "ledger", "list", "--json").records
    assert [request["body"] for request in sent] == server.bodies


def test_chat_sends_a_private_line_only_when_told_to(tmp_path):
    folder, worry = tmp_path / "profile", "I was diagnosed with lupus last month."
    lines = [
        {"text": worry, "conversation": "a", "send_once": True},
        {"text": "Suggest a glorbnax salad.", "conversation": "a"},
        {"text": "Suggest a pasta dish.", "conversation": "a", "back_to_safe": True},
        {"text": "My salary is 52,000 a year.", "conversation": "b", "not_private": True},
    ]
    with LoopbackProvider() as server:
        options = ("--protocol", "openai", "--url", server.url(), "--model", "m")
        assert command(folder, "provider", "add", "cloud", *options).returncode == 0
        answers = command(folder, "chat", "-", "--max-tokens", 8, "--json", lines=lines).records
    assert [answer["answered_by"] for answer in answers] == ["cloud", "local", "cloud", "cloud"]
    assert ["lupus" in body for body in server.bodies] == [True, False, False]
    assert "glorbnax" not in "".join(server.bodies)


def test_route_answers_each_line_before_the_next_and_stores_nothing(tmp_path):
    folder = tmp_path / "profile"
    with subprocess.Popen(
        [sys.executable, "-m", "bicameral", "route", "-", "--json"],
        env=command_environment(folder),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        for text, hemisphere in (("My card is 4111 1111 1111 1111", "spicy"), ("Hello", "safe")):
            print(json.dumps({"text": text}), file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["hemisphere"] == hemisphere
    assert process.returncode == 0
    assert command(folder, "memories").stdout == ""


def test_an_export_can_be_piped_to_remember(tmp_path):
    first, second, file = tmp_path / "first", tmp_path / "second", tmp_path / "export.jsonl"
    lines = [{"text": "I keep bees.\u2028Two hives.", "ref": "a"}, {"text": "Tea", "private": True}]
    stored = command(first, "remember", "-", lines=lines).records
    (entry,) = command(first, "always-private", "add", "word", "bees", "--json").records
    assert entry["matching_in_safe"] == [stored[0]["id"]]
    command(first, "export", file, "--include-spicy")

    piped = command(second, "remember", "-", lines=file.read_text("utf-8").splitlines())
    assert piped.returncode == 0
    *copies, skipped = piped.records
    assert skipped == {"skipped": "privacy_rule"}
    for name in ("text", "hemisphere", "at", "ref"):
        assert [copy[name] for copy in copies] == [memory[name] for memory in stored]


def test_a_reminder_is_added_moved_and_finished(tmp_path):
    def tasks(*arguments):
        return command(tmp_path / "profile", "tasks", *arguments, "--json").records[0]

    task = tasks("add", "remind me tomorrow at 9 to call the garage")
    assert (task["text"], task["due"][11:]) == ("Call the garage", "09:00:00")
    moved = tasks("move", task["id"], "every monday at 8")
    assert moved["repeat"] == "FREQ=WEEKLY;BYDAY=MO"
    assert tasks("done", task["id"])["due"] > moved["due"]


def test_a_setting_is_checked_and_kept(tmp_path):
    folder = tmp_path / "profile"
    refused = command(folder, "settings", "egress.local_only", "maybe")
    assert (refused.returncode, "on|off" in refused.stderr) == (1, True)
    command(folder, "settings", "egress.local_only", "on")
    values = {s["key"]: s["value"] for s in command(folder, "settings", "--json").records}
    assert (values["egress.local_only"], values["wall.strictness"]) == (True, "balanced")


def test_a_bug_on_one_line_quotes_nothing_and_the_rest_go_on(tmp_path, monkeypatch, capsys):
    (tmp_path / "in").write_text('{"text": "my secret"}\n{"text": "7"}\n')
    with (tmp_path / "in").open() as given, pytest.raises(typer.Exit):
        monkeypatch.setattr(sys, "stdin", given)
        for_each_input("-", True, lambda line: ({"number": int(line["text"])}, ""))
    failed, answered = map(json.loads, capsys.readouterr().out.splitlines())
    assert "ValueError" in failed["error"]
    assert "secret" not in failed["error"]
    assert answered == {"number": 7}


def test_failures_are_one_sentence_and_wrong_usage_is_two(tmp_path):
    failed = command(tmp_path / "profile", "delete", "nothing")
    assert failed.returncode == 1
    assert failed.stderr.splitlines()[-1] == "There is no memory with the id nothing."
    assert "Traceback" not in failed.stderr
    assert command(tmp_path / "profile", "recall").returncode == 2
    assert command(tmp_path / "profile", "--no-such-option").returncode == 2
