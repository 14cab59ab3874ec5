import shutil
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="simulates a Linux machine")

WHEEL = "llama_cpp_python-0.3.38-py3-none-linux_x86_64.whl"
MODERN_CPU = {"sse4_2", "avx", "avx2", "bmi2", "fma", "f16c"}


class Machine:
    """Stands in for the shell: records commands and does to the disk what they would."""

    def __init__(self, environment):
        self.environment = environment
        self.commands = []
        self.failing = []
        self.pip_configuration = ""
        self.build_variables = None
        self.prebuilt_loads = True
        self.llama = None

    def ran(self, fragment):
        return [command for command in self.commands if fragment in command]

    def run(self, command, variables=None):
        line = " ".join(map(str, command))
        self.commands.append(line)
        if any(fragment in line for fragment in self.failing):
            return False
        if "-m venv" in line:
            self.llama = None
            self.environment.python.parent.mkdir(parents=True, exist_ok=True)
            self.environment.python.touch()
            (self.environment.folder / "pyvenv.cfg").touch()
        elif "--editable" in command:
            self.environment.program("bicameral").touch()
        elif "download" in command or "wheel" in command:
            Path(command[-2]).mkdir()
            Path(command[-2], WHEEL).write_text("built" if "wheel" in command else "prebuilt")
            self.build_variables = variables
        elif line.endswith(".whl"):
            self.llama = Path(command[-1]).read_text()
        return True

    def output(self, command):
        line = " ".join(map(str, command))
        self.commands.append(line)
        if "config list" in line:
            return self.pip_configuration
        if "import llama_cpp" in line:
            works = self.llama == "built" or (self.llama == "prebuilt" and self.prebuilt_loads)
        elif "pip --version" in line:
            works = self.environment.python.exists()
        else:
            works = "importlib.metadata" not in line
        return "ok" if works and not any(fragment in line for fragment in self.failing) else None


@pytest.fixture
def machine(launcher, environment, monkeypatch):
    made = Machine(environment)
    made.install = lambda: launcher.install.ensure_installed(environment)
    made.absent_libraries, made.programs = set(), {"apt-get", "g++"}
    monkeypatch.setattr(launcher.shell, "run", made.run)
    monkeypatch.setattr(launcher.shell, "output", made.output)
    monkeypatch.setattr(launcher.system, "_loads", lambda name: name not in made.absent_libraries)
    monkeypatch.setattr(shutil, "which", lambda name: name in made.programs)
    monkeypatch.setattr(launcher.llama, "is_x86", lambda: True)
    monkeypatch.setattr(launcher.llama, "cpu_features", lambda: MODERN_CPU)
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    return made


def test_a_plain_pip_uses_the_makers_indexes_and_a_second_start_runs_nothing(machine):
    assert machine.install()
    assert machine.ran("--index-url https://download.pytorch.org/whl/cpu torch==2.13.0")
    assert machine.ran("--only-binary=:all: --index-url https://abetlen.github.io/")
    assert not machine.ran("--wheel-dir") and not machine.ran("apt-get")
    machine.commands.clear()
    assert not machine.install()
    assert machine.commands == []


@pytest.mark.parametrize(
    ("configuration", "own"),
    [
        ("global.index-url='https://mirror.example/simple'", True),
        ("global.cert='x'\ninstall.extra-index-url='file:///simple'", True),
        (":env:.find-links='/wheels'", True),
        ("global.no-index='true'", True),
        ("global.no-index='false'\nglobal.timeout='60'\nglobal.find-links=''", False),
    ],
)
def test_a_configured_pip_is_given_no_other_index(machine, configuration, own):
    machine.pip_configuration = configuration
    machine.install()
    assert machine.ran("torch==2.13.0")
    assert bool(machine.ran("--index-url")) != own


