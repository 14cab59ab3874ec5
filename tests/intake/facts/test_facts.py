import json
from datetime import UTC, datetime, timedelta

import pytest

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.intake.facts import knowledge
from bicameral.intake.facts.review import ReviewKind, as_seen_privately, review_queue
from bicameral.language.words import index_terms
from bicameral.memory.facts.claims import key_of
from bicameral.memory.facts.search import facts_about
from tests.intake.telling import fact_with, statuses, tell
from tests.support.fakes import QuickProfile, text_of
from tests.support.talk import command, say


@pytest.fixture
def profile(tmp_path, clock):
    with QuickProfile(tmp_path / "profile", clock) as profile:
        yield profile


def facts_for(profile, question, **options):
    return facts_about(profile.safe.facts, question, index_terms(question), **options)


def everything_in(store):
    tables = ("claims", "claim_terms", "sheet_lines")
    return json.dumps([store.db.query(f"SELECT * FROM {table}") for table in tables]).lower()


def test_a_retired_fact_is_history_and_outdates_its_memory(profile):
    joined = tell(profile, "I'm on the payments team.")
    left = tell(profile, "I quit that team last Friday.")
    fact = fact_with(profile.safe, "payments team")
    assert (fact.status, fact.sources, fact.retired_by) == ("retired", (joined.id,), left.id)
    assert profile.safe.facts.outdated_memories([joined.id, left.id]) == {joined.id}
    assert facts_for(profile, "Which team am I on?") == []


def test_saying_it_again_strengthens_one_fact(profile):
    for text in ("I live in Porto.", "I'm based in Porto.", "I live in Porto."):
        say(profile, text)
    (fact,) = profile.safe.facts.all()
    assert (fact.strength, len(fact.sources)) == (3, 2)


def test_a_doubt_gives_the_model_both_and_the_user_a_question(profile):
    tell(profile, "I live in Porto.")
    later = tell(profile, "The movers finally came.")
    (item,) = review_queue(profile.safe, profile.spicy)
    assert (item.question, item.fact.doubted_by) == (ReviewKind.DOUBT, later.id)
    say(profile, "Where do I live?")
    prompt = text_of(profile.local_model.requests[-1])
    assert "Porto" in prompt and "movers" in prompt
    batch = profile.fact_editor.confirm(item.fact)
    assert statuses(profile.safe) == {"Porto": "current"}
    profile.intake.undo(batch)
    assert statuses(profile.safe) == {"Porto": "doubted"}


def test_trashing_or_undoing_a_change_brings_the_old_fact_back(profile):
    tell(profile, "I live in Porto.")
    moved = tell(profile, "I moved to Braga.")
    batch = profile.intake.trash([moved.id])
    assert statuses(profile.safe) == {"Porto": "current"}
    profile.intake.undo(batch)
    assert statuses(profile.safe) == {"Porto": "retired", "Braga": "current"}
    profile.intake.undo(moved.batch)
    assert statuses(profile.safe) == {"Porto": "current"}


def test_withdrawn_wording_survives_in_no_claim(profile):
    named = tell(profile, "My sister Zarina lives in Perth.")
    tell(profile, "She moved to Hobart.", "My sister works at Qantas.")
    assert fact_with(profile.safe, "Hobart").subject == "Zarina"
    profile.intake.edit(named.id, "My sister Karina lives in Perth.")
    assert "zarina" not in everything_in(profile.safe)
    assert {fact.statement() for fact in profile.safe.facts.all()} == {
        "The user's sister: Karina",
        "Karina lives in Hobart",
        "Karina works at Qantas",
    }
    profile.intake.trash([named.id])
    assert "karina" not in everything_in(profile.safe)


@pytest.mark.parametrize(
    ("newer", "older", "expected"),
    [
        ("I live in Braga.", "I live in Porto.", {"Braga": "current", "Porto": "retired"}),
        ("I sold the car.", "I drive a Honda Jazz.", {"Honda Jazz": "retired"}),
        ("I play chess.", "I quit chess.", {"chess": "current"}),
    ],
)
def test_an_older_statement_arriving_late_takes_its_place_in_time(
    profile, clock, newer, older, expected
):
    tell(profile, newer)
    tell(profile, older, at=clock.now() - timedelta(days=400))
    assert statuses(profile.safe) == expected


def test_a_change_that_shares_no_words_casts_doubt_by_meaning(reopen):
    real = reopen()
    tell(real, "I'm lactose intolerant.", "I play the oboe.", "I drive a Fiat.", "I live in Hull.")
    tell(real, "Turns out milk and cheese are fine for me after all.")
    assert [fact.value for fact in real.safe.facts.doubted()] == ["lactose"]
    tell(real, "The Fiat passed its inspection.", "It rained all week.", "I baked a pie.")
    assert len(real.safe.facts.doubted()) == 1
    towed = tell(real, "The old car went to the scrapyard for fifty pounds.", private=True)
    assert real.spicy.facts.doubts_of_safe() == {fact_with(real.safe, "Fiat").id: towed.id}
    assert statuses(real.safe)["Fiat"] == "current"
    tell(real, "I sing in a choir.")
    tell(real, "All that is behind me now.", private=True)
    assert len(real.spicy.facts.doubts_of_safe()) == 2
    tell(real, "We moved to York.", "Everything is in boxes and I keep getting lost.")
    assert statuses(real.safe)["York"] == "current"


