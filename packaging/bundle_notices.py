"""Third-party notices, written from the files that were really packed."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from bicameral.base.resources import resource_path
from bicameral.models.files.catalog import CatalogEntry
from bicameral.models.settings import DEFAULT_EMBEDDER

LICENCES = Path(__file__).parent / "bundle_files" / "licences"
COMMON_LICENCES = Path("/usr/share/common-licenses")
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)

QT = """\
Qt, PySide6 and Shiboken6 are copyright The Qt Company Ltd. and other contributors, and are used
unmodified under the GNU Lesser General Public License, version 3, which follows with the GPL that
it builds on. They are separate shared libraries in _internal/PySide6 and _internal/shiboken6: you
may replace them with your own build, and may reverse-engineer this program to debug that.
Source: https://download.qt.io/official_releases/qt/ and
https://download.qt.io/official_releases/QtForPython/
Code that Qt itself includes, such as ICU: https://doc.qt.io/qt-6/licenses-used-in-qt.html"""


def notices(packed: Iterable[Path], chat_model: CatalogEntry) -> str:
    files = {path.resolve() for path in packed}
    sections = [
        ("Models", _models(chat_model)),
        ("Qt", "\n\n".join([QT, _text(LICENCES / "LGPL-3.txt"), _text(LICENCES / "GPL-3.txt")])),
        ("llama.cpp and ggml", _text(LICENCES / "llama.cpp.txt")),
        ("WordNet 3.0", _text(resource_path("language", "linter", "thesaurus_licence.txt"))),
        (f"Python {platform.python_version()}", _python_licence()),
        *map(_package, _packages(files)),
        *_system_libraries(files),
    ]
    rule = "=" * 100
    contents = "\n".join(f"  {title}" for title, _ in sections)
    body = "\n\n".join(f"{rule}\n{title}\n{rule}\n\n{text}" for title, text in sections)
    return f"Bicameral includes the following works of others.\n\n{contents}\n\n{body}\n"


def _models(chat_model: CatalogEntry) -> str:
    change = "converted to GGUF and quantised" if chat_model.source_files else "unchanged"
    return (
        f"https://huggingface.co/{DEFAULT_EMBEDDER} (converted to GGUF and quantised)\n"
        f"https://huggingface.co/{chat_model.repository} ({change})\n\n"
        f"Both are under the Apache License 2.0.\n\n{_text(LICENCES / 'Apache-2.0.txt')}"
    )


def _python_licence() -> str:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    found = (place / "LICENSE.txt" for place in places if (place / "LICENSE.txt").is_file())
    return next(map(_text, found), "Python Software Foundation License, version 2")


def _packages(files: set[Path]) -> list[metadata.Distribution]:
    def is_packed(package: metadata.Distribution) -> bool:
        root = Path(str(package.locate_file(""))).resolve()
        return any(root / file in files for file in package.files or ())

    found = {
        package.name.lower(): package
        for package in metadata.distributions()
        # PyInstaller's bootloader is the executable itself.
        if package.name == "pyinstaller" or (package.name != "bicameral" and is_packed(package))
    }
    return [found[name] for name in sorted(found)]


def _package(package: metadata.Distribution) -> tuple[str, str]:
    fields = package.metadata
    declared = [
        *(fields.get_all("License-Expression") or fields.get_all("License") or ()),
        *(line for line in fields.get_all("Classifier") or () if line.startswith("License ::")),
        *(fields.get_all("Home-page") or (fields.get_all("Project-URL") or [])[:1]),
    ]
    texts = [
        _text(Path(str(file.locate())))
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search(str(file))
    ]
    # QtAwesome names its fonts' licences only in its description.
    if package.name.lower() == "qtawesome":
        texts += re.findall(r"^.* licensed under .*$", str(fields), re.MULTILINE)
    return f"{package.name} {package.version}", "\n\n".join(["\n".join(declared), *texts])


def _system_libraries(files: set[Path]) -> Iterator[tuple[str, str]]:
    """Those that PyInstaller copied from the build machine, with Debian's record of each."""
    ours = [Path(folder).resolve() for folder in (sys.prefix, sysconfig.get_path("stdlib"))]
    by_package: dict[str, list[str]] = {}
    for path in sorted(files):
        is_library = ".so" in path.suffixes or path.suffix in (".dylib", ".dll")
        if is_library and not any(map(path.is_relative_to, ours)) and "python" not in path.name:
            by_package.setdefault(_debian_package(path), []).append(path.name)
    referred_to: set[str] = set()
    for package, names in sorted(by_package.items()):
        record = Path("/usr/share/doc", package, "copyright")
        if package and record.is_file():
            text = _text(record)
            referred_to.update(re.findall(r"common-licenses/([\w.-]*\w)", text))
        else:
            text = "From the build machine, which keeps no record of their licences."
        yield package or "Other system libraries", f"{', '.join(names)}\n\n{text}"
    for name in sorted(referred_to):
        if (COMMON_LICENCES / name).is_file():
            yield str(COMMON_LICENCES / name), _text(COMMON_LICENCES / name)


def _debian_package(library: Path) -> str:
    if not shutil.which("dpkg-query"):
        return ""
    # By its last two parts, since dpkg may know /usr/lib as /lib.
    command = ["dpkg-query", "--search", f"*/{library.parent.name}/{library.name}"]
    return subprocess.run(command, capture_output=True, text=True).stdout.partition(":")[0]


def _text(path: Path) -> str:
    return path.read_text("utf-8", errors="replace").strip("\n")
