"""What the request holds after a conversation: the archive, contexts, About you and time."""

from datetime import UTC, datetime, timedelta, timezone

import pytest

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.memory.archive.turns import Attachment, TurnAct
from bicameral.memory.memories.about_you import LineChoice, about_you
from bicameral.models.interface import ToolCall
from tests.privacy.scenes import found_anywhere
from tests.support import fakes
from tests.support.talk import say
from tests.transfer.samples import bring_in

SAFE = Hemisphere.SAFE
FILLER = "The casing is made of brushed steel and should be wiped with a dry cloth. " * 12


class Person:
    """The real embedder and classifiers, with given routes and scripted replies."""

    def __init__(self, profile):
        self.profile, self.count = profile, 0
        self.model = profile.chat._local = fakes.ScriptedModel()
        self.model.context_tokens = 32_000
        profile.router.route = fakes.given_route

    def __call__(self, text, reply="Okay.", conversation=None, **options):
        """Returns all that the model was given, but for the message itself."""
        self.count += 1
        self.model.default = reply
        self.turn = say(self.profile, text, conversation or f"new {self.count}", **options)
        self.profile.catch_up()
        return fakes.text_of(self.model.requests[-1]).removesuffix(text)

    def told(self, text, days_ago=0):
        at = self.profile.clock.now() - timedelta(days_ago)
        return self.profile.intake.remember(text, hemisphere=SAFE, at=at)

    def memory(self, words):
        return next(m for m in self.profile.safe.memories.all() if words in m.text)


@pytest.fixture
def person(profile):
    return Person(profile)


def answer_about_pottery(person):
    person("sort out my calendar", "Gladly. Which evening is your pottery class?", "plan")
    person("mondays", conversation="plan")


def test_a_short_answer_comes_back_with_its_question(person):
    answer_about_pottery(person)
    given = person("when do i have pottery again")
    assert 'Assistant: "Which evening is your pottery class?" User: "mondays"' in given


def test_a_pronoun_is_looked_up_with_the_messages_before_it(person):
    person("my uncle Radko cant eat anything spicy")
    person("Radko is visiting on sunday", conversation="now")
    assert "anything spicy" in person("what do i cook for him", conversation="now")


def test_a_correction_always_comes_with_what_it_corrects(person):
    person("the boat to Texel leaves on the 9th", conversation="trip")
    person("oops, 19th", conversation="trip")
    assert 'on the 9th (then the user said: "oops, 19th")' in person("when is my Texel boat")


def test_typos_are_found_on_either_side(person):
    person("is the kalimba hard to tune? my nieghbour Zbigniew lent me one")
    assert "Zbigniew" in person("what did zbignew lend me")


def test_the_assistants_words_are_found_and_marked(person):
    recipe = "Simmer 300 g red lentils with cumin and two tomatoes, then finish with lemon."
    person("need a quick dal", recipe)
    assert f'Assistant: "{recipe}"' in person("that lentil recipe you gave me?")


def test_a_document_stays_answerable_after_a_relay_and_in_a_later_conversation(person):
    manual = f"{FILLER}\n\n# Descaling\n\nDescale every 47 days with citric acid.\n\n{FILLER * 3}"
    person("read this", conversation="kettle", attachments=(Attachment("kettle.md", manual),))
    person.profile.chat.clear_now("kettle")
    for conversation in ("kettle", "later"):
        given = person("how often should it be descaled, per the manual", conversation=conversation)
        assert 'From the document "kettle.md"' in given and "every 47 days" in given
        assert len(given) < len(manual)


def test_what_is_not_to_be_remembered_stays_in_its_conversation_alone(person):
    person("dont remember this but i want to buy a green tandem", conversation="a")
    assert "green tandem" in person("good idea?", conversation="a")
    assert "tandem" not in person("what do i want to buy")


def test_an_impersonal_request_carries_about_you_and_nothing_else(person):
    for text in ("I am vegan.", "I collect enamel signs.", "My niece Oda plays the harp."):
        person(text)
    given = person("write a haskell function that merges two sorted lists")
    assert "vegan" in given and "enamel" not in given and "harp" not in given


def test_a_message_that_says_nothing_recalls_nothing(person):
    for text in ("요즘 도자기 배워", "어제 우산 잃어버렸어", "I collect enamel signs."):
        person(text)
    for text in ("lol", "ok", "haha"):
        assert not {"Logged when it happened (I is the user):", "Archive:"} & set(
            person(text).splitlines()
        )


def test_casual_korean_is_not_near_all_other_casual_korean(person):
    for text in (
        "엄마 담주에 올라오심",
        "회사 근처 맛집 뚫음",
        "폰 액정 또 깨먹음",
        "자전거 페달 갈았음",
    ):
        person.told(text)
    assert "[m" not in person("훈민정음 누가 만들었냐")
    given = person("내 자전거 뭐 고쳤더라")
    assert "페달" in given and "맛집" not in given


