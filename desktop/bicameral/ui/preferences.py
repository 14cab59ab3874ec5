"""The window's own settings."""

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.settings import Setting, Settings, Value

APPEARANCE = Setting(
    "window.appearance",
    "system",
    Phrase("window.appearance", "Appearance"),
    Phrase("window.appearance.help", "Light, dark, or whichever your desktop is using."),
    choices=(
        ("system", Phrase("window.appearance.system", "Follow the system")),
        ("light", Phrase("window.appearance.light", "Light")),
        ("dark", Phrase("window.appearance.dark", "Dark")),
    ),
)
TEXT_SIZE_BOUNDS = (80, 200)
TEXT_SIZE = Setting(
    "window.text_size",
    100,
    Phrase("window.text_size", "Text size"),
    Phrase("window.text_size.help", "As a percentage of your desktop's text size."),
    bounds=TEXT_SIZE_BOUNDS,
)
LANGUAGE = Setting(
    "window.language",
    "system",
    Phrase("window.language", "Language"),
    Phrase("window.language.help", "The language of menus and messages, from the next start."),
    choices=(
        ("system", Phrase("window.language.system", "Follow the system")),
        ("en", Phrase("window.language.en", "English")),
        ("ko", Phrase("window.language.ko", "한국어")),
    ),
)
CLOSE_TO_TRAY = Setting(
    "window.close_to_tray",
    False,
    Phrase("window.close_to_tray", "Keep running in the tray"),
    Phrase("window.close_to_tray.help", "Closing the window leaves quick capture in the tray."),
)
GEOMETRY = Setting("window.geometry", "")
# Remembered, so that a restart in the middle of a screen share shows nothing private.
CURTAIN = Setting("window.curtain", False)
WELCOMED = Setting("window.welcomed", False)


def read_or_default(settings: Settings, setting: Setting[Value]) -> Value:
    """For the settings above only: the window must be able to show that the file is damaged."""
    try:
        return settings.get(setting)
    except (UserError, OSError):
        return setting.default
