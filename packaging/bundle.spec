# PyInstaller's recipe for Linux, macOS and Windows. Run it through bundle.py, which adds the rest.
import json
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

from bicameral import __version__

CHECKOUT = Path(SPECPATH).parent
SOURCE = CHECKOUT / "desktop"

LEFT_OUT_MODULES = [
    # The full install's embedder runtime, and what only it or an optional import brings in.
    *("sentence_transformers", "torch", "transformers", "huggingface_hub", "hf_xet"),
    *("scipy", "sklearn", "sympy", "pandas", "matplotlib", "requests", "openai"),
    *("pytest", "_pytest", "py", "hypothesis", "mypy", "setuptools", "pip", "tkinter", "IPython"),
    *("PySide6.QtNetwork", "PySide6.QtOpenGL", "PySide6.QtOpenGLWidgets", "PySide6.QtTest"),
    "readline",  # GPL
]
# Qt plugins that a desktop app does not use. The GTK theme would bring all of GTK with it.
LEFT_OUT_PLUGINS = (
    *("qgtk3", "qpdf", "qtvirtualkeyboard", "qvnc", "qeglfs", "qlinuxfb", "qminimalegl"),
    *("qvkkhrdisplay", "egldeviceintegrations", "plugins/generic"),
)
# Every Linux has these, and its graphics drivers fail to load against older copies.
SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so")


def own_modules():
    """All of them, since panes and commands are imported by name."""
    for path in (SOURCE / "bicameral").rglob("*.py"):
        yield ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__")


def is_wanted(name):
    path = Path(name)
    if path.suffix == ".qm" and "PySide6" in path.parts:
        return path.stem in ("qtbase_en", "qtbase_ko")
    if "plugins" in path.parts:
        return not any(plugin in path.as_posix() for plugin in LEFT_OUT_PLUGINS)
    return not path.name.startswith(SYSTEM_LIBRARIES)


def without_unused_plugins(add_dependencies):
    """Drop them before their libraries are collected."""

    def add_wanted(hook_file):
        modules, binaries, data = add_dependencies(hook_file)
        return modules, [entry for entry in binaries if is_wanted(entry[0])], data

    return add_wanted


from PyInstaller.utils.hooks import qt

qt.add_qt6_dependencies = without_unused_plugins(qt.add_qt6_dependencies)

analysis = Analysis(
    [str(CHECKOUT / "packaging" / "bundle_entry.py")],
    pathex=[str(SOURCE)],
    hiddenimports=[*own_modules(), *collect_submodules("chardet"), "kiwipiepy_model", "PySide6.QtSvg"],
    excludes=LEFT_OUT_MODULES,
    binaries=[
        *collect_dynamic_libs("llama_cpp"),
        *collect_dynamic_libs("sqlite_vec", search_patterns=["vec0.*"]),
    ],
    datas=[
        (str(CHECKOUT / "resources"), "bicameral_resources"),
        (str(SOURCE / "bicameral" / "memory" / "schema"), "bicameral/memory/schema"),
        *collect_data_files("chardet"),
        *collect_data_files("docx"),
        *collect_data_files("kiwipiepy"),
        *collect_data_files("kiwipiepy_model"),
        *collect_data_files("latex2mathml"),
        *collect_data_files("mnemonic"),
        *collect_data_files("qtawesome"),
        *collect_data_files("ziafont", include_py_files=True),
        *collect_data_files("ziamath", include_py_files=True),
    ],
)
binaries = [entry for entry in analysis.binaries if is_wanted(entry[0])]
datas = [entry for entry in analysis.datas if is_wanted(entry[0])]

# The notices are written from the files that really went in.
packed = [source for _, source, kind in (*analysis.pure, *binaries, *datas) if kind != "SYMLINK"]
Path(DISTPATH, "packed.json").write_text(json.dumps(packed), "utf-8")

modules = PYZ(analysis.pure)


def executable(name, console):
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console)


executables = [executable("bicameral", console=sys.platform != "darwin")]
if sys.platform == "win32":  # where a program has a console either always or never
    executables.append(executable("bicameral-window", console=False))
folder = COLLECT(*executables, binaries, datas, name="bicameral")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Bicameral.app",
        version=__version__,
        bundle_identifier="app.bicameral.Bicameral",
        info_plist={"NSHighResolutionCapable": True},
    )
