"""Writes the linter's thesaurus from WordNet 3.0.

python packaging/thesaurus.py /usr/share/wordnet      (Debian's package wordnet-base)
"""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bicameral.base.resources import resource_path
from bicameral.language.en.words import stem
from bicameral.language.lexicon import word_set

FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
SENSES = 3  # of a word, commonest first; rarer ones would make almost any two words kin
SAME_ROOT = ("+", "\\")
NEAR = {"v": "@", "a": "&"}  # a more general verb, a similar adjective
HEADER = """\
# Written by packaging/thesaurus.py; add words of your own to synonyms.txt instead.
# A stem, whether it is mostly a verb (v), sometimes (s) or not (n), then stems that can restate it.
# Made from WordNet 3.0, under the licence in thesaurus_licence.txt.
"""


class Sense(NamedTuple):
    words: list[str]
    pointers: list[list[str]]  # symbol, offset, part of speech, the two words' numbers in hex


def rows(path: Path) -> Iterator[list[str]]:
    lines = path.read_text("latin-1").splitlines()
    return (line.partition("|")[0].split() for line in lines if not line.startswith(" "))


def read_senses(folder: Path) -> dict[tuple[str, str], Sense]:
    senses = {}
    for part, name in FILES.items():
        for row in rows(folder / f"data.{name}"):
            end = 4 + 2 * int(row[3], 16)
            words = [re.sub(r"\(.*", "", word) for word in row[4:end:2]]
            starts = range(end + 1, end + 1 + 4 * int(row[end]), 4)
            senses[part, row[0]] = Sense(words, [row[at : at + 4] for at in starts])
    return senses


def read_common_senses(folder: Path) -> dict[tuple[str, str], list[str]]:
    """Only for words that occur in WordNet's tagged texts."""
    common = {}
    for part, name in FILES.items():
        for row in rows(folder / f"index.{name}"):
            offsets = row[-int(row[2]) :]
            if tagged := int(row[-len(offsets) - 1]):
                common[part, row[0]] = offsets[: min(tagged, SENSES)]
            elif len(offsets) == 1 or part == "v":
                common[part, row[0]] = offsets[:1]
    return common


def count_uses(folder: Path) -> dict[str, Counter[bool]]:
    """For each stem, how often it was tagged as a verb and as anything else."""
    uses: dict[str, Counter[bool]] = defaultdict(Counter)
    for key, _, count in rows(folder / "cntlist.rev"):
        word, _, kind = key.partition("%")
        uses[stem(word)][kind[0] == "2"] += int(count)
    return uses


def restatements(
    word: str, part: str, sense: Sense, senses: dict[tuple[str, str], Sense]
) -> set[str]:
    found = set(sense.words)
    for symbol, offset, other_part, numbers in sense.pointers:
        target = senses[other_part.replace("s", "a"), offset].words
        if symbol in SAME_ROOT and sense.words[int(numbers[:2], 16) - 1] == word:
            found.add(target[int(numbers[2:], 16) - 1])
        elif symbol == NEAR.get(part):
            found.update(target[:2])
    return found


def lines(folder: Path) -> Iterator[str]:
    senses, uses = read_senses(folder), count_uses(folder)
    kin: dict[str, set[str]] = defaultdict(set)
    verbs = set()
    for (part, word), offsets in read_common_senses(folder).items():
        if is_plain(word) and (part == "v" or stem(word) in uses):
            verbs |= {stem(word)} if part == "v" else set()
            for offset in offsets:
                found = restatements(word, part, senses[part, offset], senses)
                kin[stem(word)] |= {stem(other) for other in found if is_plain(other)}
    for key in sorted(kin):
        use = "n" if key not in verbs else "v" if uses[key][True] >= uses[key][False] else "s"
        yield " ".join([key, use, *sorted(kin[key] - {key})])


def is_plain(word: str) -> bool:
    return bool(re.fullmatch("[a-z]{3,}", word)) and word not in word_set("stop_words")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordnet", type=Path, help="the folder with data.noun and cntlist.rev")
    text = HEADER + "".join(f"{line}\n" for line in lines(parser.parse_args().wordnet))
    resource_path("language", "linter", "thesaurus.txt").write_text(text, "utf-8")


if __name__ == "__main__":
    main()
