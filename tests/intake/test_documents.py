"""The text of Word and PDF files."""

import io
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, TextStringObject

from bicameral.base.errors import UserError
from bicameral.intake.documents.word_and_pdf import document_text


def read(data, name, most_characters=10_000):
    return document_text(data, name, most_pages=2, most_characters=most_characters)


def saved(document):
    (document.write if isinstance(document, PdfWriter) else document.save)(buffer := io.BytesIO())
    return buffer.getvalue()


def test_a_word_file_keeps_its_headings_lists_tables_and_additions():
    document = docx.Document()
    document.add_heading("Allotment", 2)
    added = f"<w:ins {nsdecls('w')}><w:r><w:t> and leeks</w:t></w:r></w:ins>"
    document.add_paragraph("Beans", "List Bullet")._p.append(parse_xml(added))
    table = document.add_table(2, 2)
    for place, text in enumerate(["Bed", "Crop", "North", "Kale|chard"]):
        table.cell(*divmod(place, 2)).text = text
    document.sections[0].footer.paragraphs[0].text = "Plot 9"
    assert read(saved(document), "plan.docx").split("\n\n") == [
        "## Allotment",
        "- Beans and leeks",
        "| Bed | Crop |\n| --- | --- |\n| North | Kale\\|chard |",
        "Plot 9",
    ]
    with pytest.raises(UserError, match="more than 20 characters"):
        read(saved(document), "plan.docx", 20)


def test_what_was_typed_into_a_pdf_form_is_read():
    writer = PdfWriter()
    writer.add_blank_page(100, 100)
    with pytest.raises(UserError, match="holds no text"):
        read(saved(writer), "form.pdf")
    values = {
        "/FT": NameObject("/Tx"),
        "/T": TextStringObject("Locker"),
        "/V": TextStringObject("9"),
    }
    field = writer._add_object(DictionaryObject({NameObject(k): v for k, v in values.items()}))
    form = DictionaryObject({NameObject("/Fields"): ArrayObject([field])})
    writer.root_object[NameObject("/AcroForm")] = form
    assert read(saved(writer), "form.pdf") == "Locker: 9"


def test_a_word_file_that_would_fill_the_memory_is_refused():
    with zipfile.ZipFile(
        buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as bomb:
        bomb.writestr("word/document.xml", bytes(61 * 2**20))
    with pytest.raises(UserError, match="too large once unpacked"):
        read(buffer.getvalue(), "big.docx")


@pytest.mark.parametrize("name", ["a.docx", "a.pdf"])
def test_a_damaged_file_is_named(name):
    with pytest.raises(UserError, match=f"{name} is damaged"):
        read(b"not what its name says", name)
