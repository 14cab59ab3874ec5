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
    "{cause} The profile and the embedder are ready; for a local model, run `bicameral setup` "
    "with `--model small`, `--model starter` (a toy) or `--model FILE` (any GGUF chat model).",
)

ModelOption = Annotated[
    str | None,
    typer.Option(
        metavar="starter|small|recommended|FILE",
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
    from bicameral.models.catalog import CATALOG

    with _profile(context) as profile:
        _show_recovery_code(profile, as_json)
        library = profile.library
        if model is not None and model not in CATALOG:  # a wrong path fails before any download
            console.with_progress(library.fetch_chat_model(model))
        console.with_progress(library.fetch_embedder(embedder))
        _learn_embedder(profile)
        if model in CATALOG:
            console.with_progress(library.fetch_chat_model(model))
        elif model is None:
            _keep_or_recommend(library)
        _describe_model(library)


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
    from bicameral.intake.upkeep import embed_pending

    console.with_progress(profile.router.refit())
    for store in profile.stores:
        console.with_progress(embed_pending(store, profile.embedder))


def _keep_or_recommend(library: "ModelLibrary") -> None:
    selected = library.selected
    try:
        console.with_progress(
            library.fetch_chat_model(selected.choice if selected else "recommended")
        )
    except UserError as error:
        raise UserError(ALTERNATIVES(cause=error.message)) from error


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
