import pytest

from bicameral.chat.replies.reply import MOST_ROUNDS, MOST_TOOL_CALLS
from bicameral.memory.archive.turns import Attachment
from bicameral.memory.tasks import TaskStatus
from bicameral.models.interface import ToolCall
from tests.support.provider import LoopbackProvider, Reply
from tests.support.talk import say


def use(profile, message, name, arguments, **options):
    profile.local_model.supports_tools = True
    profile.local_model.script.append([ToolCall("call", name, arguments)])
    (used,) = say(profile, message, **options).tool_uses
    return used


@pytest.mark.parametrize("protocol", ["anthropic", "openai"])
def test_a_cloud_search_sees_safe_alone(quick, protocol):
    quick.intake.remember("My bike is a red Brompton.")
    quick.intake.remember("My secret bike is a stolen Bianchi.")
    with LoopbackProvider() as server:
        server.install(quick.providers, protocol)
        server.script(Reply("", tool_calls=[("search_memory", {"query": "bike"})]), "A Brompton.")
        turn = say(quick, "Look it up.")
    assert "Brompton" not in server.bodies[0]
    assert "Brompton" in server.bodies[1]
    assert "Bianchi" not in server.bodies[1]
    assert (turn.reply, turn.tool_uses[0].name) == ("A Brompton.", "search_memory")


def test_remember_keeps_only_the_users_own_words(quick):
    attached = (Attachment("a.txt", "The locker code is 9999."),)
    for text in ("The locker code is 9999.", "The user owns a yacht."):
        refused = use(quick, "Read this.", "remember", {"text": text}, attachments=attached)
        assert refused.result.startswith("Refused")
    assert quick.safe.memories.count() == 0
    use(
        quick, "Water boils sooner in La Paz.", "remember", {"text": "Water boils sooner in La Paz"}
    )
    assert [m.text for m in quick.safe.memories.all()] == ["Water boils sooner in La Paz."]


def test_a_fact_is_corrected_only_to_what_the_user_said(quick):
    quick.intake.remember("I live in Porto.")
    message = "Where do I live? It should be Braga."
    wrong = {"memory": "m1", "wrong": "Porto"}
    assert "Refused" in use(quick, message, "correct_fact", wrong | {"value": "Oslo"}).result
    use(quick, message, "correct_fact", wrong | {"value": "Braga"})
    assert [fact.value for fact in quick.safe.facts.all()] == ["Braga"]


def test_forgetting_waits_for_the_user(quick):
    memory = quick.intake.remember("My bike is a red Brompton.")
    assert use(quick, "Forget my red bike.", "forget", {"memory": "m1"}).forget == memory.id
    assert quick.safe.memories.count() >= 1
    assert quick.intake.find(memory.id).status == "active"


def test_tasks_are_added_listed_and_finished(quick):
    assert "Refused" in use(quick, "Hello.", "add_task", {"text": "Wire money abroad"}).result
    use(quick, "Put water the ferns on my list.", "add_task", {"text": "Water the ferns"})
    assert "Water the ferns" in use(quick, "What is open?", "list_tasks", {}).result
    use(quick, "Done.", "finish_task", {"task": "t1"})
    assert [task.status for task in quick.tasks.all()] == [TaskStatus.DONE]


def test_a_private_turn_cannot_finish_a_safe_task(quick):
    quick.tasks.add("Water the ferns")
    before = quick.safe.db.version()
    assert "Refused" in use(quick, "Done.", "finish_task", {"task": "t1"}, private=True).result
    assert quick.safe.db.version() == before


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("_keep", {}),
        ("search_memory", {}),
        ("search_memory", {"query": 3}),
        ("forget", {"memory": "m9"}),
    ],
)
def test_a_malformed_call_is_refused_and_the_chat_goes_on(quick, name, arguments):
    assert use(quick, "Hello.", name, arguments).result.startswith("Refused")
    assert quick.safe.turns.last("talk").reply == "Noted."


def test_calls_are_bounded(quick):
    model = quick.local_model
    model.supports_tools, model.context_tokens = True, 32_000
    model.default = [ToolCall(str(number), "list_tasks", {}) for number in range(3)]
    turn = say(quick, "Hello.")
    assert (len(turn.tool_uses), len(model.requests)) == (MOST_TOOL_CALLS, MOST_ROUNDS)
