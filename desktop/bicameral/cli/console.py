"""What every command shares: the profile, JSON Lines in and out, progress and exit codes."""

import json
import os
import re
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from bicameral.base.errors import UserError
from bicameral.base.messages import Message, Phrase
from bicameral.base.paths import default_profile_folder
from bicameral.base.progress import Progress, Work, finish

if TYPE_CHECKING:
    from bicameral.profile import Profile

Result = TypeVar("Result")
Record = dict[str, Any]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON Lines.")]
Text = Annotated[str, typer.Argument(help="The text, or - for JSON Lines on standard input.")]

MAX_LINE_BYTES = 8 * 2**20
QUIET_SECONDS = 1.0  # between two lines of progress

NO_PROFILE = Phrase("cli.no_profile", "There is no profile in {folder}; run `bicameral setup`.")
NOT_JSON = Phrase("cli.not_json", "This line is not a JSON object; give one object a line.")
NOT_UTF8 = Phrase("cli.not_utf8", "This input is not valid UTF-8; save it as UTF-8.")
LINE_TOO_LONG = Phrase("cli.line_too_long", "This line is over {megabytes} MB; split it.")
MISSING_FIELD = Phrase("cli.missing_field", 'This line needs a "{name}" field.')
WRONG_TYPE = Phrase("cli.wrong_type", 'The "{name}" field must be {expected}.')
SYSTEM_FAULT = Phrase(
    "cli.system_fault", "The system refused: {cause}. Check the path, permissions and free space."
)
UNEXPECTED = Phrase(
    "cli.unexpected", "An unexpected {error} arose at {place}; run `bicameral doctor`."
)

# Valid in JSON as they are, but some readers end a line at them, and terminals obey the first kind.
_UNSAFE_IN_A_LINE = re.compile("[\x7f-\x9f\u2028\u2029]")
_TYPE_NAMES = {str: "a string", bool: "true or false", list: "a list", int: "a whole number"}


class LineFailed(UserError):
    """A failure after part of the work was done; `record` says what."""

    def __init__(self, message: Message, record: Record) -> None:
        super().__init__(message)
        self.record = record


def profile_folder(context: typer.Context) -> Path:
    chosen: Path | None = context.find_root().obj
    return chosen or default_profile_folder()


def given_passphrase() -> str | None:
    return os.environ.get("BICAMERAL_PASSPHRASE") or None


@contextmanager
def open_profile(context: typer.Context) -> Iterator["Profile"]:
    """Unlock the chosen profile, asking for its passphrase only on a terminal."""
    from bicameral.profile import Profile
    from bicameral.vault.vault import Vault

    folder = profile_folder(context)
    passphrase = given_passphrase()
    if Vault.exists(folder):
        try:
            vault = Vault.unlock(folder, passphrase)
        except UserError as error:
            if error.code != "vault.passphrase_needed" or not sys.stdin.isatty():
                raise
            vault = Vault.unlock(folder, typer.prompt("Passphrase", hide_input=True, err=True))
    elif passphrase:
        vault = Vault.create(folder, passphrase)
        tell(f"Created a profile in {folder}. `bicameral setup` shows its recovery code.")
    else:
        raise UserError(NO_PROFILE(folder=str(folder)))
    with Profile(vault) as profile:
        yield profile


def check_clock(profile: "Profile") -> None:
    """For commands that date what they store."""
    from bicameral.memory.clock_check import clock_warning

    if warning := clock_warning(profile.stores):
        tell(warning)


@contextmanager
def open_to_route(context: typer.Context) -> Iterator["Profile"]:
    """The window teaches the router a new embedder in the background; a command does it first."""
    with open_profile(context) as profile:
        if profile.embedder.ready and not profile.router.ready:
            with_progress(profile.router.refit())
        yield profile


