"""Text files from other systems."""

import unicodedata

import pytest

from bicameral.base.errors import UserError
from bicameral.language.decoding import decode

KOREAN = "민지는 부산에 살고, iPhone을 쓴다.\n둘째 줄"
WESTERN = "“Café” costs €3 – naïve, isn’t it?\nGröße, ação, déjà"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((KOREAN, name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp949")),
        *((text, name) for text in (KOREAN, WESTERN) for name in ("utf-16-le", "utf-16-be")),
        (WESTERN, "cp1252"),
        ("Die Größe der Füße", "cp1252"),
        ("Informações e ações", "cp1252"),
        ("Renée", "cp1252"),
        ("네", "cp949"),
        ("똠방각하가 오늘 학교에 갔다", "cp949"),
        ("plain\n" * 20_000 + "마지막 줄", "cp949"),
        ("我的表哥在成都开茶馆。", "gbk"),
        ("私は毎朝コーヒーを飲みます。", "shift_jis"),
        ("Я живу в Казани.", "cp1251"),
        ("", "utf-8"),
    ],
    ids=lambda value: value[:12],
)
def test_encodings(text, encoding):
    assert decode(text.replace("\n", "\r\n").encode(encoding)) == text


def test_decomposed_hangul_is_composed():
    assert decode(unicodedata.normalize("NFD", KOREAN).encode()) == KOREAN


def test_utf8_cut_inside_a_letter_is_still_utf8():
    assert decode(KOREAN.encode()[:-1]) == KOREAN[:-1] + "\ufffd"


@pytest.mark.parametrize("data", [bytes(100), bytes(range(256)) * 8, b"PK\x03\x04\x14\0\0\0\x08\0"])
def test_binary_is_refused(data):
    with pytest.raises(UserError, match="not a text file"):
        decode(data)
