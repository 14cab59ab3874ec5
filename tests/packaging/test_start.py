"""The real launcher, on an installed environment whose programs only report how they were run."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses shell scripts")

PROGRAMS = ("python", "bicameral", "ruff", "mypy", "lint-imports", "pytest")


def write_program(environment, name, body):
    path = environment.program(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


@pytest.fixture
def launch(launcher, environment):
    for name in (*PROGRAMS, *launcher.test_tools.PROGRAMS, launcher.test_tools.SERVER):
        write_program(environment, name, f'echo {name} "$@"')
    environment.mark_current(test_tools=True)

    def run(*arguments, text=""):
        # -S: the launcher may use only the standard library.
        command = [sys.executable, "-S", environment.checkout / "packaging/launch.py", *arguments]
        return subprocess.run(command, input=text, capture_output=True, text=True)

    return run


def test_arguments_input_and_exit_status_pass_through(environment, launch):
    write_program(environment, "bicameral", 'printf "[%s]" "$@"; cat; exit 2')
    done = launch("chat", "안녕 you", "--test", text="line")
    assert (done.stdout, done.stderr, done.returncode) == ("[chat][안녕 you][--test]line", "", 2)


@pytest.mark.parametrize("option", [["--gpu", "none"], ["--gpu=NONE"]])
def test_the_gpu_option_is_the_launchers_own(launch, option):
    assert launch(*option, "doctor").stdout == "bicameral doctor\n"


@pytest.mark.parametrize("option", [["--gpu"], ["--gpu", "doctor"], ["--gpu="]])
def test_an_unknown_gpu_is_refused_with_the_choices(launch, option):
    done = launch(*option)
    assert (done.returncode, done.stdout) == (1, "")
    assert "cuda, vulkan, metal, none" in done.stderr


@pytest.mark.parametrize("failing", [None, "ruff", "mypy", "lint-imports", "pytest"])
def test_every_check_runs_and_any_failure_fails(environment, launch, failing):
    if failing:
        write_program(environment, failing, f'echo {failing} "$@"; exit 1')
    done = launch("--test", "-x")
    pytest_call = "pytest -n auto --maxprocesses=4 --dist=loadfile -x"
    expected = ["ruff check .", "ruff format --check .", "mypy", "lint-imports", pytest_call]
    assert done.stdout.splitlines() == expected
    assert done.returncode == (1 if failing else 0)