def test_a_statement_in_doubt_comes_with_all_of_the_message_that_doubts_it(person):
    person("I work at a garden centre.")
    person.profile.clock.advance(days=3)
    person("I quit! Off to Tromsø on a trawler until June.")
    person.profile.clock.advance(days=3)
    person("changed jobs lol")
    (job,) = (fact for fact in person.profile.safe.facts.all() if "garden" in fact.value)
    assert len(job.doubters) == 2
    given = person("where do i work")
    assert "garden centre" in given and "I quit" in given and "trawler" in given


def test_advice_for_tonight_does_not_carry_all_that_was_said_today(person):
    person.told("Fennel gives me a rash, so I never cook with it.", days_ago=40)
    person.told("The printer on the third floor jammed twice.")
    person.told("My bus pass was renewed online.")
    given = person("what should i cook tonight")
    assert "Fennel" in given and "printer" not in given and "bus pass" not in given
    assert "printer" in person("what did i tell you today")


def test_advice_for_tomorrow_is_given_what_happened_last_week(person):
    person.told("I sprained my ankle last week.")
    assert "sprained" in person("which workout should i do tomorrow")
    assert "sprained" not in person("what have i got on tomorrow")


def test_a_message_that_is_quoted_as_context_is_not_given_again(person):
    person("how do u unblock a dishwasher", "Which make is it?", "sink")
    person("miele", conversation="sink")
    given = person("which dishwasher did i ask about")
    assert given.count("unblock a dishwasher") == 1 and 'User: "miele"' in given


def test_a_made_up_message_is_marked_where_it_is_only_context(person):
    person("translate to french: my twin brother Osric breeds alpacas", "Which tone?", "fr")
    person.profile.safe.turns.update(person.turn.id, act=TurnAct.MADE_UP)
    person("formal", conversation="fr")
    person.profile.safe.turns.update(person.turn.id, act="")
    lines = [line for line in person("did i ask for formal french").splitlines() if "Osric" in line]
    assert any('User: "formal"' in line for line in lines)
    assert all("not the user's life" in line for line in lines)


def test_a_replys_vector_leans_toward_its_question_which_is_embedded_once(person, monkeypatch):
    embedder, safe, embedded = person.profile.embedder, person.profile.safe, []
    windows = embedder._windows

    def noting(files, texts, ahead=False):
        embedded.extend(texts)
        return windows(files, texts, ahead)

    monkeypatch.setattr(embedder, "_windows", noting)
    person("how do i look after a bonsai maple through a cold winter", f"{FILLER}\n\n{FILLER}")
    assert sum("bonsai maple through a cold" in text for text in embedded) == 1
    passage = safe.passages.of_turns([person.turn.seq])[-1]
    (vector,) = safe.passage_vectors.get([passage.seq], embedder.name).values()
    asked, alone = embedder.embed([person.turn.text, passage.text_in(person.turn)])
    assert vector @ asked > alone @ asked + 0.05 and vector @ alone > 0.9


def test_near_duplicates_fold_but_symbols_and_roles_do_not(person):
    for text in ("I tune my banjo to C.", "I tune my banjo to C#.", "i tune my banjo to c#"):
        person.told(text)
    for text in ("Ulla beat Piet at squash.", "Piet beat Ulla at squash."):
        person.told(text)
    given = person("what do i tune my banjo to").lower().partition("<notes>")[2]
    assert (given.count("to c#"), given.count("to c.")) == (1, 1)
    given = person("who won at squash, Ulla or Piet?")
    assert "Ulla beat Piet" in given and "Piet beat Ulla" in given


def test_days_are_selected_by_when_it_happens(person):
    person.told("The glazier is coming tomorrow.", days_ago=20)
    person.told("The roofer is coming in four days.", days_ago=3)
    given = person("what have i got on tomorrow?")
    assert "about 2026-03-11) The roofer" in given and "glazier" not in given
    assert "now past) The glazier" in person("when was the glazier due?")
    assert "the time is 12:00" in given


def test_dates_are_local_and_may_be_very_old(person, clock):
    clock.moment = clock.moment.astimezone(timezone(timedelta(hours=-8)))
    late = datetime(2026, 3, 9, 3, tzinfo=UTC)
    person.profile.intake.remember("I pruned the quince.", hemisphere=SAFE, at=late)
    old = datetime(1890, 5, 1, tzinfo=timezone(timedelta(hours=8, minutes=27, seconds=52)))
    person.profile.intake.remember("The quince was planted.", hemisphere=SAFE, at=old)
    given = person("when did i prune the quince?")
    assert "(2026-03-08) I pruned" in given and "(1890-04-30) The quince" in given


def test_a_whole_list_is_given_or_said_to_be_longer(person):
    birds = ["heron", "puffin", "osprey", "kestrel", "avocet", "bittern", "dipper", "hoopoe"]
    for bird in birds:
        person.told(f"I have photographed a {bird}.")
    given = person("list all the birds i have photographed")
    assert all(bird in given for bird in birds) and "There are more" not in given
    for number in range(45):
        person.told(f"I have photographed bird number {number}.")
    assert "There are more" in person("list all the birds i have photographed")


