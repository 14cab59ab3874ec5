import json
import os
import subprocess
import sys


def test_lint_answers_each_line_without_a_profile(tmp_path):
    lines = [
        {"sources": ["Ada has 3 cats."], "rewrite": "Ada has three cats."},
        {"sources": [3], "rewrite": "Ada has three cats."},
        {"sources": ["Ada has 3 cats."], "rewrite": "Ada has 4 cats."},
    ]
    result = subprocess.run(
        [sys.executable, "-m", "bicameral", "lint", "-", "--json"],
        input="\n".join(map(json.dumps, lines)),
        env=os.environ | {"BICAMERAL_PROFILE": str(tmp_path / "profile")},
        capture_output=True,
        text=True,
    )
    faithful, malformed, changed = map(json.loads, result.stdout.splitlines())
    assert faithful == {"accepted": True, "grounding": 1.0, "reasons": [], "ungrounded": []}
    assert "list of strings" in malformed["error"]
    assert (changed["accepted"], changed["ungrounded"]) == (False, ["4"])
    assert result.returncode == 1
    assert not (tmp_path / "profile").exists()
