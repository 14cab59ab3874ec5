"""Ask the cloud without my details."""

import json
from threading import Event

import pytest
from typer.testing import CliRunner

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.draft import SendOnce
from bicameral.chat.private_turns.general_question import GeneralQuestions
from bicameral.cli.app import build
from bicameral.memory.tasks import TaskStatus
from bicameral.memory.wall_rules import RuleKind
from tests.conftest import PASSPHRASE
from tests.support.provider import LoopbackProvider
from tests.support.talk import say


@pytest.fixture
def questions(quick):
    return GeneralQuestions(quick.chat.full_view("talk"), quick.local_model)


@pytest.mark.parametrize(
    ("typed", "general"),
    [
        (
            "Can Dr Okafor tell Monzo? Monzo pays me £52,000.",
            "Can Dr [name 1] tell [name 2]? [name 2] pays me [number 1].",
        ),
        ("callum owes me (2300) since 3 weeks", "[detail 1] owes me ([number 1]) since 3 weeks"),
        ("reply to ines@example.org or @ines_k?", "reply to [contact 1] or [contact 2]?"),
        ("is card 4111 1111 1111 1111 safe", "is card [number 1] safe"),
        ("🙂 월세 65만원을 못 냈어", "🙂 월세 [number 1]만원을 못 냈어"),
        ("how do i ask for a raise", "how do i ask for a raise"),
    ],
)
def test_names_and_details_are_replaced(questions, typed, general):
    assert questions.general_form(typed).text == general


def test_ordinary_words_are_marked_when_memory_or_the_user_knows_better(quick, questions):
    typed = "should i tell frank about project falcon"
    assert questions.general_form(typed).text == typed
    quick.intake.remember("My boss is Frank Moss.", hemisphere=Hemisphere.SPICY)
    quick.router.rules.add(RuleKind.WORD, "Project Falcon")
    assert questions.general_form(typed).text == "should i tell [name 1] about [detail 1]"
    assert "falcon" in questions.general_form(typed, kept={"project falcon"}).text


def test_a_credential_that_is_left_in_is_warned_of_and_a_long_text_refused(questions):
    typed = "is my password hunter2x9! strong"
    assert questions.general_form(typed).warning is None
    assert questions.general_form(typed, kept={"hunter2x9"}).warning
    with pytest.raises(UserError, match="shorten it"):
        questions.general_form("a" * 8001)


def test_only_a_capable_model_drafts_and_only_in_private(quick, questions):
    model = quick.local_model
    say(quick, "I take sertraline.", private=True)
    turn = say(quick, "Can I drink on it?", private=True)
    assert questions.draft(turn, Event()) == turn.text and len(model.requests) == 2

    model.capable = True
    model.script.extend(["Is alcohol safe with sertraline?\n", ""])
    assert questions.draft(turn, Event()) == "Is alcohol safe with sertraline?"
    assert model.requests[-1].hemisphere is Hemisphere.SPICY
    assert "I take sertraline." in model.requests[-1].messages[0].text
    assert questions.draft(turn, Event()) == turn.text


def test_no_memory_or_task_is_made_of_a_general_question(quick):
    with LoopbackProvider() as cloud:
        cloud.install(quick.providers)
        say(quick, "I live in [name 1]. I need to call my lender.", once=SendOnce.BARE)
    assert list(quick.spicy.memories.all()) == []
    assert quick.spicy.tasks.with_status(TaskStatus.PROPOSED) == []


def test_the_command_sends_only_when_told_and_exactly_what_it_showed(quick, monkeypatch):
    monkeypatch.setenv("BICAMERAL_PROFILE", str(quick.folder))
    monkeypatch.setenv("BICAMERAL_MODELS", str(quick.library.folder))
    monkeypatch.setenv("BICAMERAL_PASSPHRASE", PASSPHRASE)

    def run(*arguments):
        command = ["ask-cloud", *arguments, "--conversation", "debts", "--json"]
        result = CliRunner().invoke(build(serve_mcp=None), command)
        return json.loads(result.stdout) if result.stdout else result.exception

    with LoopbackProvider() as cloud:
        cloud.install(quick.providers)
        assert run().code == "cli.nothing_to_ask"
        conversation = quick.conversations.labelled("debts")
        say(quick, "Can Quarnby sue me for 900?", conversation, private=True)
        shown, before = run(), quick.safe.db.version()
        assert (shown["removed"], cloud.bodies) == (["Quarnby", "900"], [])
        assert run("--send").code == "cli.send_needs_text"
        answer = run(shown["question"], "--send")
        assert cloud.bodies == [shown["request"]]
    assert quick.safe.db.version() == before
    say(quick, "So what do I do?", conversation)
    assert answer["reply"] in [message.text for message in quick.local_model.requests[-1].messages]
