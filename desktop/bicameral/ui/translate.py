"""Core messages, dates and sizes in the user's language."""

from contextlib import suppress
from datetime import datetime

from PySide6.QtCore import QCoreApplication, QDate, QLibraryInfo, QLocale, QTime, QTranslator

from bicameral.base.local_time import as_local
from bicameral.base.messages import Message, Parameter, Phrase
from bicameral.base.resources import resource_path

TODAY = Phrase("window.today", "Today")
YESTERDAY = Phrase("window.yesterday", "Yesterday")
# Qt date patterns, which a translation reorders.
DAY_PATTERN = Phrase("window.day_pattern", "MMM d")
DATE_PATTERN = Phrase("window.date_pattern", "MMM d, yyyy")
# The core writes these parameters as ISO dates, which is how commands and JSON show them.
DATE_PARAMETERS = ("day", "date", "first", "last")

_installed: list[QTranslator] = []


def install_language(language: str) -> None:
    """Use "en", "ko" or "system" for everything built from now on."""
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    locale = QLocale.system()
    if language == "system":
        language = "ko" if locale.language() == QLocale.Language.Korean else "en"
    if not locale.name().startswith(language):
        locale = QLocale(language)
    QLocale.setDefault(locale)
    for name, folder in (
        ("qtbase", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
        ("bicameral", str(resource_path("translations"))),
    ):
        translator = QTranslator()
        if translator.load(f"{name}_{language}", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)


def say(message: Message) -> str:
    """Translate a core message: its code is the Qt context and its English the source text."""
    parameters = {name: _localised(name, value) for name, value in message.parameters.items()}
    return QCoreApplication.translate(message.code, message.english).format(**parameters)


def _localised(name: str, value: Parameter) -> Parameter:
    if isinstance(value, Message):
        return say(value)
    if name in DATE_PARAMETERS and isinstance(value, str):
        with suppress(ValueError, OverflowError):
            moment = datetime.fromisoformat(value)
            return format_moment(moment) if ":" in value else format_date(moment)
    return value


def _day(moment: datetime) -> QDate:
    local = as_local(moment)
    return QDate(local.year, local.month, local.day)


def format_date(moment: datetime) -> str:
    return QLocale().toString(_day(moment), say(DATE_PATTERN()))


def format_time(moment: datetime) -> str:
    local = as_local(moment)
    return QLocale().toString(QTime(local.hour, local.minute), QLocale.FormatType.ShortFormat)


def format_moment(moment: datetime) -> str:
    return f"{format_date(moment)} · {format_time(moment)}"


def format_recent(moment: datetime, now: datetime) -> str:
    """The shortest date that is clear: Today, Yesterday, Mar 4, or Mar 4, 2021."""
    day, today = _day(moment), _day(now)
    if day == today:
        return say(TODAY())
    if day.daysTo(today) == 1:
        return say(YESTERDAY())
    pattern = DAY_PATTERN if day.year() == today.year() else DATE_PATTERN
    return QLocale().toString(day, say(pattern()))


def format_size(size: int) -> str:
    return QLocale().formattedDataSize(size, 1, QLocale.DataSizeFormat.DataSizeSIFormat)
