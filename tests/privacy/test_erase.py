from threading import Event

import pytest

from bicameral.base.errors import UserError
from bicameral.chat.draft import Draft
from bicameral.memory.facts.claims import key_of
from bicameral.memory.memories.table import joined_terms
from bicameral.memory.recall.selection import APPETITES
from bicameral.memory.wall_rules import RuleKind, WallRules
from bicameral.models.interface import TextDelta
from bicameral.privacy.dependents import DependentKind
from tests.privacy.scenes import (
    SAFE,
    SENTENCE,
    SPICY,
    WORD,
    assert_sound,
    dream_up,
    found_anywhere,
    found_in,
    memory_with,
    talk,
    tell_about_the_dog,
    texts,
    vector_bytes,
)
from tests.support.egress import chat_body, record
from tests.support.provider import Reply


def test_no_page_keeps_the_words_the_vector_the_digest_or_a_link(quick):
    memory = tell_about_the_dog(quick)
    traces = (*WORD, *vector_bytes(quick.safe, memory), key_of("Zorblatt"))
    assert found_in(quick.safe.db, *traces) == list(traces)
    assert found_anywhere(quick, *WORD).keys() == {"safe", "spicy", "ledger"}

    outcome = quick.privacy.erase([memory.id])

    assert found_anywhere(quick, *traces) == {}
    assert found_anywhere(quick, memory.id).keys() == {"spicy"}  # the log of ids
    assert outcome.departures.left
    assert texts(quick.safe) == ["I live in Porto."]
    assert_sound(quick)


def test_the_conversation_goes_on_without_it(quick):
    quick.privacy.erase([tell_about_the_dog(quick).id])
    talk(quick, "What is my dog called?")
    sent = quick.server.chats[-1].text
    assert "Porto is lovely." in sent and "8849 metres" in sent
    assert "orblatt" not in sent.lower() and "erased" not in sent


def test_the_ledger_loses_only_the_spans(quick):
    memory = tell_about_the_dog(quick)
    quick.privacy.erase([memory.id])
    bodies = [quick.ledger.contents(entry.number).body for entry in quick.ledger.entries()]
    assert bodies[0] == quick.server.chats[0].text
    assert "How tall is Everest?" in bodies[2] and "Porto is lovely." in bodies[2]
    assert "Write a rhyme for [erased] please" in bodies[4]
    assert quick.auditor.departures_of_phrase("Zorblatt").verdict.code == "audit.maybe_erased"


def test_the_list_names_what_would_go_and_changes_nothing(quick):
    memory = tell_about_the_dog(quick)
    dream_up(quick.safe, quick.intake.writer(SAFE), "The user has a pet.", [memory])
    quick.router.learn(SENTENCE, False, [("memories", memory.id)])
    versions = [store.db.version() for store in quick.stores]

    dependents = quick.privacy.dependents([memory.id])

    assert {d.kind for d in dependents if d.ticked} >= {
        *(
            DependentKind.SOURCE_TURN,
            DependentKind.GIVEN_REPLY,
            DependentKind.INSIGHT,
            DependentKind.FACT,
            DependentKind.DRAFT,
        ),
        *(
            DependentKind.CORRECTION,
            DependentKind.REVISION,
            DependentKind.CONTEXT,
            DependentKind.TITLE,
        ),
    }
    assert [d.preview for d in dependents if not d.ticked] == ["It is 8849 metres high."]
    assert versions == [store.db.version() for store in quick.stores]


def test_what_is_unticked_stays_and_what_is_ticked_goes(quick):
    memory = tell_about_the_dog(quick)
    by_kind = {d.kind: d.id for d in quick.privacy.dependents([memory.id])}
    source, later = by_kind[DependentKind.SOURCE_TURN], by_kind[DependentKind.LATER_REPLY]
    quick.privacy.erase([memory.id], keep=[source, by_kind[DependentKind.DRAFT]], also=[later])
    assert quick.safe.turns.get(source).text == SENTENCE
    assert quick.conversations.draft("talk") == "About zorblatt again"
    assert quick.safe.turns.get(later).reply == ""
    assert quick.safe.memories.get(memory.id) is None


