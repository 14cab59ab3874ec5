"""`settings` and `always-private`: what the window's Settings dialog offers."""

from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.settings import Setting
from bicameral.cli.console import JsonFlag, emit, open_profile, open_to_route, printable, tell
from bicameral.cli.held_back import line_for

if TYPE_CHECKING:
    from bicameral.memory.wall_rules import Rule

NO_SETTING = Phrase("cli.no_setting", "There is no setting {key}; `bicameral settings` lists them.")
BAD_VALUE = Phrase("cli.bad_value", "{key} cannot be {value}; it takes {allowed}.")
NO_ENTRY = Phrase(
    "cli.no_entry", "No entry has the id {id}; `bicameral always-private list` shows them."
)

_SWITCH = {"on": True, "true": True, "off": False, "false": False}

app = typer.Typer()
entries = typer.Typer(help="Words, names and topics that always stay local.", no_args_is_help=True)
app.add_typer(entries, name="always-private")


@app.command()
def settings(
    context: typer.Context,
    key: Annotated[str | None, typer.Argument(help="One setting.")] = None,
    value: Annotated[str | None, typer.Argument(help="Its new value.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """List the settings, explain one, or change one."""
    chosen = [setting for setting in _offered() if key in (None, setting.key)]
    if not chosen:
        raise UserError(NO_SETTING(key=str(key)))
    with open_profile(context) as profile:
        for setting in chosen:
            assert setting.label
            if value is not None:
                profile.settings.set(setting, _parsed(setting, value))
            current = profile.settings.get(setting)
            label, explanation = str(setting.label()), str(setting.help()) if setting.help else ""
            record = {"key": setting.key, "value": current, "default": setting.default}
            line = f"{setting.key:26}  {_written(current):8}  {label}"
            if key and value is None:
                line += f"\n{explanation} It takes {_allowed(setting)}."
            emit(record | {"label": label, "help": explanation}, as_json, line)


def _offered() -> list[Setting[Any]]:
    from bicameral.chat import settings as chat
    from bicameral.dream import settings as dream
    from bicameral.egress import settings as egress
    from bicameral.intake import settings as intake
    from bicameral.models import settings as models
    from bicameral.transfer.backup import settings as backup
    from bicameral.wall import settings as wall

    modules = (wall, egress, chat, models, intake, dream, backup)
    values = (value for module in modules for value in vars(module).values())
    return [value for value in values if isinstance(value, Setting) and value.label]


def _parsed(setting: Setting[Any], written: str) -> Any:
    value: Any = written
    if isinstance(setting.default, bool):
        value = _SWITCH.get(written.lower())
    elif isinstance(setting.default, int):
        with suppress(ValueError):
            value = int(written)
    if not setting.accepts(value):
        raise UserError(BAD_VALUE(key=setting.key, value=written, allowed=_allowed(setting)))
    return value


def _written(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def _allowed(setting: Setting[Any]) -> str:
    if setting.choices:
        return "|".join(_written(choice) for choice, _ in setting.choices)
    if setting.bounds:
        return "{}..{}".format(*setting.bounds)
    return {bool: "on|off", int: "NUMBER"}.get(type(setting.default), "TEXT")


@entries.command("list")
def list_entries(context: typer.Context, as_json: JsonFlag = False) -> None:
    """List the entries, and the corrections that you made to the router."""
    with open_profile(context) as profile:
        for rule in profile.router.rules.all():
            _print(rule, as_json)


@entries.command()
def add(
    context: typer.Context,
    kind: Literal["word", "name", "topic"],
    text: str,
    as_json: JsonFlag = False,
) -> None:
    """Add an entry. What holds it in safe stops being sent, and is listed."""
    from bicameral.memory.wall_rules import RuleKind

    with open_to_route(context) as profile:
        rule = profile.held_back.add_entry(RuleKind(kind), text)
        held = profile.held_back.matching(rule)
    _print(rule, as_json, matching_in_safe=[item.id for item in held])
    if held:
        tell("These are no longer sent; `bicameral held-back move` takes them to spicy:")
        for item in held:
            tell(printable(line_for(item)))


@entries.command()
def remove(context: typer.Context, id: str, as_json: JsonFlag = False) -> None:
    """Remove an entry or a correction."""
    with open_profile(context) as profile:
        if id not in {rule.id for rule in profile.router.rules.all()}:
            raise UserError(NO_ENTRY(id=id))
        profile.held_back.remove_entry(id)
    emit({"removed": id}, as_json, f"Removed {id}.")


def _print(rule: "Rule", as_json: bool, **more: object) -> None:
    record = {"id": rule.id, "kind": rule.kind, "text": rule.text}
    emit(record | more, as_json, f"{rule.id}  {rule.kind:8}  {rule.text}")