def test_about_you_is_current_anonymous_and_the_users_to_change(person, profile):
    def lines():
        return [line.words for line in about_you(profile.safe) if line.in_prompt]

    for text in ("My name is Ansa Virtanen.", "I live in Turku.", "I moved to Oulu."):
        person(text)
    person("I am vegan.", private=True)
    assert lines() == ["My name is Ansa.", "I moved to Oulu."]
    assert "Virtanen" not in person("what is 12 squared")
    assert "vegan" in person("what is 12 squared", private=True)

    profile.intake.choose_line(person.memory("Oulu").id, LineChoice.OFF)
    profile.intake.word_line(person.memory("Ansa").id, "My name is Ansa Virtanen.")
    profile.intake.choose_line(person.told("I like oolong.").id, LineChoice.PINNED)
    assert lines() == ["My name is Ansa Virtanen.", "I like oolong."]


def test_the_true_half_of_a_sentence_outlasts_the_other(person):
    person.told("I live in Bergen and my skis are in the attic.", days_ago=9)
    person.told("I moved to Tromsø.")
    given = person("where are my skis?")
    assert "in the attic" in given and "Bergen" not in given


def test_an_edit_changes_its_own_span_and_withholds_the_reply_to_it(person, profile):
    person("My rent for the studio is 300", conversation="a")
    person("I eat squid.", "Right, you eat squid. I will keep that in mind.", "a")
    person(
        "My rent for the studio is 3000 a year with the garage, is that a lot?", conversation="b"
    )
    profile.intake.edit(person.memory("is 300").id, "My rent for the studio is 450")
    profile.intake.edit(person.memory("squid").id, "I don't eat squid.")
    given = person("go on", conversation="a")
    assert "is 450" in given and "I don't eat squid." in given and "you eat squid" not in given
    assert "is 3000 a year" in person("go on", conversation="b")


def test_a_deleted_name_is_withheld_in_any_case_and_from_a_shortened_note(person, profile):
    said = "my brother lives in velmorra " + "up the long hill past the old mill and " * 5 + "so on"
    person(said, conversation="a")
    profile.chat.clear_now("a")
    person("my aunt lives in drusk", conversation="b")
    person("any trains to drusk?", "Drusk has a station.", "b")
    profile.intake.trash([person.memory("velmorra").id, person.memory("aunt").id])
    given = person("thanks", conversation="a") + person("thanks", conversation="b")
    assert "velmorra" not in given and "drusk" not in given.lower()


def test_a_model_may_reword_an_answer_only_as_the_exchange_says(person, profile):
    person.model.supports_tools = True
    person("find me a gym", "Which city do you live in?", "a")
    cities = enumerate(["Helsinki", "Tampere"])
    calls = [ToolCall(str(n), "remember", {"text": f"I live in {city}."}) for n, city in cities]
    person.model.script.append(calls)
    person("Tampere", conversation="a")
    assert [use.result.startswith("Refused") for use in person.turn.tool_uses] == [True, False]
    memory = person.memory("Tampere")
    assert (memory.text, memory.excerpt, memory.by_model) == ("I live in Tampere.", "Tampere", True)


@pytest.mark.parametrize("action", ["erase", "move"])
def test_a_context_and_its_index_go_with_the_turn_that_lent_them(person, profile, action):
    person("zorblatt needs a vet", "How old is your cat Zorblatt?", "a")
    asking = person.turn
    person("nine", conversation="a")
    person("a secret: he has fleas", conversation="a")
    if action == "move":
        profile.privacy.move_turns_to_spicy([asking.id], keep=[profile.safe.turns.last("a").id])
    else:
        profile.privacy.erase_conversation("a")
    profile.catch_up()
    assert not profile.safe.passage_words.holding_all(["zorblatt"])
    assert "zorblatt" not in person("how old is my cat?").lower()
    assert action == "move" or found_anywhere(profile, "zorblatt") == {}


def test_an_answer_keeps_its_question_when_the_conversation_is_deleted(person, profile):
    answer_about_pottery(person)
    profile.conversations.delete("plan")
    assert "Which evening is your pottery class?: mondays" in person("when is pottery")


def test_an_export_carries_the_archive_contexts_and_about_you(person, profile, tmp_path, clock):
    answer_about_pottery(person)
    person("dont remember this but i want a green tandem")
    profile.intake.choose_line(person.told("I like oolong.").id, LineChoice.PINNED)
    finish(profile.exporter.run(tmp_path / "all.jsonl"))
    with fakes.QuickProfile(tmp_path / "other", clock) as other:
        bring_in(other, tmp_path / "all.jsonl")
        say(other, "which evening is pottery, and do i want a bike", "new")
        given = fakes.text_of(other.local_model.requests[-1])
    assert 'pottery class?" User: "mondays"' in given and "oolong" in given
    assert "tandem" not in given


def test_about_you_has_close_people_once_and_dates_what_is_relative(person):
    for text in (
        "My brother's name is Ansgar.",
        "I have a dog named Pretzel.",
        "I have a dog named Pretzel and he is four.",
        "I moved to Tromsø last month.",
    ):
        person(text)
    given = person("write a haskell function that merges two sorted lists")
    assert "Ansgar" in given and given.count("Pretzel") == 1
    assert "- (2026-03-10) I moved to Tromsø last month." in given
