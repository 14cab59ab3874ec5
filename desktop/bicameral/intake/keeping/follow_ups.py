"""Labels a short answer or a follow-up, whose own words do not say what it is about."""

from datetime import datetime
from typing import Any

from bicameral.intake.keeping.message_reader import Statement
from bicameral.intake.recipes import STATEMENTS, introduces
from bicameral.intake.tagging import INSTRUCTIONS, labels_of, tags_of
from bicameral.memory.archive.quotations import EARLIER_CHARACTERS, closing_question
from bicameral.memory.archive.turns import Turn
from bicameral.memory.facts.relations import catalog, role_among
from bicameral.memory.memories.about_you import SLOTS
from bicameral.memory.memories.table import ContextRole
from bicameral.models.classifier.classifier import best
from bicameral.models.classifier.shelf import Classifiers

SOMEONE = "someone"  # what an answer is about when it says who a person or a pet is
EARLIER_WEIGHT = 0.8  # of the message before, in choosing a category


def labels_in_context(
    classifiers: Classifiers, said: Statement, before: Turn, at: datetime
) -> dict[str, Any]:
    """`before` is the turn that it answers or follows, and `at` is in the local zone."""
    earlier, asked = before.text[:EARLIER_CHARACTERS], ""
    if said.context_role in (ContextRole.ANSWERS, ContextRole.CHOOSES):
        question = closing_question(before.reply)
        asked = before.reply[slice(*question)] if question else earlier
    scores = classifiers.scores(STATEMENTS, f"{asked} {said.text}".strip())
    labels = vars(tags_of(said.text, scores)) | labels_of(said.text, scores, at)
    if asked:  # "Where does she live?" is about a home, and not the user's
        is_line = said.about in SLOTS and best(scores["about"]) == said.about
        labels["about"] = said.about if is_line else ""
    if labels["about"] in SLOTS and asked:
        return labels
    if asked or labels["category"] != INSTRUCTIONS:
        own, lent = scores["category"], classifiers.scores(STATEMENTS, earlier)["category"]
        kinds = own.keys() - {INSTRUCTIONS}
        labels["category"] = max(sorted(kinds), key=lambda c: own[c] + EARLIER_WEIGHT * lent[c])
    if said.about == SOMEONE or introduces(classifiers.scores(STATEMENTS, said.text)):
        labels |= _of_someone(f"{said.text} {asked} {earlier}", labels["category"])
        labels["whose"] = labels["whose"] if asked else "other"
    return labels


def _of_someone(words: str, category: str) -> dict[str, str]:
    """Family, friends and pets get a line of About you; a dentist or a boat does not."""
    if role := catalog().get(role_among(words) or ""):
        is_pet, is_close = role.topic == "pet", role.lasts or role.topic == "partner"
    else:
        is_pet, is_close = category == "pets", category in ("family", "relationships")
    if is_pet:
        return {"about": "pets", "category": "pets"}
    category = category if category == "relationships" else "family"
    return {"about": "people", "category": category} if is_close else {}
