"""`bicameral setup`: the profile, its recovery code and the models."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.cli import console

if TYPE_CHECKING:
    from bicameral.models.library import ModelLibrary
    from bicameral.profile import Profile

app = typer.Typer()

ALTERNATIVES = Phrase(
    "cli.model_alternatives",
    "{cause} The profile and the embedder are ready. For a local model, run `bicameral setup` with "
    "one of these, the most suitable first: {choices}. `bicameral models` describes them, and "
    "lists the files that other apps have.",
)

ModelOption = Annotated[
    str | None,
    typer.Option(
        metavar="starter|compact|small|recommended|FILE",
        help="The local chat model. Default: the one in use, or else the recommended one.",
    ),
]
EmbedderOption = Annotated[
    str | None,
    typer.Option(metavar="NAME|FOLDER", help="Another sentence-transformers model, for recall."),
]


@app.command()
def setup(
    context: typer.Context,
    model: ModelOption = None,
    embedder: EmbedderOption = None,
    as_json: console.JsonFlag = False,
) -> None:
    """Create the profile, print its recovery code, and fetch the models that are missing."""
    from bicameral.models.files.catalog import CATALOG

    with _profile(context) as profile:
        _show_recovery_code(profile, as_json)
        library = profile.library
        if model is not None and model not in CATALOG:  # a wrong path fails before any download
            console.with_progress(library.fetch_chat_model(model))
        console.with_progress(library.fetch_embedder(embedder))
        _learn_embedder(profile)
        if model is None or model in CATALOG:
            selected = library.selected
            _fetch_or_offer(library, model or (selected.choice if selected else "recommended"))
        _describe_model(library)


@app.command()
def models(context: typer.Context, as_json: console.JsonFlag = False) -> None:
    """List the chat models: the catalog's, yours, and those that other apps have downloaded."""
    from bicameral.models.computer.machine import size_text
    from bicameral.models.status import chat_statuses

    with console.open_profile(context) as profile:
        for status in chat_statuses(profile.library, "en"):
            state = "in use" if status.in_use else "installed" if status.installed else "absent"
            record = {
                "model": status.choice,
                "title": status.title,
                "state": state,
                "found_in": status.found_in or None,
                "bytes": status.size,
                "ram_bytes": status.ram,
            }
            about = status.problem or status.summary or status.found_in or "Added by you."
            line = f"{status.title} ({state}, needs {size_text(status.ram)} of RAM): {about}"
            console.emit(record, as_json, f"{line}\n  --model {status.choice}")
        console.tell(profile.local_model.describe_backend())


@contextmanager
def _profile(context: typer.Context) -> Iterator["Profile"]:
    from bicameral.profile import Profile
    from bicameral.vault.vault import Vault

    folder = console.profile_folder(context)
    if Vault.exists(folder):
        with console.open_profile(context) as profile:
            yield profile
        return
    try:
        vault = Vault.create(folder, console.given_passphrase())
    except UserError as error:
        if "keyring" not in error.code or not sys.stdin.isatty():
            raise
        console.tell(error)
        passphrase = typer.prompt(
            "Choose a passphrase", hide_input=True, confirmation_prompt=True, err=True
        )
        vault = Vault.create(folder, passphrase)
    with Profile(vault) as profile:
        yield profile


def _show_recovery_code(profile: "Profile", as_json: bool) -> None:
    """Before the downloads, so that a failed one cannot hide it."""
    code = profile.vault.unconfirmed_recovery_code
    lines = [f"Profile: {profile.folder}"]
    if code:
        lines += [
            f"Recovery code: {code}",
            "Keep it away from this computer: if the key is lost, nothing else opens your memory.",
        ]
    console.emit({"profile": str(profile.folder), "recovery_code": code}, as_json, "\n".join(lines))
    may_ask = code and not as_json and sys.stdin.isatty() and sys.stdout.isatty()
    if may_ask and typer.confirm("Have you saved it? It will not be shown again", err=True):
        profile.vault.confirm_recovery_code()


def _learn_embedder(profile: "Profile") -> None:
    """Refit the router and index the memories, if this embedder is new to the profile."""
    console.with_progress(profile.learn_embedder())


def _fetch_or_offer(library: "ModelLibrary", choice: str) -> None:
    try:
        console.with_progress(library.fetch_chat_model(choice))
    except UserError as error:
        others = library.alternatives_to(choice) if choice in library.catalog else []
        if not (others and sys.stdin.isatty() and sys.stderr.isatty()):
            choices = [*(entry.choice for entry in others), "FILE"]
            listed = ", ".join(f"`--model {choice}`" for choice in choices)
            raise UserError(ALTERNATIVES(cause=error.message, choices=listed)) from error
        console.tell(error)
        if not typer.confirm(f"Get {others[0].title} instead? {others[0].summary()}", err=True):
            raise typer.Exit(1) from error
        _fetch_or_offer(library, others[0].choice)


def _describe_model(library: "ModelLibrary") -> None:
    file = library.selected
    assert file
    console.tell(console.printable(f"Ready. The local model is {file.title}."))
    if file.toy:
        console.tell("It is a toy for trying the app, and is often wrong.")
    if not file.speaks("ko"):
        console.tell("It does not speak Korean.")
    if not file.header.template:
        console.tell("It has no chat template, so it gets a plain transcript and may ramble.")
