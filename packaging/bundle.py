"""Builds the self-contained app for this system, as one archive. Run it with .venv's Python."""

import argparse
import json
import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
from importlib.util import find_spec
from pathlib import Path

import bundle_checks
import bundle_models
import bundle_notices
from bundle_checks import BuildError

from bicameral import __version__
from bicameral.base.errors import UserError
from bicameral.base.paths import models_folder
from bicameral.base.resources import resource_path
from bicameral.models.computer.bundle import Bundle
from bicameral.models.files.catalog import CATALOG, CatalogEntry

HERE = Path(__file__).resolve().parent
SYSTEMS = {"linux": "linux", "darwin": "macos", "win32": "windows"}
NOTICES_FILE = "THIRD-PARTY-NOTICES.txt"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--model", choices=CATALOG, default="recommended", help="the starter makes a test build"
    )
    parser.add_argument(
        "--models", type=Path, default=models_folder(), help="where models are found or downloaded"
    )
    parser.add_argument("--output", type=Path, default=HERE.parent / "dist")
    options = parser.parse_args()
    try:
        print(build(CATALOG[options.model], options.models, options.output))
    except (BuildError, UserError, OSError) as error:
        sys.exit(str(error))


def build(chat_model: CatalogEntry, models_from: Path, output: Path) -> Path:
    if not find_spec("PyInstaller"):
        raise BuildError(f'PyInstaller is missing; run {sys.executable} -m pip install ".[bundle]"')
    models = bundle_models.fetch(chat_model.choice, models_from)
    _say("Checking llama.cpp")
    features = bundle_checks.cpu_features(_llama_libraries())
    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".building-", dir=output) as scratch:
        _say("Running PyInstaller")
        packed = _freeze(Path(scratch))
        bundle_checks.refuse_forbidden(packed)
        bundle_checks.refuse_incomplete(packed)

        _say("Adding the models and the notices")
        app, contents = _layout(Path(scratch))
        models.copy_to(contents / "models")
        Bundle(test_build=chat_model.toy, cpu_features=features).save(contents / "models")
        (contents / NOTICES_FILE).write_text(bundle_notices.notices(packed, chat_model), "utf-8")
        if sys.platform == "linux":
            add_desktop_files(app, chat_model.toy)
            _say(f"It needs glibc {bundle_checks.glibc_needed(app)} and {', '.join(features)}")
        elif sys.platform == "darwin":
            _seal(app)

        _say("Compressing")
        archive = write_archive(app, archive_name(chat_model))
        _say(f"{archive.stat().st_size / 1e6:.0f} MB")
        return archive.replace(output / archive.name)


def archive_name(chat_model: CatalogEntry) -> str:
    label = {"recommended": "", "starter": "-test-build"}.get(chat_model.choice, "-small")
    return f"bicameral-{__version__}{label}-{SYSTEMS[sys.platform]}-{platform.machine().lower()}"


def add_desktop_files(app: Path, test_build: bool) -> None:
    entry = (HERE / "bundle_files" / "bicameral.desktop").read_text("utf-8")
    if test_build:
        entry = entry.replace("\nName=Bicameral", "\nName=Bicameral (test build)")
    (app / "bicameral.desktop").write_text(entry, "utf-8")
    shutil.copyfile(resource_path("theme", "app.svg"), app / "bicameral.svg")
    shutil.copyfile(HERE / "bundle_files" / "install.sh", app / "install.sh")
    (app / "install.sh").chmod(0o755)


def write_archive(app: Path, name: str) -> Path:
    """Beside the app's folder."""
    if sys.platform == "win32":
        return Path(shutil.make_archive(str(app.parent / name), "zip", app.parent, app.name))
    path = app.parent / f"{name}.tar.gz"
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(app, name if sys.platform == "linux" else app.name, filter=_for_everyone)
    return path


def _for_everyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """Whatever the builder's umask and account, any user can run what root unpacks."""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def _llama_libraries() -> Path:
    import llama_cpp  # also lets Windows find the libraries that the CPU backend needs

    return Path(llama_cpp.__file__).parent / "lib"


def _freeze(scratch: Path) -> list[Path]:
    """Returns where each packed file came from."""
    places = ["--distpath", str(scratch), "--workpath", str(scratch / "analysis")]
    command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", *places]
    if subprocess.run([*command, str(HERE / "bundle.spec")], stdout=sys.stderr).returncode:
        raise BuildError("PyInstaller failed; its reason is printed above.")
    return [Path(name) for name in json.loads((scratch / "packed.json").read_bytes()) if name]


def _layout(scratch: Path) -> tuple[Path, Path]:
    """The folder to archive, and the one in it that takes the models."""
    if sys.platform == "darwin":
        return scratch / "Bicameral.app", scratch / "Bicameral.app" / "Contents" / "Resources"
    return scratch / "bicameral", scratch / "bicameral"


def _seal(app: Path) -> None:
    """macOS signs only code beside the executable, so the models are linked there."""
    (app / "Contents" / "MacOS" / "models").symlink_to("../Resources/models")
    if subprocess.run(["codesign", "--force", "--deep", "--sign", "-", str(app)]).returncode:
        raise BuildError("codesign failed; its reason is printed above.")


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    main()
