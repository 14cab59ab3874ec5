"""The pages of the settings dialog, in order. Each is built when it is first shown."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from bicameral.base.messages import Phrase
from bicameral.chat import settings as chat_settings
from bicameral.dream import settings as dream_settings
from bicameral.egress import settings as egress_settings
from bicameral.intake import settings as intake_settings
from bicameral.models import settings as model_settings
from bicameral.ui import preferences
from bicameral.ui.context import WindowContext
from bicameral.ui.settings.privacy_page import PrivacyPage
from bicameral.ui.settings.rows import declared_in, settings_card
from bicameral.ui.settings.security_page import SecurityPage


@dataclass(frozen=True)
class Page:
    key: str
    title: Phrase
    icon: str
    build: Callable[[WindowContext], list[QWidget]]
    saves_at_once: bool = True


def _general(context: WindowContext) -> list[QWidget]:
    return [settings_card(context, declared_in(preferences))]


def _chat(context: WindowContext) -> list[QWidget]:
    return [settings_card(context, declared_in(chat_settings))]


def _dreams(context: WindowContext) -> list[QWidget]:
    return [settings_card(context, declared_in(dream_settings))]


def _models(context: WindowContext) -> list[QWidget]:
    from bicameral.ui.models.manager import BackendLabel, ModelManager

    return [
        ModelManager(context),
        settings_card(context, [*declared_in(model_settings), *declared_in(intake_settings)]),
        BackendLabel(context),
    ]


def _providers(context: WindowContext) -> list[QWidget]:
    from bicameral.ui.providers.editor import ProviderEditor

    return [ProviderEditor(context), settings_card(context, [egress_settings.USE_PROXY])]


def _privacy(context: WindowContext) -> list[QWidget]:
    return [PrivacyPage(context)]


def _security(context: WindowContext) -> list[QWidget]:
    return [SecurityPage(context)]


def _backups(context: WindowContext) -> list[QWidget]:
    from bicameral.ui.backup.page import BackupPage

    return [BackupPage(context)]


def _doctor(context: WindowContext) -> list[QWidget]:
    from bicameral.ui.backup.doctor_page import DoctorPage

    return [DoctorPage(context)]


PAGES = [
    Page("general", Phrase("settings.page.general", "General"), "tune-variant", _general),
    Page("chat", Phrase("settings.page.chat", "Chat"), "chat-outline", _chat),
    Page("dreams", Phrase("settings.page.dreams", "Dreams"), "weather-night", _dreams),
    Page("models", Phrase("settings.page.models", "Local models"), "chip", _models),
    Page(
        "providers",
        Phrase("settings.page.providers", "Providers"),
        "cloud-outline",
        _providers,
        saves_at_once=False,
    ),
    Page("privacy", Phrase("settings.page.privacy", "Privacy"), "shield-lock-outline", _privacy),
    Page("security", Phrase("settings.page.security", "Security"), "key-outline", _security),
    Page("backups", Phrase("settings.page.backups", "Backups"), "archive-outline", _backups),
    Page("doctor", Phrase("settings.page.doctor", "Doctor"), "stethoscope", _doctor),
]
