"""`bicameral provider`: the cloud models that answer safe turns."""

import os
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.cli.console import JsonFlag, Record, emit, open_profile, tell
from bicameral.egress.settings import LOCAL_ONLY

if TYPE_CHECKING:
    from bicameral.models.providers.config import Provider

NO_VARIABLE = Phrase(
    "provider.no_variable",
    "The environment variable named by --key-env is empty or not set; put the key in it.",
)

group = typer.Typer(help="Cloud providers, which answer safe turns.", no_args_is_help=True)
app = typer.Typer()
app.add_typer(group, name="provider")

Name = Annotated[str, typer.Argument(metavar="NAME", help="Your name for the provider.")]


@group.command()
def add(
    context: typer.Context,
    name: Name,
    protocol: Annotated[
        Literal["anthropic", "openai", "responses"],
        typer.Option(help="What the server speaks. OpenAI itself always gets responses."),
    ],
    url: Annotated[str, typer.Option(help="The base address, as the vendor's SDK takes it.")],
    model: Annotated[str, typer.Option(metavar="ID", help="The model to ask.")],
    key_env: Annotated[
        str | None, typer.Option(metavar="VAR", help="The environment variable holding the key.")
    ] = None,
    context_tokens: Annotated[
        int | None,
        typer.Option(
            "--context",
            metavar="TOKENS",
            min=1,
            help="The size of the model's context window.",
        ),
    ] = None,
    allow_plain_http: Annotated[
        bool,
        typer.Option(
            "--allow-plain-http", help="Accept http:// to another machine, readable on the way."
        ),
    ] = False,
    workspace_id: Annotated[
        str, typer.Option(metavar="ID", help="For an Anthropic key that belongs to no workspace.")
    ] = "",
    as_json: JsonFlag = False,
) -> None:
    """Store a provider and its key, and make it the default. Sends nothing."""
    key = None if key_env is None else os.environ.get(key_env, "").strip()
    if key == "":
        raise UserError(NO_VARIABLE())  # not naming it: people paste the key itself here
    with open_profile(context) as profile:
        provider = profile.providers.add(
            name,
            protocol,
            url,
            model,
            key=key,
            context_tokens=context_tokens,
            allow_plain_http=allow_plain_http,
            workspace=workspace_id,
        )
        if profile.settings.get(LOCAL_ONLY):
            tell("Local only is on, so it waits for `bicameral settings egress.local_only off`.")
    emit(_record(provider, True), as_json, f"{provider.name} is now the default for safe turns.")


@group.command("list")
def list_providers(context: typer.Context, as_json: JsonFlag = False) -> None:
    """List the providers, with what is switched off for each; * marks the default."""
    with open_profile(context) as profile:
        default = profile.providers.default()
        for provider in profile.providers.all():
            mark = "*" if provider == default else " "
            line = f"{mark} {provider.name}  {provider.model}  {provider.url} ({provider.protocol})"
            record = _record(provider, provider == default)
            emit(record, as_json, "\n    ".join([line, *record["switched_off"]]))


@group.command()
def use(context: typer.Context, name: Name, as_json: JsonFlag = False) -> None:
    """Make a provider the default; `local` leaves safe turns to the local model."""
    with open_profile(context) as profile:
        profile.providers.set_default(None if name == "local" else name)
    emit({"default": name}, as_json, f"{name} is now the default for safe turns.")


@group.command()
def remove(context: typer.Context, name: Name, as_json: JsonFlag = False) -> None:
    """Forget a provider and its key. Its requests stay in the ledger."""
    with open_profile(context) as profile:
        profile.providers.remove(name)
    emit({"removed": name}, as_json, f"Removed {name} and its key.")


@group.command()
def models(context: typer.Context, name: Name, as_json: JsonFlag = False) -> None:
    """Ask a provider which models it has."""
    with open_profile(context) as profile:
        for model in profile.providers.list_models(name):
            sizes = {"context": model.context_tokens, "longest_reply": model.reply_tokens}
            emit({"id": model.id, **sizes, "images": model.takes_images}, as_json, model.id)


@group.command("try-again")
def try_again(context: typer.Context, name: Name, as_json: JsonFlag = False) -> None:
    """Switch on again what a provider once refused, such as the memory tools."""
    with open_profile(context) as profile:
        profile.providers.try_again(name)
    emit({"name": name, "switched_off": []}, as_json, f"The next request to {name} tries it all.")


@group.command("test")
def try_provider(context: typer.Context, name: Name, as_json: JsonFlag = False) -> None:
    """Send "Hi" to check the address, the key and the model."""
    with open_profile(context) as profile:
        profile.providers.test_key(name)
    emit({"name": name, "works": True}, as_json, f"{name} works.")


def _record(provider: "Provider", default: bool) -> Record:
    from bicameral.models.providers.switched_off import switched_off

    return {
        "name": provider.name,
        "protocol": provider.protocol,
        "url": provider.url,
        "model": provider.model,
        "context": provider.context_tokens,
        "default": default,
        "speaks": provider.speaks,
        "switched_off": [str(line) for line in switched_off(provider)],
    }
