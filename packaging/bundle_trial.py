"""An unpacked Linux bundle, run as a stranger's computer would: empty home, nothing on PATH."""

import json
import os
import pwd
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

PATIENCE_SECONDS = 300
IDLE_CPU_SECONDS = 0.08  # in two seconds; a blinking cursor and the timers take less


class Failed(Exception):
    pass


def require(condition: object, failure: str) -> None:
    if not condition:
        raise Failed(failure)


def tool(name: str) -> str:
    path = shutil.which(name, path=f"{os.environ.get('PATH', '')}:/usr/sbin:/sbin")
    if not path:
        raise Failed(f"{name} is not installed, and the proof needs it.")
    return path


class Trial:
    def __init__(self, archive: Path, folder: Path, user: str | None, screenshots: Path) -> None:
        folder.chmod(0o755)
        unpacked, self.home = folder / "다른 곳", folder / "home"
        for made in (unpacked, self.home, self.home / "tmp"):
            made.mkdir()
        unpacked.chmod(0o755)
        subprocess.run(["tar", "-xf", archive, "-C", unpacked], check=True)
        (self.app,) = unpacked.iterdir()
        self.executable = str(self.app / "bicameral")
        self.screenshots = screenshots
        self.variables = {
            "HOME": str(self.home),
            "TMPDIR": str(self.home / "tmp"),
            "PATH": "/nonexistent",
            "LANG": "C.UTF-8",
            "BICAMERAL_PASSPHRASE": "only for this trial",
        }
        self.as_user: list[str] = []
        if user:
            account = pwd.getpwnam(user)
            for owned in (self.home, self.home / "tmp"):
                os.chown(owned, account.pw_uid, account.pw_gid)
            ids = [f"--reuid={account.pw_uid}", f"--regid={account.pw_gid}"]
            self.as_user = [tool("setpriv"), *ids, "--clear-groups"]

    def run(self, *command: str, lines: str = "", **variables: str) -> subprocess.CompletedProcess:
        return subprocess.run(
            [*self.as_user, *command],
            input=lines,
            env=self.variables | variables,
            cwd=self.home,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
        )

    def output(self, *arguments: str, lines: str = "") -> str:
        done = self.run(self.executable, *arguments, lines=lines)
        require(done.returncode == 0, f"`{' '.join(arguments)}`: {done.stdout}{done.stderr}")
        return done.stdout

    def records(self, *arguments: str, texts: tuple[str, ...] = ()) -> list[dict]:
        lines = "".join(json.dumps({"text": text}) + "\n" for text in texts)
        output = self.output(*arguments, *(["-"] if texts else []), "--json", lines=lines)
        return [json.loads(line) for line in output.splitlines()]

    @contextmanager
    def window(self, *arguments: str, **variables: str) -> Iterator["Window"]:
        with _display() as display, tempfile.TemporaryFile("w+") as errors:
            process = psutil.Popen(
                [*self.as_user, self.executable, *arguments],
                env=self.variables | variables | {"DISPLAY": display},
                cwd=self.home,
                stderr=errors,
            )
            try:
                yield Window(process, display, self.screenshots)
            finally:
                with suppress(psutil.NoSuchProcess):
                    process.terminate()
                status = process.wait(PATIENCE_SECONDS)
                errors.seek(0)
                said = errors.read()
                require(status == 0 and "Traceback" not in said, f"Exit {status}: {said}")


class Window:
    def __init__(self, process: psutil.Popen, display: str, screenshots: Path) -> None:
        self.process, self._screenshots = process, screenshots
        self._variables = os.environ | {"DISPLAY": display, "LANG": "C.UTF-8"}
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._shown():
            require(process.poll() is None and time.monotonic() < deadline, "No window opened.")
            time.sleep(0.5)
        self._settle()
        self._id = self._shown()[0]
        self.title = self._xdotool("getwindowname", self._id).strip()
        self._xdotool("windowfocus", self._id)

    def press(self, *keys: str) -> None:
        self._xdotool("key", *keys)
        self._settle()

    def type(self, text: str) -> None:
        self._xdotool("type", text)

    def capture(self, name: str) -> None:
        """Save a screenshot. Any second window is an error's dialog."""
        path = self._screenshots / f"{name}.png"
        subprocess.run([tool("import"), "-window", "root", path], env=self._variables, check=True)
        require(self._shown() == [self._id], f"A dialog opened; see {path}.")

    def _shown(self) -> list[str]:
        return self._xdotool("search", "--onlyvisible", "--pid", str(self.process.pid)).split()

    def _xdotool(self, *arguments: str) -> str:
        command = [tool("xdotool"), *arguments]
        return subprocess.run(command, env=self._variables, capture_output=True, text=True).stdout

    def _settle(self) -> None:
        """Wait until the app and its model processes have nothing to do."""
        for _ in range(PATIENCE_SECONDS // 2):
            before = self._cpu_seconds()
            time.sleep(2)
            if abs(self._cpu_seconds() - before) < IDLE_CPU_SECONDS:
                return
        raise Failed("The window never came to rest.")

    def _cpu_seconds(self) -> float:
        total = 0.0
        for process in (self.process, *self.process.children()):
            with suppress(psutil.NoSuchProcess):
                total += sum(process.cpu_times()[:2])
        return total


@contextmanager
def _display() -> Iterator[str]:
    # Only the abstract socket, which is this network namespace's own.
    command = [tool("Xvfb"), "-displayfd", "1", "-nolisten", "unix", "-noreset"]
    with subprocess.Popen(
        [*command, "-screen", "0", "1280x800x24"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
