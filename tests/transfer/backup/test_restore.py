"""Restoring over a profile: nothing is lost, and privacy is not undone."""

import shutil
from itertools import count
from pathlib import Path

import pytest

from bicameral.base.errors import UserError
from bicameral.base.progress import finish
from bicameral.egress.settings import LOCAL_ONLY, REVIEW_REQUESTS
from bicameral.memory.wall_rules import RuleKind, WallRules
from bicameral.transfer.backup.settings import FOLDERS_UNREACHED
from bicameral.ui.preferences import APPEARANCE
from tests.conftest import PASSPHRASE
from tests.privacy.scenes import SAFE, found_anywhere, found_in, memory_with, opened, talk, texts
from tests.transfer.backup.steps import (
    all_texts,
    back_up,
    fingerprints,
    flip,
    page_of,
    requests,
    restored,
    restoring,
    unlocked,
)


def test_later_privacy_stays_and_newer_memories_are_saved(quick, folder, clock):
    talk(quick, "My cat is called Vexmoor.", conversation="cat")
    talk(quick, "I live in Porto.", conversation="home")
    quick.settings.set(APPEARANCE, "dark")
    backup = back_up(quick)
    quick.privacy.erase([memory_with(quick, "Zorblatt").id])
    quick.privacy.move_to_spicy([memory_with(quick, "Vexmoor").id])
    talk(quick, "I bought a kayak.", conversation="later")
    WallRules(quick.spicy).add(RuleKind.WORD, "Nightjar")
    quick.spicy.conversations.set("home", private=True)
    quick.settings.set(REVIEW_REQUESTS, True)
    quick.settings.set(APPEARANCE, "light")
    ledger = requests(quick)
    quick.close()

    done = restored(backup, folder, clock)
    assert not done.blind
    with unlocked(folder, clock) as profile:
        assert found_anywhere(profile, "orblatt") == {} and not found_in(profile.safe.db, "exmoor")
        assert texts(profile.safe) == ["I live in Porto."]
        assert "My cat is called Vexmoor." in texts(profile.spicy)
        assert requests(profile) == ledger and profile.ledger.verify().intact
        assert "Nightjar" in [rule.text for rule in WallRules(profile.spicy).all()]
        assert profile.spicy.rows.get("conversations", "home")["private"]
        assert profile.settings.get(REVIEW_REQUESTS) and not profile.settings.get(LOCAL_ONLY)
        assert profile.settings.get(APPEARANCE) == "dark"

    restored(done.replaced, folder, clock)
    with unlocked(folder, clock) as profile:
        assert "I bought a kayak." in all_texts(profile) and requests(profile) == ledger


def test_a_return_to_safe_does_not_approve_the_backups_wording(quick, folder, clock):
    backup, dog = back_up(quick), memory_with(quick, "Zorblatt")
    quick.privacy.move_to_spicy([dog.id])
    quick.privacy.move_to_safe(dog.id, "I have a dog.")
    quick.close()
    restored(backup, folder, clock)
    with unlocked(folder, clock) as profile:
        assert not found_in(profile.safe.db, "orblatt") and dog.text in texts(profile.spicy)


def test_a_later_move_to_safe_holds_for_the_words_that_were_approved(quick, folder, clock):
    backup, doctor = back_up(quick), memory_with(quick, "Quillfeather")
    quick.privacy.move_to_safe(doctor.id)
    quick.close()
    restored(backup, folder, clock)
    with unlocked(folder, clock) as profile:
        assert doctor.text in texts(profile.safe) and texts(profile.spicy) == []


def test_a_move_to_spicy_on_another_machine_outranks_one_to_safe(quick, folder, tmp_path, clock):
    dog = memory_with(quick, "Zorblatt")
    restored(back_up(quick), tmp_path / "laptop", clock)
    quick.privacy.move_to_spicy([dog.id])
    quick.privacy.move_to_safe(dog.id)
    quick.close()
    clock.advance(days=1)
    with opened(tmp_path / "laptop", clock) as laptop:
        laptop.privacy.move_to_spicy([dog.id])
        backup = back_up(laptop)
    restored(backup, folder, clock)
    with unlocked(folder, clock) as profile:
        assert dog.text in texts(profile.spicy) and texts(profile.safe) == []


