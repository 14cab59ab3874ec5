"""Finds what stands beside a memory in its thread, which may run through both hemispheres."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import TypeAlias

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.recall.candidates import Candidate, Gatherer

REACH = 2  # neighbours on each side

# A safe memory is (its seq, 0), and a spicy one (the seq of the safe one before it, its own seq).
_Place: TypeAlias = tuple[int, int]
_Run: TypeAlias = list[tuple[Hemisphere, int]]


def add_neighbours(gatherers: Sequence[Gatherer], seeds: Sequence[Candidate]) -> None:
    sides = {gatherer.store.hemisphere: gatherer for gatherer in gatherers}
    runs = _runs(sides, [seed for seed in seeds if seed.thread])
    for hemisphere, gatherer in sides.items():
        gatherer.load(seq for run in runs for side, seq in run if side is hemisphere)
    for run in runs:
        members = [member for side, seq in run if (member := sides[side].found.get(seq))]
        for place, member in enumerate(members):
            for other_place, other in enumerate(members):
                if 0 < abs(other_place - place) <= REACH:
                    member.neighbours[other_place - place] = other


def _runs(sides: dict[Hemisphere, Gatherer], seeds: list[Candidate]) -> list[_Run]:
    """Each seed with its neighbours, in order."""
    safe, spicy = Hemisphere.SAFE, Hemisphere.SPICY
    placed = sides[spicy].store.threads.places({s.thread for s in seeds}) if len(sides) > 1 else {}
    follows = {seq: after for places in placed.values() for after, seq in places}
    anchored = [s for s in seeds if s.hemisphere is safe or s.seq in follows]
    loose = [s for s in seeds if s.hemisphere is spicy and s.seq not in follows]
    runs: list[_Run] = []
    if loose:
        around = sides[spicy].store.threads.around([(s.thread, s.seq) for s in loose], REACH)
        runs += [[(spicy, seq) for seq in run] for run in around]
    if anchored:
        own = [(s.seq, 0) if s.hemisphere is safe else (follows[s.seq], s.seq) for s in anchored]
        anchors = [(seed.thread, after) for seed, (after, _) in zip(anchored, own, strict=True)]
        around = sides[safe].store.threads.around(anchors, REACH)
        for seed, place, run in zip(anchored, own, around, strict=True):
            places = [*((seq, 0) for seq in run), *_near(placed.get(seed.thread, []), place)]
            near = _near(sorted(places), place)
            runs.append([(spicy, seq) if seq else (safe, after) for after, seq in near])
    return runs


def _near(places: list[_Place], place: _Place) -> list[_Place]:
    index = bisect_left(places, place)
    return places[max(0, index - REACH) : index + REACH + 1]