def test_earlier_wordings_go_and_undo_brings_nothing_back(quick):
    talk(quick, "My locker word is quibbleflux.")
    memory = memory_with(quick, "quibbleflux")
    edit = quick.intake.edit(memory.id, "My locker word is snarfwiddle.")
    trash = quick.intake.trash([memory.id])
    quick.privacy.erase([memory.id])
    for batch in (trash, edit, memory.batch):
        quick.intake.undo(batch, force=True)
        quick.intake.redo(batch, force=True)
    assert found_anywhere(quick, "bbleflux", "arfwiddl") == {}


@pytest.mark.parametrize(
    ("sentence", "repeat", "needles"),
    [
        ("My gym locker code is 73914.", "Is 73914 prime?", ["73914"]),
        ("I work at Blorpington Labs.", "Spell blorpington's name", ["orpington"]),
        ("My email is kq7@vexmor.example.", "Is kq7@vexmor.example valid?", ["vexmor", "kq7"]),
        ('My motto is "Frübnitz"\\ forever.', "Translate FRÜBNITZ", ["bnitz"]),
        ("우리 강아지 이름은 뽀르뚱캉이야.", "뽀르뚱캉한테 줄 간식 추천해줘", ["뽀르뚱", "뚱캉"]),
        ("나는 즐라토푸르에서 일해.", "즐라토푸르는 어떤 회사야?", ["즐라토", "토푸르"]),
    ],
)
def test_distinctive_words_are_hunted_in_other_conversations(quick, sentence, repeat, needles):
    talk(quick, repeat, "Yes.", "earlier")
    memory = quick.intake.remember(sentence)
    talk(quick, "Tell me everything.", f"You said: {sentence}", "later")
    quick.privacy.erase([memory.id])
    assert found_anywhere(quick, *needles) == {}
    assert_sound(quick)


def test_unrelated_memories_and_turns_are_untouched(quick):
    others = [
        "My sister Mina likes tea.",
        "My sister Mina lives in Lisbon.",
        "Mina visited Porto with my sister.",
        "My sister Mina never lives in Porto.",
        "I cook portobello mushrooms on Sundays.",
    ]
    for text in others:
        quick.intake.remember(text)
    turn = talk(quick, "Is Porto bigger than Braga?", "Yes, Porto is bigger.", "geography")
    facts = [fact.statement() for fact in quick.safe.facts.all()]
    quick.privacy.erase([quick.intake.remember("My sister Mina lives in Porto.").id])
    assert texts(quick.safe) == others
    assert [memory.excerpt for memory in quick.safe.memories.all()] == others
    assert quick.safe.turns.get(turn.id) == turn
    assert [fact.statement() for fact in quick.safe.facts.all()] == facts
    assert not quick.ledger.erased_requests()


@pytest.mark.parametrize("text", ["active", "Semantic", "user", "OK", "id", '{"text": "rule"}'])
def test_a_memory_in_the_apps_own_words_breaks_nothing(quick, text):
    turn = talk(quick, "I live in Porto.")
    quick.privacy.erase([quick.intake.remember(text).id])
    assert texts(quick.safe) == ["I live in Porto."]
    assert quick.safe.turns.get(turn.id).reply == "Noted."
    assert_sound(quick)


@pytest.mark.parametrize("text", ["I'm gay.", "I am 34.", "Diabetes", "나는 빚이 있어."])
def test_a_short_memory_in_everyday_words_goes_too(quick, text):
    memory = quick.intake.remember(text)
    talk(quick, text)
    talk(quick, "How tall is Everest?")
    quick.privacy.erase([memory.id])
    assert found_anywhere(quick, text) == {}


def test_the_same_terms_about_someone_else_are_no_repeat(quick):
    others = ["She likes green tea.", "Ann owes Tom money.", "I flew from Paris."]
    for text in others:
        quick.intake.remember(text)
    going = ["I like green tea.", "Tom owes Ann money.", "I flew to Paris."]
    quick.privacy.erase([quick.intake.remember(text).id for text in going])
    assert texts(quick.safe) == others


def test_repeats_go_and_mentions_stay_unless_ticked(quick):
    memory = quick.intake.remember(SENTENCE)
    quick.intake.remember("my dog is called zorblatt", hemisphere=SPICY)
    longer = quick.intake.remember(f"I play the oboe. {SENTENCE} I own a kayak.")
    mention = quick.intake.remember("Zorblatt hates the vacuum cleaner.")
    outcome = quick.privacy.erase([memory.id])
    assert texts(quick.safe) == ["I play the oboe. I own a kayak.", mention.text]
    assert texts(quick.spicy) == []
    assert [d.id for d in outcome.dependents if not d.ticked] == [mention.id]
    quick.privacy.erase([mention.id])
    assert quick.safe.memories.get(longer.id)
    assert found_anywhere(quick, *WORD, key_of("Zorblatt")) == {}


