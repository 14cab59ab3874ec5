"""Proves a Linux archive: unpacks it elsewhere and uses it with an empty home and no network."""

import argparse
import asyncio
import json
import os
import socket
import subprocess
import sys
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import docx
from bundle_trial import Failed, Trial, require, tool
from mcp import ClientSession, StdioServerParameters, stdio_client
from mnemonic import Mnemonic

CHECKOUT = Path(__file__).resolve().parents[1]
SECRETS = {  # what is said in private: the question after a restart, and a word of the answer
    "My therapist is called Dr. Okonkwo.": ("Who is my therapist?", "Okonkwo"),
    "나는 작년부터 불면증 때문에 수면제를 먹고 있어.": ("내가 무슨 약을 먹지?", "수면제"),
}
ORDINARY = "My favourite board game is Carcassonne."
OLD_KOREAN = "나는 요즘 저녁마다 대금을 연습한다. 선생님은 소리가 많이 좋아졌다고 하셨다."
TYPED = "My doctor says that my cholesterol is too high."
SYSTEM_PATH = "/usr/bin:/bin"


def contents(trial: Trial) -> str:
    unwanted = {"torch", "transformers", "source", "python", "python3", "gcc", "libreadline.so.8"}
    found = unwanted & {path.name for path in trial.app.rglob("*")}
    require(not found, f"It holds {found}.")
    notices = (trial.app / "THIRD-PARTY-NOTICES.txt").read_text("utf-8")
    for needed in ("GNU LESSER GENERAL PUBLIC LICENSE", "kiwipiepy_model", "MiniLM", "ggml"):
        require(needed in notices, f"The notices leave out {needed}.")
    version = trial.output("--version").strip()
    is_toy = any(trial.app.glob("models/chat/SmolLM*"))
    require(is_toy == ("test build" in version) == ("test-build" in trial.app.name), version)
    return version


def private_conversation(trial: Trial) -> str:
    trial.output("setup")
    turns = trial.records("chat", "--private", "--max-tokens", "24", texts=tuple(SECRETS))
    for turn in turns:
        require((turn["hemisphere"], turn["answered_by"]) == ("spicy", "local"), str(turn))
        require(turn["reply"].strip(), "The local model said nothing.")
    return repr(turns[0]["reply"])


def remembered_after_a_restart(trial: Trial) -> str:
    questions, words = zip(*SECRETS.values(), strict=True)
    for word, answer in zip(words, trial.records("recall", texts=questions), strict=True):
        best = answer["memories"][:1]
        require(best and word in best[0]["text"] and best[0]["hemisphere"] == "spicy", str(answer))
    safe = trial.records("recall", "--safe-only", texts=questions)
    require(not any(answer["memories"] for answer in safe), f"Safe holds {safe}.")
    require(not trial.records("ledger", "list"), "Something was sent or downloaded.")
    (turn,) = trial.records("chat", "--private", "--max-tokens", "24", texts=questions[:1])
    return repr(turn["reply"])


def another_embedder_says_why(trial: Trial) -> str:
    done = trial.run(trial.executable, "setup", "--embedder", str(trial.home))
    require(done.returncode == 1 and "this build leaves out" in done.stderr, done.stderr)
    return done.stderr.strip()


def import_dream_and_backup(trial: Trial) -> None:
    notes = trial.home / "notes.csv"
    notes.write_text("text,date\nI planted a quince tree.,le 3 mars 2024\n", "utf-8")
    notes.chmod(0o644)
    trial.output("import", str(notes))
    dates = [memory["at"] for memory in trial.records("memories") if "quince" in memory["text"]]
    require(dates and dates[0].startswith("2024-03-0"), f"The note was imported as of {dates}.")
    trial.output("dream", "run")
    trial.output("backup", "backup.bicameral")


def documents_of_other_kinds(trial: Trial) -> None:
    letter = docx.Document()
    letter.add_paragraph("I repaired the harmonium with hide glue.")
    letter.save(trial.home / "letter.docx")
    (trial.home / "old.txt").write_bytes(OLD_KOREAN.encode("cp949"))
    for name, word in (("letter.docx", "harmonium"), ("old.txt", "대금")):
        (trial.home / name).chmod(0o644)
        trial.output("import", name)
        require(word in trial.output("recall", word), f"Nothing of {name} is found.")


def secrets_by_their_shape(trial: Trial) -> None:
    words = Mnemonic("english").to_mnemonic(bytes(range(16)))
    wallet, phone = trial.records("route", texts=(words, "the shop is on +44 20 7946 0958"))
    require(wallet["hemisphere"] == "spicy" and phone["hemisphere"] == "safe", f"{wallet} {phone}")


def mcp(trial: Trial) -> None:
    trial.records("remember", texts=(ORDINARY,))
    trial.output("mcp", "--enable")
    program, *arguments = *trial.as_user, trial.executable, "mcp"
    server = StdioServerParameters(
        command=program, args=arguments, env=trial.variables, cwd=trial.home
    )

    async def ask(*queries: str) -> list[str]:
        async with stdio_client(server) as pipes, ClientSession(*pipes) as session:
            await session.initialize()
            return [str(await session.call_tool("recall", {"query": query})) for query in queries]

    ordinary, private = asyncio.run(ask("What is my favourite board game?", "Who is my therapist?"))
    require("Carcassonne" in ordinary and "Okonkwo" not in private, f"{ordinary} {private}")


