"""How far an Undo or a Remember this reaches, with the real embedder."""

from bicameral.base.hemisphere import Hemisphere
from bicameral.intake.keeping.learning import Learner
from bicameral.intake.keeping.lessons import Lessons


def test_undoing_one_casual_korean_memory_costs_no_other_subject(profile):
    undone = profile.intake.remember("폰 액정 또 깨먹음", hemisphere=Hemisphere.SAFE)
    Learner(profile.intake.writer(Hemisphere.SAFE)).undo(undone)
    lessons = Lessons([profile.safe], profile.embedder)
    assert lessons.adjusted("폰 액정 또 깨먹었음", 0.9) < 0.5
    for other in ("엄마 담주에 올라오심", "울 강쥐 이름은 콩떡", "망원동 살아"):
        assert lessons.adjusted(other, 0.9) == 0.9
