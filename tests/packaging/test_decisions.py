import shutil
import sys
from functools import partial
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
        self.llama_version = None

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
            self.llama_version = Path(command[-1]).name.split("-")[1]
        return True

    def output(self, command):
        line = " ".join(map(str, command))
        self.commands.append(line)
        if "config list" in line:
            return self.pip_configuration
        if "version('llama-cpp-python')" in line:
            return self.llama and self.llama_version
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
    made.install = partial(launcher.install.ensure_installed, environment)
    made.absent_libraries, made.programs = set(), {"apt-get", "g++"}
    monkeypatch.setattr(launcher.shell, "run", made.run)
    monkeypatch.setattr(launcher.shell, "output", made.output)
    monkeypatch.setattr(launcher.system, "_loads", lambda name: name not in made.absent_libraries)
    monkeypatch.setattr(shutil, "which", lambda name, path=None: name in made.programs)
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
    cache = launcher.llama.cache_folder(MODERN_CPU, launcher.environment.Build())
    assert (cache / WHEEL).read_text() == "built"


def test_cmake_args_are_built_remembered_and_kept_apart(machine, environment, monkeypatch):
    machine.install()
    monkeypatch.setenv("CMAKE_ARGS", "-DGGML_HIP=ON")
    assert machine.install() and machine.llama == "built"
    assert machine.build_variables["CMAKE_ARGS"].endswith(" -DGGML_HIP=ON")
    monkeypatch.delenv("CMAKE_ARGS")
    assert not machine.install()
    for arguments, wheel in (("", "prebuilt"), (" -DGGML_HIP=ON ", "built")):
        monkeypatch.setenv("CMAKE_ARGS", arguments)
        assert machine.install() and machine.llama == wheel
    assert len(machine.ran("--wheel-dir")) == len(machine.ran(" download ")) == 1


def test_a_gpu_build_replaces_the_one_for_the_processor_and_stays(machine, launcher):
    machine.install()
    with pytest.raises(launcher.shell.LaunchError, match="nvcc"):
        machine.install("cuda")
    assert not machine.install() and machine.llama == "prebuilt"

    machine.programs.add("nvcc")
    machine.install("cuda")
    assert machine.llama == "built" and "-DGGML_CUDA=ON" in machine.build_variables["CMAKE_ARGS"]
    assert not machine.install()
    machine.install("vulkan")
    assert machine.ran("llama-cpp-python/whl/vulkan")
    with pytest.raises(launcher.shell.LaunchError, match="only on macOS"):
        machine.install("metal")


def test_a_wheel_from_the_users_own_index_is_not_taken_for_a_gpu_build(machine):
    machine.pip_configuration = "global.find-links='/wheels'"
    machine.install("vulkan")
    assert machine.llama == "built" and machine.ran("apt-get install -y --no-install-recommends gl")


def test_an_untested_version_is_neither_kept_nor_taken_from_the_cache(machine, launcher):
    machine.install()
    cache = launcher.llama.cache_folder(MODERN_CPU, launcher.environment.Build())
    (cache / WHEEL.replace("0.3.38", "0.3.100")).write_text("built")
    machine.llama_version = "0.3.9"
    machine.environment.mark_unfinished()
    machine.install()
    assert machine.llama_version == "0.3.38"
    assert machine.ran(" download ")[0].endswith("llama-cpp-python>=0.3.38,<0.3.39")


@pytest.mark.parametrize(
    ("system", "processor", "release", "refusal"),
    [
        ("darwin", "x86_64", "15.1", "Intel Macs"),
        ("darwin", "arm64", "13.6.1", "macOS 14 or newer"),
        ("win32", "arm64", "", "Windows on ARM"),
        ("darwin", "arm64", "14.0", ""),
        ("win32", "amd64", "", ""),
    ],
)
def test_a_system_without_torch_is_told_so_first(
    machine, launcher, monkeypatch, system, processor, release, refusal
):
    with monkeypatch.context() as patch:
        patch.setattr("sysconfig.get_platform", lambda: f"{system[:3]}-{processor}")
        patch.setattr("platform.machine", lambda: processor)
        patch.setattr("platform.mac_ver", lambda: (release, (), processor))
        patch.setattr(sys, "platform", system)
        found = launcher.install.system_without_torch()
    assert refusal in found and bool(found) == bool(refusal)
    if refusal:
        monkeypatch.setattr(launcher.install, "system_without_torch", lambda: found)
        with pytest.raises(launcher.shell.LaunchError, match="Nothing was installed"):
            machine.install()
        assert not machine.ran("install") and not machine.environment.folder.exists()


def test_the_test_tools_are_installed_only_for_testing(machine):
    machine.install()
    assert not machine.ran("[dev]")
    assert machine.install(testing=True) and machine.ran("[dev]")
    assert not machine.install(testing=True) and not machine.install()


def test_the_tests_programs_are_fetched_and_in_ci_required(machine, launcher, monkeypatch, capsys):
    machine.programs |= {"micromamba", *launcher.test_tools.PROGRAMS}
    machine.programs -= {"Xvfb", "gnome-keyring-daemon"}
    path = launcher.test_tools.provide({"PATH": "/usr/bin"})["PATH"]
    assert machine.ran("apt-get install -y --no-install-recommends gnome-keyring xvfb")
    assert machine.ran(f"micromamba create -qy -p {Path(path.split(':')[1]).parent} ")
    assert "skipped: Xvfb, gnome-keyring-daemon, llama-server" in capsys.readouterr().err
    monkeypatch.setenv("CI", "1")
    with pytest.raises(launcher.shell.LaunchError, match="install Xvfb"):
        launcher.test_tools.provide({"PATH": "/usr/bin"})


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