def test_reading_by_meaning_gives_safe_the_same_facts_whatever_spicy_holds(reopen):
    real = reopen()
    tell(real, "I play the oboe.", "I drive a Lada.")
    before = real.safe.db.version(), everything_in(real.safe)
    tell(real, "I gave up the oboe.", "I drive a Trabant.", private=True)
    real.catch_up(real.spicy)
    assert (real.safe.db.version(), everything_in(real.safe)) == before
    assert real.spicy.facts.shadowed() == {fact_with(real.safe, "oboe").id}
    tell(real, "I sold the Trabant.")
    real.catch_up()
    assert statuses(real.spicy) == {"Trabant": "retired"}
    assert set(statuses(real.safe)) == {"oboe", "Lada"}


def test_a_second_reading_goes_with_the_wording_that_it_read(reopen):
    real = reopen()
    memory = tell(real, "I play the oboe.")
    assert real.safe.facts.unlabelled() == []
    edit = real.intake.edit(memory.id, "I play the zither.")
    real.intake.undo(edit)
    assert statuses(real.safe) == {"oboe": "current"}
    assert "zither" not in everything_in(real.safe)
    real.intake.undo(memory.batch)
    assert "oboe" not in everything_in(real.safe)
    real.intake.redo(memory.batch)
    assert real.safe.facts.unlabelled() != []
    real.catch_up()
    assert (statuses(real.safe), real.safe.facts.unlabelled()) == ({"oboe": "current"}, [])


@pytest.mark.parametrize("put_back", [timedelta(minutes=20), timedelta(days=365)])
@pytest.mark.parametrize("private", [False, True])
def test_the_later_statement_wins_after_the_clock_is_put_back(profile, clock, put_back, private):
    tell(profile, "I live in Vigo.")
    clock.moment -= put_back
    tell(profile, "I moved to Lugo.", private=private)
    seen = {fact.value: fact.status for fact, _ in as_seen_privately(*profile.stores)}
    assert seen == {"Vigo": "retired", "Lugo": "current"}


def test_a_mistyped_year_freezes_no_fact(profile, clock):
    tell(profile, "I live in Vigo.", at=clock.now() + timedelta(days=9000))
    tell(profile, "I moved to Lugo.")
    assert statuses(profile.safe) == {"Vigo": "retired", "Lugo": "current"}


def test_facts_know_when_they_held(profile):
    for year, text in ((2015, "I live in Vigo."), (2018, "I moved to Lugo.")):
        tell(profile, text, at=datetime(year, 5, 1, tzinfo=UTC))
    tell(profile, "I moved to Soria.")
    period = datetime(2020, 1, 1, tzinfo=UTC), datetime(2021, 1, 1, tzinfo=UTC)
    assert [f.value for f in facts_for(profile, "Where did I live?", during=period)] == ["Lugo"]


@pytest.mark.parametrize(
    ("text", "change", "gone"),
    [
        ("I live in Vigo and my kayak is under the stairs.", "I moved to Lugo.", "I live in Vigo"),
        ("I work at Acme and I am allergic to figs.", "I quit my job.", "I work at Acme"),
        ("나는 대전에 살고 매주 금요일에 검도해.", "광주로 이사했어.", "나는 대전에 살고"),
    ],
)
def test_the_true_half_of_a_memory_is_not_outdated(profile, text, change, gone):
    memory = tell(profile, text)
    assert profile.safe.facts.retired_spans(memory) == []
    tell(profile, change)
    assert [text[start:end] for start, end in profile.safe.facts.retired_spans(memory)] == [gone]
    assert profile.safe.facts.outdated_memories([memory.id]) == set()


def test_a_short_answer_is_the_value_of_what_was_asked(profile):
    say(profile, "What will the weather be like?")
    (asked,) = profile.safe.db.query("SELECT id FROM turns")[0]
    tell(profile, "Leeds", about="home", context_turn=asked)
    assert [fact.statement() for fact in profile.safe.facts.all()] == ["The user lives in Leeds"]


def test_facts_belong_to_their_speaker(profile):
    tell(profile, "I live in Porto.")
    tell(profile, "I moved to Oslo.", "Always answer in rhyme.", speaker="Ingrid")
    tell(profile, "I live in a data centre.", speaker="assistant")
    tell(profile, "I work at Acme.", author="model:any")
    assert [fact.statement() for fact in profile.safe.facts.all()] == [
        "The user lives in Porto",
        "Ingrid lives in Oslo",
    ]
    assert profile.safe.sheet.lines() == []


