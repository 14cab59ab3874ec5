"""Short ways to tell a profile things and see its facts."""

from bicameral.base.hemisphere import Hemisphere


def tell(profile, *texts, private=False, **fields):
    """Remember each text, and return the last memory."""
    side = Hemisphere.SPICY if private else Hemisphere.SAFE
    return [profile.intake.remember(text, hemisphere=side, **fields) for text in texts][-1]


def statuses(store):
    return {fact.value: fact.status for fact in store.facts.all(retired=True)}


def fact_with(store, value):
    return next(fact for fact in store.facts.all(retired=True) if fact.value == value)
