"""Rebuilds resources/language/en/everyday_stems.txt from SCOWL (Debian's `scowl` package).

python packaging/everyday_words.py /usr/share/dict/scowl
"""

import sys
import textwrap
from pathlib import Path

from bicameral.base.resources import resource_path
from bicameral.language.characters import folded
from bicameral.language.en.words import stem

HEADER = "# Stems of SCOWL's words up to size 35: see everyday_licence.txt. Generated; do not edit."

if __name__ == "__main__":
    lists = [
        Path(sys.argv[1], f"{spelling}-words.{size}")
        for spelling in ("english", "american", "british")
        for size in (10, 20, 35)
    ]
    words = folded(" ".join(path.read_text("utf-8") for path in lists)).split()
    stems = sorted({stem(word) for word in words if word.isalpha()})
    lines = [HEADER, *textwrap.wrap(" ".join(stems), 100), ""]
    resource_path("language", "en", "everyday_stems.txt").write_text("\n".join(lines), "utf-8")