def test_a_passing_remark_goes_with_the_word_but_a_subject_of_its_own_stays(quick):
    talk(quick, SENTENCE)
    talk(quick, "I bought Zorblatt a collar.", conversation="later")
    quick.privacy.erase([memory_with(quick, "is called").id])
    assert found_anywhere(quick, *WORD) == {}

    others = ["I play chess with Ottoline.", "I met Ottoline at school.", "I like Ottoline."]
    for number, text in enumerate(["My neighbour is called Ottoline.", *others]):
        talk(quick, text, conversation=f"talk {number}")
    quick.privacy.erase([memory_with(quick, "neighbour").id])
    assert texts(quick.safe) == others


def test_insights_go_and_what_else_was_merged_comes_back(quick):
    writer = quick.intake.writer(SAFE)
    dog, cat = (quick.intake.remember(text) for text in (SENTENCE, "My cat is called Miso."))
    merged = dream_up(quick.safe, writer, "My pets are Zorblatt and Miso.", [dog, cat], merge=True)
    dream_up(quick.spicy, quick.intake.writer(SPICY), "The user fears losing a pet.", [merged])
    quick.privacy.erase([dog.id])
    assert texts(quick.safe) == [cat.text] and texts(quick.spicy) == []
    assert found_anywhere(quick, *WORD, "fears losing") == {}


def test_erasing_a_merged_memory_takes_its_parts(quick):
    parts = [quick.intake.remember(text) for text in (SENTENCE, "My dog is a quorgle terrier.")]
    merged = dream_up(quick.safe, quick.intake.writer(SAFE), "I have a dog.", parts, merge=True)
    quick.privacy.erase([merged.id])
    assert found_anywhere(quick, *WORD, "uorgl") == {}


def test_emptying_the_trash_costs_no_live_memory(quick):
    parts = [quick.intake.remember(text) for text in (SENTENCE, "My cat is called Miso.")]
    merged = dream_up(quick.safe, quick.intake.writer(SAFE), "I have pets.", parts, merge=True)
    quick.intake.edit(merged.id, "I have two pets.")
    twins = [quick.intake.remember("I play the oboe.") for _ in range(2)]
    quick.intake.trash([twins[0].id])
    quick.privacy.erase([memory.id for memory in quick.safe.memories.all("trashed")])
    assert texts(quick.safe) == ["I have two pets.", "I play the oboe."]
    assert quick.safe.memories.count("trashed") == 0


def test_the_parts_of_a_merged_memory_go_with_it_after_an_edit(quick):
    part = quick.intake.remember(SENTENCE)
    merged = dream_up(quick.safe, quick.intake.writer(SAFE), "I have a pet.", [part], merge=True)
    quick.intake.edit(merged.id, "I have a dog.")
    quick.privacy.erase([merged.id])
    assert found_anywhere(quick, *WORD) == {}


def test_tools_tasks_rules_relays_and_the_sheet_are_reached(quick):
    talk(quick, "Always call me Captain Vorplex.")
    talk(quick, "I need to order a Vorplex badge. I like hiking.")
    quick.chat.clear_now("talk")
    quick.server.script(Reply("", tool_calls=[("search_memory", {"query": "Vorplex"})]))
    talk(quick, "What is my name?", "Aye.")
    entry = quick.router.rules.add(RuleKind.WORD, "Vorplex")
    memory = memory_with(quick, "Captain")
    mentions = [
        d.id for d in quick.privacy.dependents([memory.id]) if d.kind == DependentKind.MENTION
    ]
    assert "Vorplex" in quick.safe.sheet.text()

    outcome = quick.privacy.erase([memory.id], also=[*mentions, entry.id])

    assert DependentKind.TASK in {d.kind for d in outcome.dependents}
    assert found_anywhere(quick, "orplex") == {}
    assert texts(quick.safe) == ["I like hiking."]
    assert_sound(quick)


def test_tables_added_later_are_reached(quick):
    memory = quick.intake.remember(SENTENCE)
    db = quick.spicy.db
    db.execute("CREATE TABLE later (name TEXT PRIMARY KEY, body, about TEXT) WITHOUT ROWID")
    rows = [("a", '{"deep": ["hi \\u005aorblatt"]}', ""), ("b", "x", memory.id), ("c", "y", "")]
    db.execute_many("INSERT INTO later VALUES (?, ?, ?)", rows)
    quick.privacy.erase([memory.id])
    assert db.query("SELECT body FROM later") == [('{"deep":["hi [erased]"]}',), ("y",)]


