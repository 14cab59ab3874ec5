"""Exports: what they hold, what they never hold, and the way back in."""

import json
import stat

import pytest
from markdown_it import MarkdownIt

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.intake.facts import knowledge
from bicameral.memory.facts.claims import Act, Claim
from bicameral.memory.wall_rules import RuleKind
from bicameral.transfer.reading.own_format import sealed
from tests.support.talk import command, say
from tests.transfer.samples import NOTEBOOK, bring_in, texts


def export(profile, path, **options):
    return finish(profile.exporter.run(path, **options)).path.read_text()


def lines_of(text):
    return [json.loads(line) for line in text.splitlines()]


def fact(store, value):
    return next(fact for fact in store.facts.all() if fact.value == value)


def facts(store):
    return sorted((fact.statement(), fact.status) for fact in store.facts.all(retired=True))


@pytest.fixture
def lived_in(quick, file, clock):
    safe = quick.safe
    bring_in(quick, file("about_me.md", NOTEBOOK))
    say(quick, "I work at Verde. Always answer briefly.", "work")
    say(quick, "My secret is that I smoke.", "work")
    quick.conversations.rename("work", "Office")
    quick.conversations.pin("work", True)
    clock.advance(days=1)
    approved = quick.intake.remember(
        "The secret sauce is miso.", hemisphere=Hemisphere.SAFE, ref="r"
    )
    safe.memories.update(approved.id, pinned=True, importance=9, category="recipes")
    correction = quick.intake.remember("Verde Studio")
    safe.memories.link(approved.id, correction.id)
    knowledge.correct(safe, fact(safe, "Verde"), "Verde Studio", correction)
    home = fact(safe, "Porto")
    rank = safe.facts.claims.rank_now(home.last_rank)
    safe.facts.claims.add(Claim("", Act.END, rank, clock.stamp(), "user", *home.key))
    safe.sheet.add_pointer(fact(safe, "Mina"))
    safe.sheet.set_cap(3000)
    quick.tasks.add("Buy stamps")
    quick.tasks.add("Hide the secret")
    quick.router.rules.add(RuleKind.WORD, "Nightjar")
    return quick


def test_an_export_round_trips_into_an_empty_profile(lived_in, new_profile, tmp_path):
    first = export(lived_in, tmp_path / "a.jsonl", include_spicy=True)
    types = {
        "memory",
        "turn",
        "conversation",
        "task",
        "verdict",
        "pointer",
        "sheet",
        "privacy_rule",
    }
    assert {line["type"] for line in lines_of(first)} == types
    copy = new_profile("copy")
    assert bring_in(copy, tmp_path / "a.jsonl").skips == []

    def comparable(text):
        """A rank holds a sequence number, which belongs to its file."""
        lines = lines_of(text)
        for holder in [*lines, *(claim for line in lines for claim in line.get("claims", ()))]:
            holder.pop("seal", None), holder.pop("rank", None)
        return lines

    second = export(copy, tmp_path / "b.jsonl", include_spicy=True)
    assert comparable(second) == comparable(first)
    for original, copied in zip(lived_in.stores, copy.stores, strict=True):
        assert facts(copied) == facts(original)
        assert copied.sheet.text() == original.sheet.text()
    for profile in (copy, lived_in):
        assert bring_in(profile, tmp_path / "a.jsonl").record.added == 0


@pytest.mark.parametrize("name", ["a.jsonl", "a.md"])
def test_without_spicy_there_is_no_sign_of_it(quick, tmp_path, name):
    say(quick, "I live in Porto.", "talk")
    before = export(quick, tmp_path / name)
    say(quick, "My secret is that I live in Faro now.", "talk")
    quick.conversations.rename("talk", "Moving")
    quick.router.rules.add(RuleKind.WORD, "Nightjar")
    quick.tasks.add("Hide the secret")
    assert export(quick, tmp_path / name) == before
    assert "Porto" in before
    assert "Faro" in export(quick, tmp_path / name, include_spicy=True)


@pytest.mark.parametrize("name", ["a.jsonl", "a.md"])
def test_withdrawn_wording_is_left_out(quick, tmp_path, name):
    say(quick, "My dog is called Zorblat.", "one")
    say(quick, "I work at Quillfeather.", "two")
    dog, job = quick.safe.memories.all()
    quick.intake.edit(dog.id, "My dog is called Rex.")
    quick.intake.trash([job.id])
    written = export(quick, tmp_path / name, include_spicy=True)
    assert "Rex" in written
    assert "Zorblat" not in written and "Quillfeather" not in written