def explained(error: Exception) -> str:
    """One sentence. A bug's own text is left out, since it may quote a memory."""
    if isinstance(error, UserError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        where = f" ({error.filename})" if error.filename else ""
        return str(SYSTEM_FAULT(cause=error.strerror + where))
    frames = traceback.extract_tb(error.__traceback__)
    last = [frame for frame in frames if "bicameral" in Path(frame.filename).parts][-1]
    place = "/".join(Path(last.filename).parts[-2:])
    return str(UNEXPECTED(error=type(error).__name__, place=f"{place}:{last.lineno}"))


def tell(text: object) -> None:
    """A message for the person, kept apart from the output."""
    print(text, file=sys.stderr, flush=True)


def emit(record: Record, as_json: bool, for_people: str) -> None:
    print(_json_line(record) if as_json else printable(for_people), flush=True)


def _json_line(record: Record) -> str:
    line = json.dumps(record, ensure_ascii=False)
    return _UNSAFE_IN_A_LINE.sub(lambda found: f"\\u{ord(found[0]):04x}", line)


def printable(text: str) -> str:
    """Without control characters, which would let stored text drive the terminal."""
    return "".join(c for c in text if c in "\n\t" or not (c < " " or "\x7f" <= c <= "\x9f"))


def with_progress(work: Work[Result]) -> Result:
    """Run long work, reporting each stage, and each tenth of one that is slow."""
    reported: dict[str, tuple[int, float]] = {}

    def report(progress: Progress) -> None:
        tenth = 10 * progress.done // progress.total if progress.total else -1
        last = reported.get(progress.message.code)
        if not last or (tenth != last[0] and time.monotonic() - last[1] >= QUIET_SECONDS):
            reported[progress.message.code] = (tenth, time.monotonic())
            tell(f"{progress.message} {tenth * 10}%" if progress.total else progress.message)

    return finish(work, report)


def field(line: Record, name: str, kind: type[Result], default: Result | None = None) -> Result:
    """One field of an input line; without a default it is required."""
    value = line.get(name)
    if value is None:
        if default is None:
            raise UserError(MISSING_FIELD(name=name))
        return default
    if not isinstance(value, kind):
        raise UserError(WRONG_TYPE(name=name, expected=_TYPE_NAMES[kind]))
    return value


def label_field(line: Record, name: str) -> str:
    """An optional label, which scripts write as a string or a number."""
    value = line.get(name)
    return str(value) if type(value) in (int, float) else field(line, name, str, "")


def for_each_input(
    text: str, as_json: bool, handle: Callable[[Record], tuple[Record, str]]
) -> None:
    """Answer TEXT, or each JSON line of standard input when TEXT is `-`.

    `handle` returns the record and its form for people. Lines in give JSON lines out.
    """
    if text != "-":
        record, for_people = handle(_valid_unicode({"text": text}))
        emit(record, as_json, for_people)
        return
    failed = False
    for raw in _input_lines():
        try:
            record, _ = handle(_parsed(raw))
        except Exception as error:
            done = error.record if isinstance(error, LineFailed) else {}
            record, failed = {"error": explained(error)} | done, True
        emit(record, True, "")
    if failed:
        tell("Some lines failed; each has an error in its place.")
        raise typer.Exit(1)


def _input_lines() -> Iterator[bytes]:
    while raw := sys.stdin.buffer.readline(MAX_LINE_BYTES + 1):
        rest = raw
        while len(rest) > MAX_LINE_BYTES and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(MAX_LINE_BYTES + 1)
        if raw.strip():
            yield raw


def _parsed(raw: bytes) -> Record:
    if len(raw) > MAX_LINE_BYTES:
        raise UserError(LINE_TOO_LONG(megabytes=MAX_LINE_BYTES >> 20))
    try:
        line = json.loads(raw.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise UserError(NOT_UTF8()) from None
    except (ValueError, RecursionError):
        line = None
    if not isinstance(line, dict):
        raise UserError(NOT_JSON())
    return _valid_unicode(line)


def _valid_unicode(line: Record) -> Record:
    try:
        json.dumps(line, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise UserError(NOT_UTF8()) from None
    return line
