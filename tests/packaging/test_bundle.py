"""The bundle's parts. Building and proving a whole one takes minutes: see bundle_proof.py."""

import importlib
import platform
import shutil
import subprocess
import sys
import tarfile
from contextlib import closing
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace

import pytest
from numpy._core._multiarray_umath import __cpu_features__

from bicameral.base.errors import UserError
from bicameral.base.progress import finish
from bicameral.models.computer.bundle import Bundle
from bicameral.models.embedder import LocalEmbedder
from bicameral.models.files.catalog import RECOMMENDED, STARTER
from tests.support.models import offline_library, test_models_folder

PACKAGING = Path(__file__).resolve().parents[2] / "packaging"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about the Linux bundle")
x86_compiler = pytest.mark.skipif(
    sys.platform != "linux" or platform.machine() != "x86_64" or not shutil.which("cc"),
    reason="compiles x86-64 libraries",
)


@pytest.fixture
def parts(monkeypatch):
    monkeypatch.syspath_prepend(PACKAGING)
    names = ("checks", "entry", "models", "notices")
    modules = {name: importlib.import_module(f"bundle_{name}") for name in names}
    return SimpleNamespace(build=importlib.import_module("bundle"), **modules)


@pytest.fixture
def packaged(parts, tmp_path, monkeypatch):
    """The library that a packaged app sees in an empty home."""
    carried = tmp_path / "app" / "models"
    parts.models.fetch("starter", test_models_folder()).copy_to(carried)
    Bundle(test_build=True, cpu_features=["AVX2", "FMA3"]).save(carried)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "app" / "bicameral"))
    yield offline_library(tmp_path, tmp_path / "empty")
    shutil.rmtree(carried)


def compile_backend(folder, *flags):
    source = """
        int ggml_cpu_has_avx2(void) { return 1; }
        void add(int *restrict a, int *restrict b) { for (int i = 0; i < 64; i++) a[i] += b[i]; }
        unsigned lowest_cleared(unsigned bits) { return bits & (bits - 1); }
        #ifdef ADMITS
        int ggml_cpu_has_avx512(void) { return 1; }
        #endif
    """
    command = ["cc", "-O3", "-shared", "-fPIC", "-xc", "-", "-o", folder / "libggml-cpu.so"]
    subprocess.run([*command, *flags], input=source, text=True, check=True)


@x86_compiler
def test_a_build_for_the_baseline_passes_and_says_what_it_needs(parts, tmp_path):
    compile_backend(tmp_path, "-mavx2", "-mfma", "-mf16c", "-mbmi2")
    assert parts.checks.cpu_features(tmp_path) == ["AVX2"]


@x86_compiler
@pytest.mark.parametrize(
    ("flag", "evidence"),
    [("-DADMITS", "avx512"), ("-mavx512f", "zmm"), ("-march=haswell", "blsr")],
)
def test_a_build_for_one_cpu_is_refused(parts, tmp_path, flag, evidence):
    compile_backend(tmp_path, flag)
    with pytest.raises(parts.checks.BuildError, match=f"{evidence}.*GGML_NATIVE=OFF"):
        parts.checks.cpu_features(tmp_path)


def test_torch_is_refused(parts):
    parts.checks.refuse_forbidden([Path("site/safetensors/torch.py")])
    with pytest.raises(parts.checks.BuildError, match="torch"):
        parts.checks.refuse_forbidden([Path("site/torch/__init__.py")])


def test_a_dependency_that_was_left_out_is_refused(parts):
    def file_of(name):
        return next(Path(file.locate()) for file in metadata.files(name) if file.suffix != ".pyc")

    names = {found.name for found in metadata.distributions() if found.files} - {"scipy"}
    parts.checks.refuse_incomplete(map(file_of, names))
    with pytest.raises(parts.checks.BuildError, match="pillow was not packed"):
        parts.checks.refuse_incomplete(map(file_of, names - {"pillow"}))


