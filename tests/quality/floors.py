"""Compares counts with their limits, and names every one that slipped."""


def below(counts, floors):
    return {name: (counts[name], floor) for name, floor in floors.items() if counts[name] < floor}


def above(counts, ceilings):
    return {name: (counts[name], most) for name, most in ceilings.items() if counts[name] > most}