@pytest.mark.parametrize(
    ("question", "values"),
    [
        ("Where do I live?", ["Porto"]),
        ("Where does my sister live?", ["Perth", "Mina"]),
        ("Where does Mina live?", ["Perth", "Mina"]),
        ("What should I cook tonight?", ["peanuts"]),
        ("What's the garage code?", ["4471"]),
        ("나 어디 살아?", ["Porto"]),
        ("What is the capital of France?", []),
        ("Where do penguins live?", []),
    ],
)
def test_a_question_finds_the_facts_it_bears_on(profile, question, values):
    tell(
        profile,
        "I live in Porto. My sister Mina lives in Perth.",
        "I'm allergic to peanuts. The garage code is 4471.",
    )
    assert [fact.value for fact in facts_for(profile, question)] == values


def test_a_spicy_correction_shadows_and_leaves_safe_untouched(profile):
    tell(profile, "I work at Acme.")
    before = profile.safe.db.version()
    tell(profile, "I got fired.", private=True)
    fact = fact_with(profile.safe, "Acme")
    assert profile.safe.db.version() == before
    assert (fact.status, profile.spicy.facts.shadowed()) == ("current", {fact.id})
    assert "acme" not in everything_in(profile.spicy)
    assert review_queue(profile.safe, None) == []
    (item,) = review_queue(profile.safe, profile.spicy)
    assert item.question == ReviewKind.SHADOW
    profile.fact_editor.retire(item.fact)
    assert statuses(profile.safe) == {"Acme": "retired"}
    assert review_queue(profile.safe, profile.spicy) == []


def test_a_shadow_outlasts_an_edit_and_lifts_when_safe_says_it_again(profile):
    said = tell(profile, "I work at Acme, its fine.")
    tell(profile, "I got fired.", private=True)
    profile.intake.edit(said.id, "I work at Acme, it's fine.")
    assert fact_with(profile.safe, "Acme").id in profile.spicy.facts.shadowed()
    tell(profile, "I'm working at Acme again.")
    assert fact_with(profile.safe, "Acme").id not in profile.spicy.facts.shadowed()


def test_spicy_facts_follow_what_safe_says_later(profile):
    tell(profile, "I moved to Faro.")
    tell(profile, "I live in Porto.", private=True)
    profile.catch_up()
    assert statuses(profile.spicy) == {"Porto": "current"}
    moved = tell(profile, "I moved to Braga.")
    profile.catch_up()
    assert statuses(profile.spicy) == {"Porto": "retired"}
    profile.intake.trash([moved.id])
    profile.catch_up()
    assert statuses(profile.spicy) == {"Porto": "current"}


def test_an_edited_value_is_routed_before_it_is_written(profile):
    tell(profile, "My sister is called Mina.", "I live in Porto.")
    fixed = profile.fact_editor.correct(fact_with(profile.safe, "Mina"), "Minna")
    profile.intake.trash([fixed.id])
    profile.intake.restore([fixed.id])
    assert fact_with(profile.safe, "Minna").relation == "sister"
    hidden = profile.fact_editor.correct(fact_with(profile.safe, "Porto"), "a secret shelter")
    assert hidden.hemisphere == Hemisphere.SPICY
    assert "shelter" not in everything_in(profile.safe)
    assert fact_with(profile.safe, "Porto").id in profile.spicy.facts.shadowed()


def test_a_value_must_be_in_the_users_own_words(profile):
    memory = tell(profile, "I live in Porto.")
    with pytest.raises(UserError, match="own words"):
        knowledge.correct(profile.safe, fact_with(profile.safe, "Porto"), "Port", memory)


def test_reviving_a_fact_retires_the_one_that_replaced_it(profile):
    tell(profile, "I live in Porto.", "I moved to Braga.")
    profile.fact_editor.confirm(fact_with(profile.safe, "Porto"))
    assert statuses(profile.safe) == {"Porto": "current", "Braga": "retired"}


def test_merged_people_share_their_facts_until_separated(profile):
    tell(profile, "Robert lives in Leeds.", "Bobby moved to York.")
    profile.fact_editor.merge(Hemisphere.SAFE, key_of("Bobby"), key_of("Robert"))
    found = facts_for(profile, "Where does Bobby live?")
    assert [fact.statement() for fact in found] == ["Robert lives in York"]
    profile.fact_editor.separate(Hemisphere.SAFE, key_of("Robert"))
    assert statuses(profile.safe) == {"Leeds": "current", "York": "current"}


def test_a_merged_memory_lends_its_facts_to_the_one_it_lives_on_in(profile):
    part, whole = tell(profile, "I live in Porto."), tell(profile, "Porto, that's home.")
    profile.safe.memories.update(part.id, status="merged")
    profile.safe.provenance.link("memories", whole.id, "memories", part.id)
    assert [fact.sources for fact in profile.safe.facts.for_memories([whole.id])] == [(whole.id,)]
    tell(profile, "I moved to Braga.")
    assert profile.safe.facts.outdated_memories([whole.id]) == {whole.id}


def test_the_command_lists_retired_facts_only_when_asked(profile):
    tell(profile, "I live in Porto.", "I moved to Braga.")

    def listed(*options):
        records = command(profile.folder, "facts", "--json", *options).records
        return [(r["subject"], r["relation"], r["value"], r["status"]) for r in records]

    assert listed() == [("user", "lives in", "Braga", "current")]
    assert listed("--all")[0] == ("user", "lives in", "Porto", "retired")
