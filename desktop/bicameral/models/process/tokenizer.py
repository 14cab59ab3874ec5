"""The embedder's tokenizer, with a large Unigram vocabulary left on disk.

`tokenizers` builds a trie of all 250,000 multilingual pieces at every start, which takes more
time and RAM than the model. Here it only normalises and splits; each word's pieces are looked up.
"""

import json
import math
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import lru_cache
from pathlib import Path

from tokenizers import Tokenizer

RULES_FILE = "tokenizer.json"
PIECES_FILE = "pieces.sqlite"
UNKNOWN_PENALTY = 10.0  # SentencePiece's


def write_tokenizer(source: Path, folder: Path) -> None:
    """Copy a tokenizer.json for EmbedderTokenizer, moving a Unigram vocabulary to its own file."""
    rules = json.loads(source.read_bytes()) | {"truncation": None, "padding": None}
    model = rules["model"]
    (folder / PIECES_FILE).unlink(missing_ok=True)
    if "unk_id" in model and not model.get("byte_fallback"):
        special = {token["content"] for token in rules["added_tokens"] if token["special"]}
        pieces = [
            (piece, number, score)
            for number, (piece, score) in enumerate(model["vocab"])
            if piece not in special
        ]
        _write_pieces(folder / PIECES_FILE, pieces, model["unk_id"])
        rules |= {"model": {"type": "Unigram", "unk_id": 0, "vocab": [["<unk>", 0.0]]}}
        rules |= {"added_tokens": []}
    (folder / RULES_FILE).write_text(json.dumps(rules))


def _write_pieces(path: Path, pieces: list[tuple[str, int, float]], unknown: int) -> None:
    longest = max(len(piece) for piece, _, _ in pieces)
    unknown_score = min(score for _, _, score in pieces) - UNKNOWN_PENALTY
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("CREATE TABLE pieces (piece TEXT PRIMARY KEY, id, score) WITHOUT ROWID")
        db.executemany("INSERT OR REPLACE INTO pieces VALUES (?, ?, ?)", sorted(pieces))
        db.execute("CREATE TABLE facts (longest, unknown, unknown_score)")
        db.execute("INSERT INTO facts VALUES (?, ?, ?)", (longest, unknown, unknown_score))


class EmbedderTokenizer:
    def __init__(self, folder: Path) -> None:
        self._rules = Tokenizer.from_file(str(folder / RULES_FILE))
        self._rules.encode_special_tokens = True
        pieces = folder / PIECES_FILE
        self._unigram = _DiskUnigram(pieces) if pieces.exists() else None
        self.opening, self.closing = self._rules.encode("").ids

    def tokens(self, text: str) -> Iterator[int]:
        """The text's ids, without the opening and closing ones."""
        if not self._unigram:
            yield from self._rules.encode(text, add_special_tokens=False).ids
            return
        if self._rules.normalizer:
            text = self._rules.normalizer.normalize_str(text)
        for word, _ in self._rules.pre_tokenizer.pre_tokenize_str(text):
            yield from self._unigram.split(word)


class _DiskUnigram:
    def __init__(self, path: Path) -> None:
        self._db = sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)
        facts = self._db.execute("SELECT * FROM facts").fetchone()
        self._longest, self._unknown, self._unknown_score = facts
        self.split = lru_cache(maxsize=8192)(self._split)

    def _split(self, word: str) -> tuple[int, ...]:
        """The most likely pieces, by Viterbi's algorithm."""
        # For each prefix: its best score, where its last piece starts, and that piece's id.
        best = [(0.0, 0, 0)] + [(-math.inf, 0, 0)] * len(word)
        for start in range(len(word)):
            for length, number, score in self._pieces_starting(word[start : start + self._longest]):
                total = best[start][0] + score
                if total > best[start + length][0]:
                    best[start + length] = (total, start, number)
        backwards: list[int] = []
        end = len(word)
        while end:
            _, end, number = best[end]
            if number != self._unknown or backwards[-1:] != [number]:  # a run of unknowns is one
                backwards.append(number)
        return tuple(reversed(backwards))

    def _pieces_starting(self, text: str) -> list[tuple[int, int, float]]:
        prefixes = [text[:length] for length in range(1, len(text) + 1)]
        marks = ",".join("?" * len(prefixes))
        rows = self._db.execute(f"SELECT * FROM pieces WHERE piece IN ({marks})", prefixes)
        found = [(len(piece), number, score) for piece, number, score in rows]
        if all(length > 1 for length, _, _ in found):
            found.append((1, self._unknown, self._unknown_score))
        return found
