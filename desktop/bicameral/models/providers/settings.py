"""Where providers are kept. Their keys are in the vault's secrets, never here."""

from typing import Any

from bicameral.base.settings import Setting

PROVIDERS: Setting[list[Any]] = Setting("providers.configured", [])
DEFAULT_PROVIDER = Setting("providers.default", "")
