"""What the linter does with a real model's dreams.

python -m tests.benchmarks.dreams [--model NAME] [--show]
"""

import argparse
import tempfile
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

from bicameral.base.clock import ManualClock
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.dream.settings import AUTO_ACCEPT
from bicameral.memory.archive.turns import Turn
from bicameral.memory.memories.table import RULE
from bicameral.models.settings import CHAT_MODEL
from bicameral.profile import Profile
from bicameral.vault.vault import Vault
from tests.support.models import test_models_folder

START = datetime(2026, 3, 10, 12, tzinfo=UTC)
# Model-written. Each group is on one subject, a line a day.
GROUPS = [
    ["My sister Odalys lives in Ghent.", "My sister Odalys works as a vet in Ghent."],
    ["My dog Pepper is 4 years old.", "My dog Pepper does not eat chicken."],
    ["The rent for the flat is 950 euros.", "The rent for the flat is due on the 3rd."],
    ["Bram teaches violin on Mondays.", "Bram charges 35 euros for a violin lesson."],
    ["My car is a blue Skoda Fabia.", "My car needs a service every 15000 km."],
    ["I drink two coffees every morning.", "I never drink coffee after 3 pm."],
    ["Our team standup is at 9:15.", "Our team standup is never longer than 10 minutes."],
    ["I am allergic to walnuts.", "I am not allergic to almonds."],
    ["My bike is a green Brompton.", "My bike has 6 gears."],
    ["Kenji is my landlord.", "My landlord Kenji does not allow pets."],
    ["I speak Dutch at work.", "I do not speak Dutch at home."],
    ["The book club meets on Thursdays.", "The book club has 7 members."],
    ["I ran 5 km by the canal.", "I ran 8 km by the canal with Jo.", "I ran by the canal in rain."],
    ["I baked rye bread.", "I baked bread with seeds for Ana.", "I baked two loaves of bread."],
    ["I missed the 8:02 train.", "I missed the train to Bruges.", "I missed my train again."],
]
FRAGMENTS = [
    ("Which day is your cello lesson?", "thursdays"),
    ("How old is your cat?", "nine"),
    ("Where does your sister live?", "in ghent"),
    ("Do you eat fish?", "no"),
    ("What time do you usually get up?", "6.30"),
    ("How long have you been climbing?", "bout 4 yrs"),
    ("Do you prefer trains or planes?", "trains"),
    ("What is your manager called?", "priit"),
]


def with_the_model(folder, show, model):
    clock = ManualClock(START)
    with Profile(Vault.create(folder, "benchmark"), clock, test_models_folder()) as profile:
        profile.settings.set(AUTO_ACCEPT, True)
        if model:
            profile.settings.set(CHAT_MODEL, model)
        for question, answer in FRAGMENTS:
            turn = Turn(question, Hemisphere.SPICY, START, "hi", reply=question, status="done")
            context = {"context_turn": profile.spicy.turns.add(turn).id, "context_role": "answers"}
            profile.intake.remember(answer, hemisphere=Hemisphere.SPICY, author=RULE, **context)
        for group in GROUPS:
            for text in group:
                profile.intake.remember(text, hemisphere=Hemisphere.SPICY, author=RULE)
                clock.advance(days=1)
        changes = finish(profile.dreams.run(any_model=True)).changes
        attempts = [change for change in changes if change.verdict]
        print(profile.local_model.model, dict(Counter(str(c.status) for c in attempts)))
        print(dict(Counter(reason.code for c in attempts for reason in c.verdict.reasons)))
        for change in attempts if show else ():
            print(change.status, change.action, change.revision.before, "->", change.revision.after)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--show", action="store_true", help="print every attempt")
    parser.add_argument("--model", help="a chat model in the models folder")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        with_the_model(Path(folder) / "profile", arguments.show, arguments.model)


if __name__ == "__main__":
    main()