def test_importing_again_does_not_bring_back_a_later_erasure(quick, folder, tmp_path, clock):
    backup, notes = back_up(quick), tmp_path / "notes.md"
    notes.write_text("- I sail a dinghy.\n- My cat is called Vexmoor.\n")
    finish(quick.importer.run(notes))
    quick.privacy.erase([memory_with(quick, "Vexmoor").id])
    quick.close()
    restored(backup, folder, clock)
    with opened(folder, clock) as profile:
        finish(profile.importer.run(notes))
        assert "I sail a dinghy." in all_texts(profile) and found_anywhere(profile, "exmoor") == {}


def test_another_machine_keeps_its_warning_and_forgets_missing_folders(quick, tmp_path, clock):
    disk, other = tmp_path / "disk", tmp_path / "other"
    disk.mkdir()
    quick.backups.choose_folder(disk)
    backup = back_up(quick)
    shutil.rmtree(disk)
    assert restored(backup, other, clock).blind and restored(backup, other, clock).blind
    with unlocked(other, clock) as profile:
        profile.privacy.erase([memory_with(profile, "Zorblatt").id])
        assert finish(profile.backups.keep_up()).is_relative_to(other)
        assert profile.settings.get(FOLDERS_UNREACHED) == []


def test_a_replaced_passphrase_does_not_come_back(quick, folder, clock):
    backup = back_up(quick)
    quick.vault.set_passphrase("a new one")
    quick.close()
    assert restored(backup, folder, clock, PASSPHRASE, "a new one").kept_keys
    with pytest.raises(UserError, match="not this profile's passphrase"):
        unlocked(folder, clock)
    with unlocked(folder, clock, "a new one") as profile:
        assert len(all_texts(profile)) == 2 and profile.ledger.verify().intact


def test_a_locked_out_profile_is_set_aside_whole(quick, folder, clock):
    backup = back_up(quick)
    quick.intake.remember("I bought a kayak.", hemisphere=SAFE)
    quick.vault.set_passphrase("forgotten")
    quick.close()
    done = restored(backup, folder, clock)
    with unlocked(folder, clock) as profile:
        assert done.blind and profile.settings.get(LOCAL_ONLY)
        assert profile.backups.set_aside() == [done.replaced]
    with unlocked(done.replaced, clock, "forgotten") as old:
        assert "I bought a kayak." in all_texts(old)


@pytest.mark.parametrize("harm", ["safe page", "spicy page", "no safe", "no keys", "no spicy"])
def test_a_damaged_profile_gives_up_what_it_still_knows(quick, folder, clock, harm):
    backup = back_up(quick)
    quick.privacy.erase([memory_with(quick, "Zorblatt").id])
    ledger, position = requests(quick), page_of(quick.safe.db, "tasks")
    quick.close()
    if harm.endswith("page"):
        flip(folder / f"{harm.split()[0]}.db", position)
    for path in folder.glob(f"{harm.removeprefix('no ')}.*"):
        path.unlink()
    done = restored(backup, folder, clock)
    assert done.replaced.exists() and done.blind == (harm == "no spicy") and not done.lost_ledger
    with unlocked(folder, clock) as profile:
        assert requests(profile) == ledger and profile.ledger.verify().intact
        assert bool(found_anywhere(profile, "orblatt")) == done.blind
        assert profile.settings.get(LOCAL_ONLY) == done.blind


def test_a_damaged_ledger_is_not_said_to_be_kept(quick, folder, clock):
    backup = back_up(quick)
    quick.privacy.erase([memory_with(quick, "Zorblatt").id])
    position = page_of(quick.ledger.db, "requests")
    quick.close()
    flip(folder / "ledger.db", position)
    done = restored(backup, folder, clock)
    assert "restore.ledger_lost" in [note.code for note in done.notes()]
    with unlocked(folder, clock) as profile:
        assert profile.ledger.verify().intact and not found_anywhere(profile, "orblatt")


def test_over_another_profile_both_ledgers_are_kept(quick, tmp_path, clock):
    ours, backup = requests(quick), back_up(quick)
    with opened(tmp_path / "other", clock) as other:
        talk(other, "I bought a kayak.")
        talk(other, "My cat is called Vexmoor.", conversation="cat")
        other.privacy.erase([memory_with(other, "Vexmoor").id])
        theirs = requests(other)
    done = restored(backup, tmp_path / "other", clock)
    assert done.blind and not done.kept_keys
    with unlocked(tmp_path / "other", clock) as profile:
        assert all_texts(profile) == all_texts(quick)
        assert requests(profile) == ours + theirs and profile.ledger.verify().intact
        assert [entry.erased for entry in profile.ledger.entries()] == [False, False, True]


