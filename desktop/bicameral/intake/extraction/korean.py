from bicameral.intake.extraction.reading import Reading


class KoreanReader:
    def __init__(self, speaker: str) -> None: ...
    def read(self, sentence: str) -> list[Reading]:
        return []