def test_spicy_is_never_proposed_and_an_edited_line_is_routed(quick, new_profile, file, tmp_path):
    quick.intake.remember("I like figs.", hemisphere=Hemisphere.SPICY)
    quick.intake.remember("My secret is out.")
    figs, secret = lines_of(export(quick, tmp_path / "a.jsonl", include_spicy=True))
    copy = new_profile("copy")
    assert bring_in(copy, file("b.jsonl", [figs, secret | {"hemisphere": "safe"}])).to_review == []
    assert len(texts(copy.spicy)) == 2


def test_an_older_export_does_not_bring_back_what_was_erased(quick, tmp_path):
    say(quick, "My dog is called Zorblat.")
    export(quick, tmp_path / "old.jsonl")
    quick.privacy.erase([memory.id for memory in quick.safe.memories.all()])
    assert bring_in(quick, tmp_path / "old.jsonl").record.added == 0


def test_a_newer_format_is_refused(quick, file):
    with pytest.raises(UserError, match="update Bicameral"):
        bring_in(quick, file("a.jsonl", [{"bicameral": 3, "type": "memory", "text": "Hi"}]))


def test_the_file_is_private_whole_or_absent_and_in_the_ledger(quick, file):
    quick.intake.remember("I like figs.")
    path = file("out.jsonl", "earlier")
    work = quick.exporter.run(path)
    next(work)
    work.close()
    assert (list(path.parent.iterdir()), path.read_text()) == ([path], "earlier")

    export(quick, path)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert [(e.purpose, e.destination, e.outcome) for e in quick.ledger.entries()] == [
        ("export", str(path), outcome) for outcome in ("stopped", "done")
    ]
    for wrong in (path.parent, path.parent / "missing" / "a.jsonl", quick.folder / "a.jsonl"):
        with pytest.raises(UserError):
            export(quick, wrong)


def test_markdown_keeps_text_as_text(quick, tmp_path, file):
    bring_in(quick, file("Shed.md", "- [ ] Twine"))
    say(quick, "I like <script>x</script> and ![a](pixel.png)\n# Not a heading\r# Nor\u2028# this")
    shown = MarkdownIt().render(export(quick, tmp_path / "a.md"))
    assert "&lt;script&gt;" in shown and "# Not a heading" in shown
    assert shown.count("<h1>") == 1 and "<h3>Shed</h3>" in shown and "[ ] Twine" in shown
    assert "<script" not in shown and "<img" not in shown


def test_the_commands(tmp_path, file):
    folder, out = tmp_path / "profile", tmp_path / "out.jsonl"
    path = file("a.csv", "text,date\nI like sourdough.,2024-01-02\nI have cancer.,\nBad,soon\n")
    imported = command(folder, "import", path, "--release", "--json")
    assert imported.records[0].items() >= {"memories": 2, "released": 1, "skipped": 1}.items()
    assert "a.csv, line 4" in imported.stderr
    assert "plaintext" in command(folder, "export", out).stderr
    assert [line["text"] for line in lines_of(out.read_text())] == ["I like sourdough."]
    failed = command(folder, "import", tmp_path / "missing.md")
    assert (failed.returncode, "Traceback" in failed.stderr) == (1, False)


def test_what_is_held_back_is_marked_and_comes_back_private(quick, new_profile, tmp_path):
    for text in ("I live in Porto.", "I sing with Nightjar.", "I keep bees."):
        say(quick, text, text)
    quick.held_back.add_entry(RuleKind.WORD, "Nightjar")
    quick.privacy.stop_sending([memory.id for memory in quick.safe.memories.by_seqs([3])])
    page = export(quick, tmp_path / "out.md")
    assert "Nightjar. *(private)*" in page and "Porto. *(private)*" not in page
    export(quick, tmp_path / "out.jsonl")
    bring_in(other := new_profile("other"), tmp_path / "out.jsonl")
    turns = [turn.text for turn in other.safe.turns.where("1")]
    assert texts(other.safe) == turns == ["I live in Porto."]
    assert texts(other.spicy) == ["I sing with Nightjar.", "I keep bees."]


def test_what_safe_did_to_a_private_fact_is_no_verdict_but_an_old_line_of_it_opens(
    quick, new_profile, tmp_path
):
    quick.intake.remember("I live in Oslo.", hemisphere=Hemisphere.SPICY)
    quick.clock.advance(days=1)
    quick.intake.remember("I moved to Porto.", hemisphere=Hemisphere.SAFE)
    quick.catch_up()
    (claim,) = quick.spicy.facts.claims.followed_from_safe()
    path = tmp_path / "out.jsonl"
    assert '"verdict"' not in export(quick, path, include_spicy=True)
    fields = {name: value for name, value in vars(claim).items() if name != "memory"}
    with path.open("a", encoding="utf-8") as file:
        print(json.dumps(sealed("verdict", Hemisphere.SPICY, fields)), file=file)
    other = new_profile("other")
    assert not bring_in(other, path).skips
    other.catch_up()
    assert [fact.value for store in other.stores for fact in store.facts.all()] == ["Porto"]
