"""What a chat message leaves in memory, with the real embedder and the shipped classifiers."""

import pytest

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.intake.keeping.learning import Learner
from bicameral.memory.archive.turns import Turn, TurnAct, TurnStatus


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
        ("had a long day and i skipped lunch", ""),
    ],
)
def test_a_run_on_introduction_reaches_about_you(talk, text, about):
    talk(text)
    assert [memory.about for memory in talk.made] == [about]
