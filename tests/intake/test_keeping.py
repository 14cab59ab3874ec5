"""What a chat message leaves in memory, with the real embedder and the shipped classifiers."""

import pytest

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.intake.keeping.learning import Learner
from bicameral.memory.archive.turns import Turn, TurnAct, TurnStatus
from bicameral.memory.memories.about_you import about_you


class Talk:
    def __init__(self, profile):
        self.profile, self.learner = profile, Learner(profile.intake.writer(Hemisphere.SAFE))

    def __call__(self, text, reply="Okay.", conversation="talk"):
        """The texts of the memories that the message gave."""
        store = self.profile.safe
        turn = Turn(conversation, store.hemisphere, store.clock.now(), text, reply=reply)
        learning = self.learner.read(turn, store.turns.last(conversation))
        fields = vars(turn) | {"act": learning.act, "status": TurnStatus.DONE}
        self.turn = store.turns.add(Turn(**fields))
        self.made = self.learner.store(self.turn, learning)
        return [memory.text for memory in self.made]

    @property
    def kept(self):
        return [memory.text for memory in self.profile.safe.memories.all()]


@pytest.fixture
def talk(profile):
    return Talk(profile)


def test_statements_are_kept_however_they_are_typed(talk):
    for number, text in enumerate(
        [
            "got a secondhand cargo bike yesterdy",
            "My brother-in-law restores pianos.",
            "우리딸은피아노배워",
            "Trabajo en una panadería.",
            "Ich wohne seit März in Bremen.",
            "我有一只叫豆豆的猫。",
            "私は札幌に住んでいます。",
        ]
    ):
        assert talk(text, conversation=str(number)) == [text]


def test_what_is_not_the_users_life_gives_no_memory(talk):
    for number, text in enumerate(
        [
            "whats the boiling point of ethanol",
            "lol thanks",
            "put this into dutch: I live in Perth and I have a parrot.",
            "Work this out. I have 9 marbles and my cousin Dara has 4 more. How many has she?",
            "Suppose I ran a vineyard in Chile. How would I spend the winter?",
            "```\nname = 'I live in Oslo'\n```\nwhy is this a syntax error",
            "The Danube flows through ten countries. It ends in the Black Sea.",
            "영어로 번역해줘: 나는 목포에 살아",
        ]
    ):
        assert talk(text, conversation=str(number)) == [], text


def test_of_a_request_only_the_part_that_tells_is_kept(talk):
    assert talk("im allergic to sesame, what can i put on a salad") == ["im allergic to sesame"]
    assert talk("i keep bees n can u tell me when they swarm") == ["i keep bees"]


def test_a_role_play_lasts_until_it_is_ended(talk):
    talk("lets roleplay, you're the innkeeper and i'm a wandering knight")
    assert talk("I live in a tower by the sea.") == []
    assert talk.turn.act == TurnAct.PLAYS
    talk("ok out of character now")
    assert talk("I live in Gdansk.") == ["I live in Gdansk."]


def test_an_answer_is_kept_with_its_question_only_if_that_was_about_life(talk):
    talk("find me a gym", "Sure. Which city do you live in?")
    assert talk("tampere", "Should the list be long or short?") == ["tampere"]
    assert (talk.made[0].context_role, talk.made[0].about) == ("answers", "home")
    assert talk("short pls") == []


def test_a_bare_date_after_a_question_is_an_answer_and_no_correction(talk):
    talk("need a present for my niece", "When is her birthday?")
    assert talk("march 12", "A kite would suit.") == ["march 12"]
    assert talk.made[0].context_role == "answers"
    talk("sorry, the 14th")
    assert talk.made[0].context_role == "corrects"


def test_a_bare_answer_about_somebody_else_is_no_fact_about_the_user(talk, profile):
    talk("my cousin is visiting", "What's her name?")
    assert talk("morwenna", "Where does she live?") + talk("Truro") == ["morwenna", "Truro"]
    finish(profile.upkeep())
    assert not {"morwenna", "Truro"} & {fact.value for fact in profile.safe.facts.all()}


def test_an_announced_text_is_one_message_and_a_finished_translation_awaits_none(talk):
    talk("could you check my spelling?")
    assert talk("I live in Perth.") == []
    assert talk("I play the tuba.") == ["I play the tuba."]
    talk('translate "good evening" to hungarian')
    assert talk("I speak Catalan.") == ["I speak Catalan."]


def test_a_reminder_is_no_memory_but_what_is_told_beside_it_is(talk):
    talk("hello", "What are you up to this month?")
    assert talk("remind me in 2 weeks to repaint our hallway") == []
    assert talk("remind me monday to water my tomatoes, i always forget") == []
    assert not talk.turn.act
    told = "My niece turns ten on 4 May."
    assert talk(f"{told} Remind me on 1 May to post her card.") == [told]


@pytest.mark.parametrize(
    ("said", "slot", "line"),
    [
        (["my sister just had a baby", "shes called ines"], "people", None),
        (["my uncle is in town", ("Nice. What's his name?", "osvaldo")], "people", None),
        (["우리 고양이가 요즘 살쪘어", "이름은 만두야"], "pets", None),
        (
            ["our puppy chewed the sofa", ("How old is he?", "5 months"), "his name is turnip"],
            "pets",
            ["our puppy chewed the sofa", "his name is turnip"],
        ),
        (
            ["plan a party", ("What's your daughter's name?", "liesl")],
            "people",
            ["What's your daughter's name?", "liesl"],
        ),
        (["plan a party", "also we have a whippet"], "pets", ["also we have a whippet"]),
        (
            ["plan a party", "and my sister is called Ida"],
            "people",
            ["and my sister is called Ida"],
        ),
        (["my landlord came round", "hes called gustav"], "", None),
        (["my uncle is in town", ("How old is he?", "61")], "", None),
    ],
)
def test_someone_named_later_reaches_about_you_with_who_they_are(talk, profile, said, slot, line):
    turns = [each if isinstance(each, tuple) else ("", each) for each in said]
    for (_, text), (reply, _) in zip(turns, [*turns[1:], ("", "")], strict=True):
        talk(text, reply or "Okay.")
    finish(profile.upkeep())
    line = line or [words for turn in turns for words in turn if words]
    found = [(x.slot, [*(q.words for q in x.asked), x.words]) for x in about_you(profile.safe)]
    assert found == [(slot, [words.removeprefix("Nice. ") for words in line])] * bool(slot)
    assert "name" not in {fact.relation for fact in profile.safe.facts.all()}


