"""Reading files into attachments."""

from datetime import date

import docx
import openpyxl
import pytest
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject

from bicameral.base.errors import UserError
from bicameral.chat.attachments import files
from bicameral.chat.attachments.files import read_attachment
from bicameral.memory.archive.turns import Attachment


def named(**entries):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def write_pdf(path, *pages, password=None):
    writer = PdfWriter()
    font = named(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    for text in pages:
        page, content = writer.add_blank_page(300, 300), StreamObject()
        content.set_data(f"BT /F 12 Tf 20 200 Td ({text}) Tj ET".encode())
        page[NameObject("/Resources")] = named(Font=named(F=font))
        page.replace_contents(content)
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-128")
    writer.write(path)


def write_huge(path):
    with path.open("wb") as file:
        file.truncate(10**10)


@pytest.mark.parametrize("password", [None, ""])
def test_a_pdf_gives_its_pages_text_and_only_its_own_name(tmp_path, password):
    write_pdf(tmp_path / "lease.pdf", "Rent is due", "in May", password=password)
    assert read_attachment(tmp_path / "lease.pdf") == Attachment(
        "lease.pdf", "Rent is due\n\nin May"
    )


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda path: None, "unreadable"),
        (lambda path: path.mkdir(), "not_a_file"),
        (lambda path: path.write_text(" \n"), "empty"),
        (lambda path: path.write_bytes(bytes(range(256))), "unsupported"),
        (lambda path: path.write_text("x" * (files.MAX_CHARACTERS + 1)), "too_long"),
        (write_huge, "too_big"),
        (lambda path: path.write_bytes(b"%PDF-1.7 and no more"), "damaged"),
        (lambda path: write_pdf(path, ""), "scanned"),
        (lambda path: write_pdf(path, "Rent", password="key"), "locked"),
        (lambda path: write_pdf(path, *"x" * (files.MAX_PAGES + 1)), "too_many_pages"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, make, code):
    make(tmp_path / "given")
    with pytest.raises(UserError, match=r"^given ") as refusal:
        read_attachment(tmp_path / "given")
    assert refusal.value.code.partition(".")[2] == code


def test_a_workbook_gives_its_visible_sheets_as_tables(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Item", "Due", "Share", "Total"])
    book.active.append(["Rent | May", date(2026, 5, 1), 0.25, "=C2*4"])
    book.active["C2"].number_format = "0%"
    hidden = book.create_sheet("Salaries")
    hidden["A1"], hidden.sheet_state = "unseen", "hidden"
    book.save(tmp_path / "costs.xlsx")
    text = read_attachment(tmp_path / "costs.xlsx").text
    assert text.startswith("## Sheet\n\n| Item | Due |")
    assert text.endswith("| Rent \\| May | 2026-05-01 | 25% | =C2*4 |")
    (tmp_path / "costs.xlsx").write_bytes(b"PK and no more")
    with pytest.raises(UserError, match="damaged"):
        read_attachment(tmp_path / "costs.xlsx")


def test_word_csv_and_source_files_keep_their_words_and_indentation(tmp_path):
    letter = docx.Document()
    letter.add_paragraph("Rent is due")
    letter.save(str(tmp_path / "letter.docx"))
    assert read_attachment(tmp_path / "letter.docx").text == "Rent is due"
    for name, text in (("a.csv", "item,cost\nrent,900"), ("a.py", "if a:\n    b()\n\tc()")):
        (tmp_path / name).write_text(text)
        assert read_attachment(tmp_path / name).text == text
