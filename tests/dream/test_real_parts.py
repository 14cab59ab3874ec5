"""The commands, and the starter model with the real embedder."""

import pytest

from bicameral.base.errors import UserError
from bicameral.dream.settings import AUTO_ACCEPT
from tests.dream.scenes import HOME, WORK, dream, said, texts
from tests.support.talk import command

FIELDS = {"id", "dream", "action", "before", "after", "author", "reason", "status"}


def test_run_log_and_revert_with_no_model_at_all(quick, tmp_path):
    def dream_command(*arguments):
        return command(quick.folder, "dream", *arguments, "--json", models=tmp_path / "none")

    said(quick, "My dog's name is Pepper.", "My dog is called Pepper.")
    (line,) = dream_command("run").records
    assert all(isinstance(line[name], str) for name in FIELDS)
    assert (line["action"], line["after"]) == ("merge", "My dog is called Pepper.")
    assert dream_command("log", "--since", "2020-01-01").records == [line]
    assert dream_command("revert", line["dream"]).records == [line | {"status": "reverted"}]
    assert len(texts(quick.safe)) == 2


def test_an_unknown_id_is_named(quick):
    with pytest.raises(UserError, match="no dream or change with the id nothing"):
        quick.dreams.revert("nothing")


def test_the_starter_model_cannot_lose_a_detail(profile):
    profile.settings.set(AUTO_ACCEPT, True)
    said(profile, HOME, WORK, hemisphere="spicy")
    (attempt,) = dream(profile, "refine", any_model=True)
    assert attempt.revision.author.startswith("model:")
    assert attempt.verdict is not None
    kept = " ".join(texts(profile.spicy))
    assert all(word in kept for word in ("Mina", "Porto", "lives", "works", "market", "harbour"))