def test_a_name_leaves_about_you_with_the_words_that_said_whose_it_is(talk, profile):
    talk("my cousin runs a bakery")
    first = talk.made[0]
    talk("shes called ottilie")
    assert len(about_you(profile.safe)) == 1
    profile.intake.trash([first.id])
    assert about_you(profile.safe) == []


def test_a_name_leaves_about_you_when_what_it_follows_is_retired(talk, profile):
    talk("I have a beagle.")
    talk("hes called bartok")
    finish(profile.upkeep())
    assert [line.words for line in about_you(profile.safe)] == ["hes called bartok"]
    talk("I gave the beagle away.")
    finish(profile.upkeep())
    assert about_you(profile.safe) == []


def test_a_short_answer_is_filed_with_what_it_follows(talk):
    talk("seeing the dentist on monday", "What time?")
    talk("ten past nine")
    assert [memory.category for memory in talk.profile.safe.memories.all()] == ["health"] * 2


def test_an_appointment_or_a_further_detail_doubts_nothing(talk, profile):
    talk("I work as a surveyor.")
    talk("orthodontist at 3")
    talk("My favourite ink is Diamine Oxblood.")
    talk("My favourite ink is Diamine Oxblood in cartridges.")
    finish(profile.upkeep())
    assert [(fact.value, fact.status) for fact in profile.safe.facts.all()] == [
        ("surveyor", "current"),
        ("Diamine Oxblood in cartridges", "current"),
    ]


@pytest.mark.parametrize(("conversation", "status"), [("talk", "doubted"), ("other", "current")])
def test_a_vague_change_hours_later_reaches_back_only_in_its_conversation(
    talk, profile, clock, conversation, status
):
    talk("I am learning Greek.")
    clock.advance(hours=5)
    talk("gave it up in the end", conversation=conversation)
    finish(profile.upkeep())
    assert [fact.status for fact in profile.safe.facts.all()] == [status]


def test_a_friends_name_said_first_is_not_the_users(talk, profile):
    assert talk("marisol. shes basically my oldest friend")
    finish(profile.upkeep())
    assert "name" not in {fact.relation for fact in profile.safe.facts.all()}


def test_a_joke_is_taken_back_with_its_fact_and_can_be_put_back(talk, profile):
    talk("I live in Cork.")
    talk("I live in Narvik.")
    talk("haha just kidding")
    assert talk.kept == ["I live in Cork."]
    assert [fact.value for fact in profile.safe.facts.all()] == ["Cork"]
    profile.intake.undo(talk.turn.id)
    assert talk.kept == ["I live in Cork.", "I live in Narvik."]


def test_a_bare_forget_reaches_the_message_before_and_a_full_one_does_not(talk):
    talk("I play the oboe.")
    assert talk("dont save this but i've been eyeing a vintage moped") == []
    assert talk.kept == ["I play the oboe."]
    talk("I joined a rowing club.")
    talk("actually dont remember that")
    assert talk.kept == ["I play the oboe."]


def test_the_same_event_hours_apart_is_two_and_the_same_state_is_one(talk, clock):
    for number in range(2):
        talk("I dropped off a parcel at the depot.", conversation=f"event {number}")
        talk("I speak Basque.", conversation=f"state {number}")
        clock.advance(hours=3)
    assert sorted(talk.kept) == ["I dropped off a parcel at the depot."] * 2 + ["I speak Basque."]


def test_undo_and_remember_this_teach_for_like_messages(talk):
    talk("I had porridge for breakfast today.", conversation="a")
    talk.learner.undo(talk.made[0])
    assert talk("I had porridge for breakfast again today.", conversation="b") == []

    assert talk("Water boils at 100 degrees at sea level.", conversation="c") == []
    talk.learner.remember_this(talk.turn, talk.turn.text)
    assert talk("Water boils at 100 degrees Celsius at sea level.", conversation="d")
    with pytest.raises(UserError, match="not in that message"):
        talk.learner.remember_this(talk.turn, "Something else entirely.")


def test_labels(talk):
    def labels(text):
        talk(text, conversation=text)
        memory = talk.made[0]
        return memory.kind, memory.category, memory.whose, memory.about, memory.event_start

    assert labels("I work as a midwife.") == ("semantic", "work", "me", "work", "")
    assert labels("My sister works as a midwife.")[2:4] == ("other", "")
    assert labels("we fly to Malta tomorrow") == ("episodic", "travel", "me", "", "2026-03-11")
    assert labels("From now on, answer without emojis.")[:2] == ("procedural", "instructions")


@pytest.mark.parametrize(
    ("text", "about"),
    [
        ("hey im osric, from sunderland", "name"),
        ("im a vegetarian btw and my husband joel is too", "diet"),
        ("i cant have pistachios", "diet"),
        ("aubergine makes me ill", "diet"),
        ("had a long day and i skipped lunch", ""),
    ],
)
def test_a_run_on_introduction_reaches_about_you(talk, text, about):
    talk(text)
    assert [memory.about for memory in talk.made] == [about]