def test_requests_made_on_another_machine_join_the_ledger(quick, folder, tmp_path, clock):
    restored(back_up(quick), tmp_path / "laptop", clock)
    with opened(tmp_path / "laptop", clock) as laptop:
        laptop.settings.set(LOCAL_ONLY, False)
        talk(laptop, "I bought a kayak.")
        on_laptop, backup = requests(laptop)[-1], back_up(laptop, "laptop.bicameral")
    here = requests(quick)
    quick.close()
    restored(backup, folder, clock)
    with unlocked(folder, clock) as profile:
        assert requests(profile) == [*here, on_laptop] and profile.ledger.verify().intact


def test_a_profile_in_use_or_a_cancelled_restore_changes_nothing(quick, folder, clock):
    backup = back_up(quick)
    with pytest.raises(UserError, match="open in another"):
        restored(backup, folder, clock)
    quick.close()
    before = fingerprints(folder)
    for last in ("backup.unpacking", "restore.reapplying", "backup.packing"):
        work = restoring(backup, folder, clock)
        next(step for step in work if step.message.code == last)
        work.close()
        assert fingerprints(folder) == before and not list(folder.glob("backups/*"))


class Crash(BaseException):
    pass


def test_a_crash_at_any_step_of_the_swap_is_finished_on_opening(quick, folder, clock, monkeypatch):
    backup = back_up(quick)
    quick.intake.remember("I bought a kayak.", hemisphere=SAFE)
    quick.vault.set_passphrase("forgotten")  # so that old and new files share no key
    quick.close()
    rename = Path.replace
    for fatal in count(1):
        copy, steps = shutil.copytree(folder, folder.with_name(f"crash-{fatal}")), count()

        def failing(source, target, steps=steps, fatal=fatal):
            if ".swap-" in f"{source} {target}" and next(steps) == fatal:
                raise Crash
            return rename(source, target)

        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", failing)
            try:
                restored(backup, copy, clock)
                break
            except Crash:
                pass
        with unlocked(copy, clock) as profile:
            assert len(all_texts(profile)) == 2 and profile.ledger.verify().intact
            (aside,) = profile.backups.set_aside()
        assert fingerprints(aside) == fingerprints(folder)
    assert fatal > 12


def test_words_and_replies_erased_since_stay_erased_in_older_turns(quick, folder, clock):
    route = talk(quick, "Which bus goes to Wendlow Quay?", "The 12 stops at Wendlow Quay.", "bus")
    talk(quick, "How often?", conversation="bus")
    card = talk(quick, "I owe Yevgenia a card.", "Dear Yevgénia, thank you.", "card")
    quick.conversations.save_draft("card", "and ask yevgenia about June")
    entry = WallRules(quick.spicy).add(RuleKind.NAME, "Yevgenia")
    backup, dog = back_up(quick), memory_with(quick, "Zorblatt")
    quick.privacy.erase([quick.intake.remember("My flat is on Wendlow Quay.").id])
    quick.privacy.erase_phrases(["Yevgenia"], also=[entry.id])
    quick.privacy.stop_sending([dog.id])
    turns, memories = quick.safe.turns.by_ids([route.id, card.id]), all_texts(quick)
    quick.close()

    restored(backup, folder, clock)
    with unlocked(folder, clock) as profile:
        assert found_anywhere(profile, "endlow", "evgen", "evgén") == {}
        assert profile.safe.turns.by_ids([route.id, card.id]) == turns
        assert all_texts(profile) == memories
        assert profile.conversations.draft("card") == "and ask [erased] about June"
        assert profile.safe.withheld.among([dog.id])


def test_a_word_stays_erased_although_its_conversation_was_deleted_first(quick, folder, clock):
    talk(quick, "Is Marisol Quenby right?", conversation="gone")
    backup = back_up(quick)
    quick.conversations.delete("gone")
    quick.privacy.erase_phrases(["marisol quenby"])
    quick.close()
    restored(backup, folder, clock)
    with unlocked(folder, clock) as profile:
        assert [turn.text for turn in profile.safe.turns.of("gone")] == ["Is [erased] right?"]
        assert found_anywhere(profile, "uenby") == {}


def test_a_phrase_is_erased_inside_the_copy_saved_before_a_restore(quick, folder, clock):
    backup = back_up(quick)
    quick.intake.remember("I sail with Thessaly Brandt.")
    quick.close()
    saved = restored(backup, folder, clock).replaced
    with unlocked(folder, clock) as profile:
        profile.privacy.erase_phrases(["thessaly brandt"])
    restored(saved, folder, clock)
    with unlocked(folder, clock) as profile:
        assert "I sail with [erased]." in all_texts(profile)
        assert found_anywhere(profile, "hessal") == {}
