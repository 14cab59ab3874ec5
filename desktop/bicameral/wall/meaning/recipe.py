"""The recipe of the router's classifier: its heads and its training lines."""

from bicameral.models.classifier.lines import Recipe, TrainingLine, read_lines
from bicameral.wall.meaning.terms import topics_named

TERSE = 5  # words; the embedder makes little of so few
FEWEST_OWN = 4  # words; a shorter request is mostly about the last reply


def routing_lines() -> list[TrainingLine]:
    """Lines for four heads, of which the last two judge a message with what came before it.

    `private` and `topic`: whether it discloses something, and of what kind.
    `subject`: sensitive (even if only asked about), everyday, or a question about the task.
    `follows`: it claims the subject for the writer, answers, stays general, or has its own.
    """
    labels: dict[str, dict[str, str]] = {}
    languages: dict[str, str] = {}
    # Later labels win, so those that are written out come after those that are inferred.
    folders = [read_lines(name) for name in ("statements", "answers", "routing")]
    lines = [line for folder in folders for line in folder]
    for stated in (False, True):
        for line in lines:
            for text, found in _stated(line) if stated else _inferred(line):
                labels.setdefault(text, {}).update(found)
                languages[text] = line.language
    return [TrainingLine(text, found, languages[text]) for text, found in labels.items() if found]


def signs_of(text: str) -> tuple[float, float]:
    sensitive = bool(topics_named(text))
    return sensitive, sensitive and len(text.split()) <= TERSE and not text.endswith("?")


def _inferred(line: TrainingLine) -> list[tuple[str, dict[str, str]]]:
    """What follows from the labels that a line was given for other purposes."""
    private, answer = line.labels.get("private") == "yes", line.labels.get("answer")
    if not line.before:
        return [(line.text, _of_private(line) if private else _of_ordinary(line))]
    if private:  # only together: "me too" is ordinary alone
        claims = {} if line.before.endswith("?") else {"follows": "claims"}
        return [(line.before, {"subject": "sensitive"}), (line.text, claims)]
    earlier = {"life": "everyday", "task": "task"}.get(answer or "")
    found = {"private": "no"} | ({"follows": "answers"} if answer == "life" else {})
    return [(line.text, found), *([(line.before, {"subject": earlier})] if earlier else [])]


def _of_private(line: TrainingLine) -> dict[str, str]:
    names_its_subject = topics_named(line.text) or len(line.text.split()) > 2 * TERSE
    return {"subject": "sensitive"} if names_its_subject else {}


def _of_ordinary(line: TrainingLine) -> dict[str, str]:
    act, words = line.labels.get("act"), len(line.text.split())
    found = {"subject": "everyday"} if act and not topics_named(line.text) else {}
    if act == "chatter" or (act == "request" and words < FEWEST_OWN):
        found["follows"] = "general"
    elif words > TERSE or act in ("tell", "request"):
        found["follows"] = "own"
    return found


def _stated(line: TrainingLine) -> list[tuple[str, dict[str, str]]]:
    """In a pair, `subject` is that of the earlier text."""
    own = {head: line.labels[head] for head in ROUTING.heads if head in line.labels}
    if own.get("subject") == "everyday" and topics_named(line.before or line.text):
        del own["subject"]  # a file of everyday lines has a few that name a sensitive subject
    if not line.before:
        return [(line.text, own)]
    pair = ((line.before, "subject"), (line.text, "follows"))
    return [(text, {head: own[head]}) for text, head in pair if head in own]


ROUTING = Recipe(
    "routing",
    ("private", "topic", "subject", "follows"),
    routing_lines,
    by_wording=True,
    curved=("private",),
    balanced=("subject", "follows"),
    strength=5.0,
    signs=signs_of,
)