def window(trial: Trial) -> None:
    with trial.window() as shown:
        shown.press("ctrl+n")
        shown.type(TYPED)
        shown.press("Return")
        for number, pane in enumerate(("chat", "memory", "dreams", "audit"), 1):
            shown.press(f"ctrl+{number}")
            shown.capture(pane)
        children = shown.process.children()
        roles = {child.cmdline()[-1] for child in children}
        require(roles - {"korean"} == {"embed", "chat"}, f"The two models should run, not {roles}.")
        builder = (str(CHECKOUT), f"{sys.base_prefix}/lib/python", f"{sys.prefix}/lib/python")
        for process in (shown.process, *children):
            borrowed = [
                part.path for part in process.memory_maps() if part.path.startswith(builder)
            ]
            require(not borrowed, f"It loaded the build machine's {borrowed}.")
    kept = [memory for memory in trial.records("memories") if "cholesterol" in memory["text"]]
    require(kept and kept[0]["hemisphere"] == "spicy", f"What was typed was kept as {kept}.")


def first_run(trial: Trial) -> None:
    with trial.window("--profile", "new", BICAMERAL_PASSPHRASE="") as shown:
        shown.press("space")
        shown.type("only for this trial\tonly for this trial")
        shown.press("Return")
        shown.press("space")
        shown.capture("wizard")
    ledger = trial.records("--profile", "new", "ledger", "list")
    require(not ledger, f"The wizard tried to download {ledger}.")


def demo(trial: Trial) -> None:
    with trial.window("--demo") as shown:
        require("demo" in shown.title, f"Its title is {shown.title}.")
        shown.press("ctrl+2")
        shown.capture("demo")
        require(any(trial.home.glob("tmp/bicameral-demo-*/safe.db")), "It has no profile.")
    require(not any(trial.home.glob("tmp/bicameral-demo-*")), "Its profile was left behind.")


class _Provider(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        chunk = {"choices": [{"delta": {"content": "Lisbon."}, "finish_reason": "stop"}]}
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        self.wfile.write(f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n".encode())

    def log_message(self, *_arguments: object) -> None:
        pass


def provider_on_loopback(trial: Trial) -> None:
    subprocess.run([tool("ip"), "link", "set", "lo", "up"], check=True)
    with HTTPServer(("127.0.0.1", 0), _Provider) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        options = ["--protocol", "openai", "--url", f"http://127.0.0.1:{server.server_port}"]
        trial.output("provider", "add", "loopback", *options, "--model", "any")
        (turn,) = trial.records("chat", texts=("What is the capital of Portugal?",))
        server.shutdown()
    require(turn["reply"] == "Lisbon.", str(turn))


def keyring(trial: Trial) -> None:
    script = """unset BICAMERAL_PASSPHRASE
        printf login | gnome-keyring-daemon --foreground --unlock --components=secrets & daemon=$!
        sleep 3; "$0" --profile keyed setup && "$0" --profile keyed memories
        status=$?; kill $daemon; exit $status"""
    tool("gnome-keyring-daemon")
    command = [tool("dbus-run-session"), "sh", "-c", script, trial.executable]
    done = trial.run(*command, PATH=SYSTEM_PATH)
    require(done.returncode == 0, done.stderr)


def menu_entry(trial: Trial) -> None:
    done = trial.run(str(trial.app / "install.sh"), PATH=SYSTEM_PATH)
    entry = trial.home / ".local/share/applications/bicameral.desktop"
    require(done.returncode == 0 and trial.executable in entry.read_text("utf-8"), done.stderr)
    linked = trial.run(str(trial.home / ".local/bin/bicameral"), "recall", "Who is my therapist?")
    require("Okonkwo" in linked.stdout, linked.stderr)


STEPS = (
    *(contents, private_conversation, remembered_after_a_restart, another_embedder_says_why),
    *(import_dream_and_backup, documents_of_other_kinds, secrets_by_their_shape),
    *(mcp, window, first_run, demo),
    *(provider_on_loopback, keyring, menu_entry),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("--user", help="run the app as this account; needs root")
    parser.add_argument("--screenshots", type=Path, help="default: beside the archive")
    options = parser.parse_args()
    if not options.archive.is_file():
        parser.error(f"there is no file {options.archive}")
    if not os.environ.get("BICAMERAL_PROOF_ISOLATED"):
        unshare = ["unshare", "--net", *(["--map-root-user"] if os.geteuid() else [])]
        variables = os.environ | {"BICAMERAL_PROOF_ISOLATED": "1"}
        os.execvpe("unshare", [*unshare, sys.executable, *sys.argv], variables)
    if [name for _, name in socket.if_nameindex() if name.startswith(("e", "w"))]:
        sys.exit("A network interface is still visible, so this would prove nothing.")
    screenshots = options.screenshots or options.archive.parent / "screenshots"
    screenshots.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="bicameral-proof-") as folder:
        trial = Trial(options.archive, Path(folder), options.user, screenshots)
        passed = [_attempt(step, trial) for step in STEPS]
    print(f"{sum(passed)} of {len(STEPS)} passed. Look at the screenshots in {screenshots}")
    sys.exit(0 if all(passed) else 1)


def _attempt(step, trial: Trial) -> bool:
    name = step.__name__.replace("_", " ")
    try:
        print(f"ok      {name}  {step(trial) or ''}", flush=True)
    except (Failed, subprocess.SubprocessError, ExceptionGroup) as error:
        print(f"FAILED  {name}  {error!r}", flush=True)
        return False
    return True


if __name__ == "__main__":
    main()
