"""Every shipped classifier can be rebuilt by packaging/train.py from the shipped lines."""

import pytest

from bicameral.base.resources import resource_path
from bicameral.models.classifier.classifier import Classifier
from bicameral.models.classifier.lines import digest_of
from bicameral.models.classifier.shelf import shipped_path
from bicameral.profile import RECIPES

# The first two also borrow other classifiers' lines, and are refitted only along with their
# benchmarks. Making the lines of the third takes seconds.
REFITTED_APART = ("routing", "facts", "fact-parts")


def files_of(recipe):
    wanted = {False: recipe.by_meaning, True: recipe.by_wording}
    return [shipped_path(recipe, by_wording=way) for way in wanted if wanted[way]]


def test_every_shipped_classifier_has_a_recipe():
    shipped = set(resource_path("classifiers").glob("*.npz"))
    assert shipped == {path for recipe in RECIPES for path in files_of(recipe)}


@pytest.mark.parametrize(
    "recipe", [r for r in RECIPES if r.name not in REFITTED_APART], ids=lambda recipe: recipe.name
)
def test_the_weights_were_fitted_to_the_current_lines(recipe):
    fitted_to = {Classifier.load(path).lines for path in files_of(recipe)}
    assert fitted_to == {digest_of(recipe.lines())}, f"run packaging/train.py {recipe.name}"
