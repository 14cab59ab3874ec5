"""The tools, as models are told of them."""

from bicameral.models.interface import ToolSpec


def _spec(name: str, description: str, **parameters: str) -> ToolSpec:
    properties = {key: {"type": "string", "description": text} for key, text in parameters.items()}
    schema = {"type": "object", "properties": properties, "required": list(parameters)}
    return ToolSpec(name, description, schema)


_READING = (
    _spec("search_memory", "Search what you remember of the user.", query="A question or words"),
    _spec("open_receipt", "Read the original words behind a memory.", memory="A handle like m1"),
    _spec("list_tasks", "List the open tasks."),
)
_WRITING = (
    _spec(
        "remember",
        "Keep something the user said. Statements are kept anyway; use this when asked,"
        " or to give a short answer a wording that stands alone.",
        text="What the user said, as I, adding nothing",
    ),
    _spec(
        "correct_fact",
        "Correct a fact that the user just said is wrong.",
        memory="A handle like m1",
        wrong="The wrong value in that memory",
        value="The right value, in the user's words",
    ),
    _spec("add_task", "Add a task that the user asked for.", text="The task, in the user's words"),
    _spec("finish_task", "Mark a task done.", task="A handle like t1"),
    _spec("forget", "Ask the user to confirm forgetting a memory.", memory="A handle like m1"),
)


def tool_specs(*, may_write: bool) -> tuple[ToolSpec, ...]:
    return _READING + _WRITING if may_write else _READING