def test_carried_models_are_ready_and_are_never_disowned(packaged, tmp_path):
    assert packaged.selected.bundled
    assert not list(tmp_path.glob("app/models/embedders/*/source"))
    packaged.embedder_files.disown()
    assert packaged.embedder_ready


def test_an_old_processor_is_named_instead_of_crashing(packaged, monkeypatch):
    monkeypatch.setitem(__cpu_features__, "AVX2", False)
    monkeypatch.setitem(__cpu_features__, "FMA3", True)
    with (
        closing(LocalEmbedder(packaged)) as embedder,
        pytest.raises(UserError, match="lacks AVX2, which"),
    ):
        embedder.embed_one("hello")


def test_another_embedder_is_refused_before_any_download(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    with pytest.raises(UserError) as refusal:
        finish(offline_library(tmp_path, tmp_path / "models").fetch_embedder("owner/model"))
    assert refusal.value.code == "models.needs_full_install"


@linux_only
@pytest.mark.parametrize("own", [{}, {"LD_LIBRARY_PATH": "/opt/lib"}])
def test_other_programs_get_the_users_own_library_path(parts, own):
    variables = {
        "LD_LIBRARY_PATH": "/app/_internal",
        "QT_PLUGIN_PATH": "/app/_internal/plugins",
        "_PYI_ARCHIVE_FILE": "/app/bicameral",
        "HOME": "/home/me",
        **{f"{name}_ORIG": value for name, value in own.items()},
    }
    parts.entry.restore_environment(variables)
    assert variables == {"HOME": "/home/me", **own}


def test_notices_cover_what_was_packed_and_nothing_else(parts):
    packed = [Path(importlib.import_module(name).__file__) for name in ("jinja2", "bicameral")]
    text = parts.notices.notices(packed, STARTER)
    assert "\nJinja2 " in text and "Copyright 2007 Pallets" in text
    assert STARTER.repository in text and "GNU LESSER GENERAL PUBLIC LICENSE" in text
    assert "\nnumpy " not in text and "\nbicameral " not in text


def test_only_the_starter_makes_a_test_build(parts):
    assert "test-build" in parts.build.archive_name(STARTER)
    assert "test" not in parts.build.archive_name(RECOMMENDED)


@linux_only
def test_the_archive_is_readable_by_everyone(parts, tmp_path):
    app = tmp_path / "app"
    app.mkdir(mode=0o700)
    (app / "bicameral").touch(0o700)
    (app / "model").touch(0o600)
    with tarfile.open(parts.build.write_archive(app, "named")) as archive:
        modes = {member.name: member.mode for member in archive}
    assert modes == {"named": 0o755, "named/bicameral": 0o755, "named/model": 0o644}


@linux_only
@pytest.mark.parametrize("command_taken", [False, True])
def test_the_menu_entry_is_installed_and_removed(parts, tmp_path, command_taken):
    app, home = tmp_path / "100% $mine", tmp_path / "home"
    (app / "_internal").mkdir(parents=True)
    (app / "bicameral").write_text("bundle")
    parts.build.add_desktop_files(app, test_build=True)
    command = home / ".local/bin/bicameral"
    if command_taken:
        command.parent.mkdir(parents=True)
        command.write_text("pip")

    def install(*arguments):
        variables = {"HOME": str(home), "PATH": "/usr/bin:/bin"}
        subprocess.run([app / "install.sh", *arguments], env=variables, check=True)

    install()
    entry = (home / ".local/share/applications/bicameral.desktop").read_text("utf-8")
    assert f'Exec="{tmp_path}/100%% \\\\$mine/bicameral"\n' in entry
    assert "Name=Bicameral (test build)\n" in entry
    assert command.read_text() == ("pip" if command_taken else "bundle")
    install("--remove")
    left = [path for path in home.rglob("*") if not path.is_dir()]
    assert left == ([command] if command_taken else [])
