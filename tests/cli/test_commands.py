"""The public contract of the command line, through the real program."""

from tests.support.provider import LoopbackProvider
from tests.support.talk import command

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


def test_route_stores_nothing(tmp_path):
    folder = tmp_path / "profile"
    lines = [{"text": "My card is 4111 1111 1111 1111"}, {"text": "I live in Porto."}]
    routes = command(folder, "route", "-", "--json", lines=lines).records
    assert [route["hemisphere"] for route in routes] == ["spicy", "safe"]
    assert command(folder, "memories").stdout == ""


def test_failures_are_one_sentence_and_wrong_usage_is_two(tmp_path):
    failed = command(tmp_path / "profile", "delete", "nothing")
    assert failed.returncode == 1
    assert failed.stderr.splitlines()[-1] == "There is no memory with the id nothing."
    assert "Traceback" not in failed.stderr
    assert command(tmp_path / "profile", "recall").returncode == 2
    assert command(tmp_path / "profile", "--no-such-option").returncode == 2