def test_the_keyword_index_keeps_no_term_as_a_key_of_its_b_tree(quick):
    writer = quick.intake.writer(SAFE)
    with quick.safe.db.transaction():
        memories = [
            quick.safe.memories.add(writer.compose(f"Vault zq{n:03}x{n * 7919:08}k opens."))
            for n in range(500)
        ]
    quick.safe.memory_words.rebuild()
    (key,) = quick.safe.db.query("SELECT term FROM memory_words_idx WHERE length(term) > 5")[0]
    (memory,) = [m for m in memories if key[1:].decode() in m.text]
    quick.privacy.erase([memory.id])
    assert found_anywhere(quick, key[1:]) == {}
    assert quick.safe.memories.count() == 499


def test_many_at_once_in_both_hemispheres(quick):
    words = [f"glim{a}{b}wick" for a in "bcdfg" for b in "aeiou"]
    ids = [
        quick.intake.remember(f"I planted {word} seeds.", hemisphere=(SAFE, SPICY)[n % 2]).id
        for n, word in enumerate(words)
    ]
    talk(quick, "Which seeds have I planted?", " ".join(words[::2]))
    quick.privacy.erase(ids[1:])
    assert found_anywhere(quick, *words[1:]) == {}
    assert texts(quick.safe) == [f"I planted {words[0]} seeds."]


def test_a_reply_that_is_still_streaming_writes_nothing_back(quick):
    memory = quick.intake.remember(SENTENCE)
    quick.server.default.text = "Your dog is called Zorblatt, as you said."
    running = quick.chat.send(Draft("What is my dog called?", "talk"), Event())
    next(event for event in running if isinstance(event, TextDelta))
    quick.privacy.erase([memory.id])
    list(running)
    assert found_anywhere(quick, *WORD) == {}
    assert [turn.text for turn in quick.safe.turns.of("talk")] == ["What is my dog called?"]


def test_erasing_a_private_memory_leaves_safe_as_it_was(quick):
    turn = talk(quick, "Who wrote Emma?", "Jane Austen wrote Emma.")
    talk(quick, "My secret is that Emma and I are divorcing.")
    quick.privacy.erase([memory_with(quick, "divorcing").id])
    assert quick.safe.turns.get(turn.id) == turn
    assert found_anywhere(quick, "divorc") == {}


def test_a_conversation_goes_with_its_memories_and_its_name(quick):
    talk(quick, "I live in Porto.", conversation="other")
    talk(quick, "I live in Porto.")
    talk(quick, SENTENCE, "Dogs enjoy a brisk morning walk.")
    talk(quick, "My secret is that I fear glumworts.")
    quick.conversations.rename("talk", "Snickerdoodle")
    quick.privacy.erase_conversation("talk")
    assert [conversation.id for conversation in quick.conversations.all()] == ["other"]
    assert texts(quick.safe) == ["I live in Porto."]
    assert found_anywhere(quick, *WORD, "umwort", "brisk", "Snickerdoodle") == {}
    assert_sound(quick)


def test_hooks_run_and_cached_text_is_dropped(quick):
    memory, calls = quick.intake.remember(SENTENCE), []
    quick.privacy.after_erase.append(lambda: calls.append(found_anywhere(quick, *WORD)))
    assert joined_terms.cache_info().currsize
    quick.privacy.erase([memory.id])
    assert calls == [{}] and not joined_terms.cache_info().currsize


def test_an_unknown_id_erases_nothing(quick):
    memory = quick.intake.remember(SENTENCE)
    with pytest.raises(UserError, match="no memory with the id nothing"):
        quick.privacy.erase([memory.id, "nothing"])
    assert texts(quick.safe) == [SENTENCE]


def test_an_always_private_name_outlives_the_erase(quick):
    entry = quick.router.rules.add(RuleKind.NAME, "Ombrel")
    memory = quick.intake.remember("I had tea with Ombrel.", hemisphere=SPICY)
    result = quick.privacy.erase([memory.id])
    assert [rule.text for rule in WallRules(quick.spicy).all()] == ["Ombrel"]
    assert [(place.kind, place.id) for place in result.remaining.places] == [
        (DependentKind.PRIVATE_ENTRY, entry.id)
    ]


