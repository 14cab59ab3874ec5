"""Finds what someone has undertaken to do, and whether a model could go on with it unattended."""

from bicameral.intake.pasted import own_lines
from bicameral.language.analysis import analyse
from bicameral.language.words import commitment_in, sentences

MOST_PER_MESSAGE = 3
LONGEST = 200


def users_commitments(message: str) -> list[str]:
    own = "\n".join(message[start:end] for start, end in own_lines(message))
    return _commitments(own, by_user=True)


def assistants_commitments(reply: str) -> list[str]:
    return _commitments(reply[-600:], by_user=False)


def is_local_and_reversible(task: str) -> bool:
    """True only for plain writing work. Whatever is not recognised waits for the user."""
    return analyse(task).has_cue("writing_work") and not analyse(task).has_cue("acts")


def _commitments(text: str, *, by_user: bool) -> list[str]:
    short = (sentence for sentence in sentences(text) if len(sentence) <= LONGEST)
    found = (commitment_in(sentence, by_user=by_user) for sentence in short)
    return [task for task in found if task][:MOST_PER_MESSAGE]
