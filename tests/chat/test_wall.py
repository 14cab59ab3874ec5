"""The wall: strike every spicy step from a history, replay the rest, and the same bytes leave."""

import os
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis.stateful import run_state_machine_as_test

from bicameral.chat.draft import SendOnce
from bicameral.memory.memories.about_you import LineChoice
from bicameral.memory.recall.search import Recall
from tests.chat.wall_machine import LEAK, SAFE, SPICY, Wall

QUOTED = ("About the user", "Archive:", "Assistant: ", "From the document")


def run(machine, examples):
    quick = settings(
        max_examples=examples,
        stateful_step_count=40,
        deadline=None,
        derandomize=True,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(machine, settings=quick)


def test_providers_get_the_same_bytes_without_the_spicy_steps():
    run(Wall, examples=int(os.environ.get("BICAMERAL_WALL_HISTORIES", 12)))


def tour(machine):
    """One fixed history with every kind of step, since random ones may miss a rare order."""
    home, sister, ask = "I live in Porto.", "My sister's name is Mina.", "Where do I live?"
    wall = machine()
    try:
        for text in (home, sister, "Mina works in Porto.", "I need to draft a letter to Dana."):
            wall.safe_turn(text, "one")
        wall.spicy_turn_then_safe_turn("I moved to Oslo.", "one", ask)
        wall.spicy_turn("What do you know about Mina and Porto?", "two")
        wall.give_an_address(SPICY, "Dana", "two", real=False)
        wall.give_an_address(SAFE, "Mina", "two", real=True)
        wall.add_and_remove_a_private_name("Mina", "one")
        wall.off_the_record(sister)
        for hemisphere in (SPICY, SAFE):
            wall.type_pause_and_send(ask, "two", hemisphere, "Dana works in Faro.")
        for hemisphere, place in ((SPICY, "Oslo"), (SAFE, "Porto")):
            wall.attach_a_document(hemisphere, f"Dana works in {place}.", "two")
            wall.teach_keeping(hemisphere, 0, keep=hemisphere is SAFE)
            wall.choose_a_line_of_about_you(hemisphere, 2, LineChoice.PINNED)
        wall.spicy_turn_then_safe_turn("just kidding", "one", "Where does Dana work?")
        wall.ask_the_cloud_without_details("Mina works in Oslo.", "two")
        for once in SendOnce:
            wall.send_once("Dana works in Oslo. Where do I live?", "two", once)
        for town in ("Faro", "Porto"):
            lines = [(SPICY, "Dana works in Oslo."), (SAFE, f"Dana works in {town}.")]
            wall.import_and_release(lines, edits=True)
        wall.import_conversations("I had lunch with Dana in Oslo today.", "I moved to Oslo.")
        wall.import_without_releasing("Always call me Dana.", undo=False)
        wall.safe_turn("What do you know about Mina and Porto?", "two")
        wall.spicy_turn("remind me every day at 9 to call Dana", "two")
        wall.safe_turn("remind me every day at 9 to call Dana", "one")
        for hemisphere in (SPICY, SAFE):
            for day in ("today", "this morning", "at noon"):
                wall.remember(hemisphere, f"I had lunch with Mina in Porto {day}.")
                wall.time_passes_with_upkeep(1)
            wall.accept_tasks(hemisphere)
            wall.safe_turn("what's on today?", "two")
            wall.answer_reminders(hemisphere, snooze=False)
            wall.edit(hemisphere, 1, "My sister's name is Dana.", undo=False)
            wall.clear_now(hemisphere, "one")
            wall.resend_a_safe_turn(hemisphere, ask, "two", 0)
        wall.dream()
        wall.decide_a_dreams_proposals(SPICY, 0)
        wall.decide_a_dreams_proposals(SAFE, 0)
        wall.revert_a_dreams_change(SPICY, 0)
        wall.move_to_spicy(0, whole_turn=False)
        wall.move_to_spicy(1, whole_turn=True)
        wall.move_to_safe(0)
        wall.delete(SPICY, 0)
        wall.erase(2)
        wall.erase_a_private_memory(ask, "one")
        wall.rename_and_draft("one", sister)
        wall.restart()
        wall.another_assistant_calls(ask, home)
        wall.safe_turn("Where did I have lunch with Dana?", "one")
        purposes = {entry.purpose for entry in wall.lived.profile.ledger.entries()}
        return purposes, "".join(wall.lived.server.bodies)
    finally:
        wall.teardown()


def test_the_history_reaches_the_provider_by_every_road():
    purposes, sent = tour(Wall)
    assert purposes >= {"chat", "dream", "mcp"}
    for mark in ("Relay note:", '"tool"', "Open task:", "was due today", *QUOTED):
        assert mark in sent


def leak_through_recall(profile):
    both = Recall(profile.stores, profile.embedder)

    def rank(question, limit):
        found = both.rank(both.question(question.text), limit)
        return [replace(f, memory=replace(f.memory, hemisphere=SAFE)) for f in found]

    profile.safe_recall.rank = rank


def leak_through_a_counter(profile):
    """No spicy text leaves here: private recall only pins a safe memory to About you."""

    def rank(question, limit, honest=profile.recall.rank):
        ranked = honest(question, limit)
        for found in ranked[1::2]:
            profile.safe.memories.update(found.memory.id, about_choice=LineChoice.PINNED)
        return ranked

    profile.recall.rank = rank


@pytest.mark.parametrize("leak", [leak_through_recall, leak_through_a_counter])
def test_a_planted_leak_is_caught(leak):
    leaking = type("LeakingWall", (Wall,), {"plant": staticmethod(leak)})
    with pytest.raises(AssertionError, match=LEAK):
        tour(leaking)