def test_only_whole_words_go_in_any_spelling_and_the_rest_is_listed(quick):
    unrelated = talk(quick, "Where is Bartolomeu Dias buried?", "Nobody knows.", "history")
    for text in (
        "Who is Ildiko Szenasy?",
        "Is (312) 555-0188 a landline?",
    ):
        talk(quick, text, conversation=str(len(text)))
    nickname = talk(quick, "A card for Ildi, please", conversation="card")
    said = ["My uncle is Bartolo.", "I rent from Ildikó Szénásy.", "My number is 312-555-0188."]
    ids = [quick.intake.remember(text).id for text in (*said, "I collect kalimbas.")]
    talk(quick, "How is a kalimba tuned?", conversation="later")

    result = quick.privacy.erase(ids)

    assert quick.safe.turns.get(unrelated.id) == unrelated
    assert found_anywhere(quick, "zenasy", "ldiko", "0188", "alimb") == {}
    assert nickname.id in {place.id for place in result.remaining.places}


def test_the_ledger_loses_shortened_quotations_and_replies_in_other_words(quick):
    story = "I once rowed with my cousin across the whole lake before dawn and we lost both oars."
    memory = quick.intake.remember(story)
    talk(quick, "What happened when I rowed across the lake?", "Vous avez perdu les rames.")
    talk(quick, "Thanks a lot")
    record(quick.ledger, chat_body(f'To "{story[:34]} […]" the assistant replied: Wow'))

    assert quick.privacy.erase([memory.id]).remaining.verdict.code == "privacy.found_nowhere"

    assert found_anywhere(quick, "once rowed", "les rames") == {}
    assert quick.ledger.contents(3).body == chat_body(
        'To "[erased] […]" the assistant replied: Wow'
    )
    assert "Thanks a lot" in quick.ledger.contents(2).body
    assert_sound(quick)


def test_one_message_goes_with_its_reply_and_its_memory_however_short(quick):
    first = talk(quick, "How tall is Everest?", "8849 metres.")
    dog, short = talk(quick, SENTENCE, "What a name."), talk(quick, "me too", "Fancy that.")
    last = talk(quick, "And Denali?")
    quick.privacy.erase([], turn_ids=[dog.id, short.id])
    assert [turn.id for turn in quick.safe.turns.of("talk")] == [first.id, last.id]
    assert found_anywhere(quick, *WORD, "What a name", "me too", "Fancy that") == {}
    assert "8849 metres." in quick.ledger.contents(4).body


def test_a_message_that_left_with_a_stand_in_goes_from_the_ledger(quick):
    turn = talk(quick, "Write to my old tutor at vex@lantern.example")
    assert "old tutor at [EMAIL_1]" in quick.ledger.contents(1).body
    quick.privacy.erase([], turn_ids=[turn.id])
    assert found_anywhere(quick, "old tutor", "lantern.example") == {}


def test_a_reply_that_was_given_it_only_as_another_notes_context_goes(quick, monkeypatch):
    talk(
        quick,
        "Last spring I built a tank for axolotls in the cellar.",
        "Which pump do you use?",
        "tank",
    )
    talk(quick, "eheim", conversation="tank")
    quick.catch_up()
    for kind, appetite in APPETITES.items():
        monkeypatch.setitem(APPETITES, kind, appetite._replace(most=1))
    answer = talk(quick, "eheim spares", "Για τις σαλαμάνδρες σου.", "greek")
    memory = memory_with(quick, "axolotls")
    (note,) = (part for part in quick.chat.context_of(answer).parts if "axolotls" in part.text)
    assert note.item != memory.id
    quick.privacy.erase([memory.id])
    assert found_anywhere(quick, "σαλαμάνδρες") == {}


def test_a_reply_that_answered_from_about_you_goes_and_the_others_stay(quick):
    talk(quick, "I live in Varnhem.")
    answer = talk(quick, "Where do I live? In Greek, please", "Μένεις στο Βάρνχεμ.", "greek")
    other = talk(quick, "How tall is Everest?", "8849 metres.", "hills")
    assert "Varnhem" in quick.server.chats[-1].text
    quick.privacy.erase([memory_with(quick, "Varnhem").id])
    assert [turn.reply for turn in quick.safe.turns.by_ids([answer.id, other.id])] == [
        "",
        other.reply,
    ]
    assert found_anywhere(quick, "άρνχεμ") == {}
