"""Brings the Korean catalogue up to date with the source, and compiles it.

.venv/bin/python packaging/translations.py          prints what is not translated, as JSON
.venv/bin/python packaging/translations.py FILE     takes that JSON back, filled in

It exits with 1 while anything is untranslated.
"""

import argparse
import json
import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

CHECKOUT = Path(__file__).resolve().parent.parent
SOURCE = CHECKOUT / "desktop" / "bicameral"
CATALOGUE = CHECKOUT / "resources" / "translations" / "bicameral_ko.ts"


def run_tool(name: str, *arguments: str | Path) -> None:
    tool = Path(sysconfig.get_path("scripts")) / f"pyside6-{name}"
    subprocess.run([tool, "-silent", *arguments], check=True, stdout=sys.stderr)


def extract(catalogue: Path) -> None:
    """Add the source's new strings and drop those that are gone."""
    run_tool(
        "lupdate",
        *("-extensions", "py", SOURCE),
        *("-tr-function-alias", "QT_TRANSLATE_NOOP+=Phrase"),
        *("-source-language", "en", "-target-language", "ko"),
        # Line numbers would change the catalogue with every edit to the code.
        *("-locations", "none", "-no-obsolete"),
        *("-ts", catalogue),
    )


def fill(catalogue: Path, translations: dict[str, str]) -> list[str]:
    """Finish each open entry that `translations` has, and return the English of the others."""
    tree = ElementTree.parse(catalogue)
    missing = []
    for message in tree.iter("message"):
        english, entry = message.findtext("source"), message.find("translation")
        if entry.get("type") != "unfinished":
            continue
        if translations.get(english):
            entry.text = translations[english]
            del entry.attrib["type"]
        else:
            missing.append(english)
    tree.write(catalogue, encoding="utf-8", xml_declaration=True)
    return missing


def agreed_translations(catalogue: Path) -> dict[str, str]:
    """English with one translation throughout, so that a string keeps it when it moves."""
    found: dict[str, set[str]] = {}
    for message in ElementTree.parse(catalogue).iter("message"):
        entry = message.find("translation")
        if entry.get("type") is None:
            found.setdefault(message.findtext("source"), set()).add(entry.text)
    return {english: texts.pop() for english, texts in found.items() if len(texts) == 1}


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("file", nargs="?", type=Path, help='{"English": "한국어", ...}')
    file = parser.parse_args().file
    try:
        given = json.loads(file.read_text(encoding="utf-8")) if file else {}
    except (OSError, ValueError) as error:
        parser.error(f"{file} cannot be read as JSON: {error}")
    translations = agreed_translations(CATALOGUE) | given
    extract(CATALOGUE)
    missing = fill(CATALOGUE, translations)
    extract(CATALOGUE)  # back into lupdate's own layout, which Qt Linguist also writes
    run_tool("lrelease", "-nounfinished", CATALOGUE)
    print(json.dumps(dict.fromkeys(missing, ""), ensure_ascii=False, indent=2))
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
