"""The theme, translation and the shared widgets."""

from datetime import datetime

import pytest
from PySide6.QtCore import Qt, QTranslator, QUrl
from PySide6.QtGui import QColor, QDesktopServices, QTextDocument

from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress
from bicameral.base.resources import resource_path
from bicameral.ui import theme
from bicameral.ui.errors import describe
from bicameral.ui.translate import format_recent, install_language, say
from bicameral.ui.widgets.labels import PlainLabel, plain_tooltip
from bicameral.ui.widgets.markdown_view import MarkdownView
from bicameral.ui.widgets.progress_row import ProgressRow
from bicameral.ui.widgets.two_line import Entry, EntryList

TONES = ("accent", "safe", "spicy", "success", "warning", "danger")


def luminance(name):
    channels = QColor(name).getRgbF()[:3]
    red, green, blue = (
        c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("dark", [False, True])
def test_text_colours_meet_the_wcag_contrast_of_four_and_a_half(dark):
    pairs = [(tone, f"{tone}_soft") for tone in TONES] + [("on_accent", "accent")]
    grounds = ("window", "surface", "rail", "accent_soft")
    pairs += [(ink, ground) for ink in ("text", "muted", *TONES) for ground in grounds]
    for pair in pairs:
        low, high = sorted(luminance(theme.COLORS[role][dark]) for role in pair)
        assert (high + 0.05) / (low + 0.05) >= 4.5, pair


def test_an_icon_made_in_the_light_is_recoloured_in_the_dark():
    icon = theme.icon("square", "spicy")
    theme.current().apply("dark")
    assert icon.pixmap(32).toImage().pixelColor(16, 16).name() == theme.COLORS["spicy"][1]


def test_text_size_reaches_widgets_that_already_exist(qtbot):
    label = PlainLabel("Memory", "title")
    qtbot.addWidget(label)
    label.show()
    before = label.font().pointSizeF()
    theme.current().apply("light", 200)
    assert label.font().pointSizeF() == pytest.approx(2 * before)


def test_a_message_and_the_messages_inside_it_are_translated_by_code(qapp):
    class Korean(QTranslator):
        def translate(self, context, source, *_):
            return {"test.outer": "{cause}: {name}", "test.inner": "건강"}.get(context)

    outer, inner = Phrase("test.outer", "{name} ({cause})"), Phrase("test.inner", "health")
    message = outer(name="{x}", cause=inner())
    assert say(message) == "{x} (health)"
    translator = Korean()
    qapp.installTranslator(translator)
    translated = say(message)
    qapp.removeTranslator(translator)
    assert translated == "건강: {x}"


def test_recent_dates_are_as_short_as_is_clear():
    now = datetime(2026, 3, 10, 0, 5)
    days = (now, datetime(2026, 3, 9, 23), datetime(2026, 1, 4), datetime(2021, 1, 4))
    assert [format_recent(day, now) for day in days] == [
        "Today",
        "Yesterday",
        "Jan 4",
        "Jan 4, 2021",
    ]
    install_language("ko")
    assert "1월" in format_recent(days[2], now)


def test_markup_stays_text_in_tooltips():
    document = QTextDocument()
    document.setHtml(plain_tooltip("<b>a</b> &amp; b"))
    assert document.toPlainText() == "<b>a</b> &amp; b"


def test_markdown_shows_html_as_text_and_loads_no_image(qtbot):
    picture = QUrl.fromLocalFile(str(resource_path("theme", "app.svg")))
    view = MarkdownView(f'**bold** <img src="{picture.toString()}"> ![logo]({picture.path()})')
    qtbot.addWidget(view)
    assert view.toPlainText() == f'bold <img src="{picture.toString()}"> [logo]'
    assert not view.document().resource(QTextDocument.ResourceType.ImageResource, picture)


def test_a_fitted_view_grows_with_its_text(qtbot):
    view = MarkdownView("one line")
    qtbot.addWidget(view)
    view.show()
    short = view.sizeHint().height()
    view.set_markdown("```python\n" + "x = '<b>'\n" * 10 + "```")
    assert view.sizeHint().height() > 8 * short > 0
    assert view.toPlainText().count("x = '<b>'") == 10


def test_a_link_opens_only_after_its_real_address_was_accepted(qtbot, on_dialog, monkeypatch):
    opened, shown = [], []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    view = MarkdownView()
    qtbot.addWidget(view)
    link = QUrl("https://example.invalid/?q=secret")
    on_dialog(lambda box: (shown.append(box.label.text()), box.reject()))
    view.anchorClicked.emit(link)
    assert link.toString() in shown[0]
    assert not opened
    on_dialog(lambda box: box.accept())
    view.anchorClicked.emit(link)
    view.anchorClicked.emit(QUrl("file:///tmp/notes.txt"))
    assert opened == [link]


def test_a_list_keeps_its_selection_by_key_and_says_when_it_is_gone(qtbot):
    entries, announced = EntryList("Memories"), []
    qtbot.addWidget(entries)
    entries.current_changed.connect(lambda entry: announced.append(entry and entry.key))
    first, second = Entry("a", "first"), Entry("b", "second")
    entries.set_entries([first, second])
    entries.select("b")
    entries.set_entries([second, first])
    assert entries.currentIndex().row() == 0
    entries.set_entries([first])
    assert announced == ["b", None]


def test_progress_takes_gigabytes_and_cancels(qtbot):
    progress = ProgressRow()
    qtbot.addWidget(progress)
    progress.show_progress(Progress(Phrase("test.fetching", "Fetching")(), 3 * 10**9, 6 * 10**9))
    assert progress.bar.value() * 2 == progress.bar.maximum()
    with qtbot.waitSignal(progress.cancelled):
        qtbot.mouseClick(progress.cancel_button, Qt.MouseButton.LeftButton)


def test_error_details_name_types_and_places_but_no_text():
    def recall(memory):
        try:
            return {}[memory]
        except KeyError as error:
            raise ValueError(f"cannot read {memory}") from error

    with pytest.raises(ValueError) as caught:
        recall("zorblitis")
    details = describe(caught.value)
    assert all(word in details for word in ("ValueError", "KeyError", "recall"))
    assert not any(word in details for word in ("zorblitis", "cannot read", "/"))