def test_unreachable_makers_mean_pypi_and_one_portable_build(machine, environment):
    machine.failing = ["--index-url"]
    machine.install()
    assert machine.ran("install torch==2.13.0")
    assert {"-DGGML_NATIVE=OFF", "-DGGML_AVX2=ON", "-DGGML_FMA=ON", "-DGGML_F16C=ON"} <= set(
        machine.build_variables["CMAKE_ARGS"].split()
    )
    shutil.rmtree(environment.folder)
    machine.install()
    assert machine.llama == "built"
    assert len(machine.ran("--wheel-dir")) == len(machine.ran(" download ")) == 1


def test_a_prebuilt_wheel_that_does_not_load_is_replaced_and_not_kept(machine, launcher):
    machine.prebuilt_loads = False
    machine.install()
    assert (launcher.llama.cache_folder(MODERN_CPU) / WHEEL).read_text() == "built"


def test_an_old_cpu_gets_its_own_build(machine, launcher, monkeypatch):
    machine.install()
    shutil.rmtree(machine.environment.folder)
    monkeypatch.setattr(launcher.llama, "cpu_features", lambda: {"sse4_2"})
    machine.install()
    assert machine.llama == "built"
    assert "-DGGML_AVX2=OFF" in machine.build_variables["CMAKE_ARGS"]


def test_a_failed_installation_is_resumed(machine, launcher):
    machine.failing = ["--editable"]
    with pytest.raises(launcher.shell.LaunchError, match="run the same command"):
        machine.install()
    machine.failing = []
    assert machine.install()
    assert len(machine.ran("-m venv")) == len(machine.ran(".whl")) == 1


@pytest.mark.parametrize(
    ("old", "new", "installs"),
    [('"typer",', '"typer", "six",', True), ("line-length = ", "line-length = 1", False)],
)
def test_only_changed_requirements_install_again(machine, environment, old, new, installs):
    machine.install()
    project = environment.checkout / "pyproject.toml"
    assert old in project.read_text()
    project.write_text(project.read_text().replace(old, new))
    assert machine.install() == installs


def test_a_moved_checkout_gets_a_new_environment(machine, launcher, environment):
    machine.install()
    moved = environment.checkout.rename(environment.checkout.with_name("moved"))
    machine.environment = launcher.environment.Environment(moved)
    assert launcher.install.ensure_installed(machine.environment)
    assert len(machine.ran("-m venv")) == 2


def test_a_folder_that_is_not_an_environment_is_never_cleared(machine, launcher, environment):
    environment.folder.mkdir()
    (environment.folder / "thesis.txt").touch()
    with pytest.raises(launcher.shell.LaunchError, match="move it away"):
        machine.install()
    assert not machine.ran("-m venv")


@pytest.mark.parametrize(("user", "prefix"), [(0, ""), (1000, "sudo -n ")])
def test_system_libraries_are_installed_where_allowed(machine, monkeypatch, user, prefix):
    monkeypatch.setattr("os.geteuid", lambda: user)
    machine.absent_libraries = {"libxcb-cursor.so.0"}
    machine.install()
    assert f"{prefix}apt-get install -y --no-install-recommends libxcb-cursor0" in machine.commands


@pytest.mark.parametrize(
    ("manager", "advice"),
    [
        ("apt-get", "update && sudo apt-get install -y --no-install-recommends libegl1"),
        ("dnf", "sudo dnf install -y 'libEGL.so.1()(64bit)'"),
        ("pacman", "sudo pacman -S --needed --noconfirm libglvnd"),
        ("emerge", "equivalents of: libegl1"),
    ],
)
def test_otherwise_the_exact_command_is_printed(machine, capsys, manager, advice):
    machine.failing, machine.programs = ["sudo"], {manager}
    machine.absent_libraries = {"libEGL.so.1"}
    assert machine.install()
    printed = capsys.readouterr()
    assert advice in printed.err and printed.out == ""
    assert not machine.ran(manager)


def test_no_build_is_started_without_a_compiler(machine, launcher, capsys):
    machine.failing, machine.programs = ["sudo", " download "], {"apt-get"}
    with pytest.raises(launcher.shell.LaunchError, match="compiler"):
        machine.install()
    assert "build-essential" in capsys.readouterr().err
    assert not machine.ran("--wheel-dir")
