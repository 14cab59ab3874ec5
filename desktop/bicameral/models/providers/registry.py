"""The user's providers."""

from collections.abc import Sequence
from dataclasses import replace
from threading import Event

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.settings import DAMAGED, Settings
from bicameral.egress.addresses import origin_of
from bicameral.egress.gate import Gate
from bicameral.egress.settings import LOCAL_ONLY
from bicameral.models.providers.cloud import CloudModel
from bicameral.models.providers.config import ModelInfo, Provider, clean_key, protocol_named
from bicameral.models.providers.presets import preset_for
from bicameral.models.providers.settings import DEFAULT_PROVIDER, PROVIDERS
from bicameral.vault.secret_store import SecretStore

UNKNOWN = Phrase(
    "provider.unknown", "There is no provider named “{name}”; see `bicameral provider list`."
)


def describe(
    name: str,
    protocol: str,
    url: str,
    model: str = "",
    *,
    context_tokens: int | None = None,
    allow_plain_http: bool = False,
    workspace: str = "",
) -> Provider:
    """A provider from what the user typed, not yet checked or saved."""
    preset = preset_for(protocol_named(protocol), url.strip())
    return Provider(
        name=name.strip(),
        protocol=preset.protocol,
        url=preset.url,
        model=model.strip(),
        context_tokens=preset.context_tokens if context_tokens is None else context_tokens,
        allow_plain_http=allow_plain_http,
        workspace=workspace.strip(),
    )


class Providers:
    """Saves, lists and tests the user's providers, and gives the model that answers safe turns.

    Keys are kept in the vault, never in the settings. An unknown name raises UserError.
    """

    def __init__(self, settings: Settings, secrets: SecretStore, gate: Gate) -> None:
        self._settings = settings
        self._secrets = secrets
        self._gate = gate

    def all(self) -> list[Provider]:
        try:
            return [Provider.from_json(data) for data in self._settings.get(PROVIDERS)]
        except (KeyError, TypeError, ValueError):
            raise UserError(DAMAGED(path=str(self._settings.path))) from None

    def get(self, name: str) -> Provider:
        if provider := self._find(name):
            return provider
        raise UserError(UNKNOWN(name=name))

    def has(self, name: str) -> bool:
        """An empty name stands for the default."""
        return (self._find(name) if name else self.default()) is not None

    def default(self) -> Provider | None:
        return self._find(self._settings.get(DEFAULT_PROVIDER))

    def set_default(self, name: str | None) -> None:
        """None leaves safe turns to the local model."""
        self._settings.set(DEFAULT_PROVIDER, self.get(name).name if name else "")

    def set_default_model(self, name: str, model: str) -> None:
        """Make a provider the default, with this model in place of the one it was saved with."""
        provider = self.get(name)
        earlier = replace(provider.model_info, context_tokens=provider.context_tokens)
        self.save(provider.knowing(earlier).using(model))
        self.set_default(name)

    def add(
        self,
        name: str,
        protocol: str,
        url: str,
        model: str,
        *,
        key: str | None = None,
        context_tokens: int | None = None,
        allow_plain_http: bool = False,
        workspace: str = "",
    ) -> Provider:
        """Save a provider and make it the default. Sends nothing."""
        provider = describe(
            name,
            protocol,
            url,
            model,
            context_tokens=context_tokens,
            allow_plain_http=allow_plain_http,
            workspace=workspace,
        )
        self.save(provider, key)
        self.set_default(provider.name)
        return provider

    def save(self, provider: Provider, key: str | None = None) -> None:
        """Add or replace. With no key given, the saved one stays if the server is the same."""
        provider.check()
        if key is not None:
            key = clean_key(key)
        if key:
            self._secrets.set(_secret_name(provider), key)
        elif key is not None:
            self._secrets.delete(_secret_name(provider))
        earlier = self._find(provider.name)
        self._write(
            [provider if other == earlier else other for other in self.all()]
            + ([] if earlier else [provider])
        )
        if earlier and _secret_name(earlier) != _secret_name(provider):
            self._secrets.delete(_secret_name(earlier))

    def remove(self, name: str) -> None:
        """No other provider becomes the default: only the user chooses who gets their words."""
        provider = self.get(name)
        self._secrets.delete(_secret_name(provider))
        if self._settings.get(DEFAULT_PROVIDER) == name:
            self.set_default(None)
        self._write([other for other in self.all() if other != provider])

    def key_of(self, provider: Provider) -> str:
        return self._secrets.get(_secret_name(provider)) or ""

    def model(self, name: str | None = None, model: str = "") -> CloudModel | None:
        """None when there is no default provider, or "local only" is on."""
        if self._settings.get(LOCAL_ONLY):
            return None
        provider = self.get(name) if name else self.default()
        if provider is None:
            return None
        chosen = provider.using(model.strip())
        if chosen is not provider:
            chosen.check()
        return CloudModel(chosen, lambda: self.key_of(provider), self._gate, self._keep_learned)

    def add_model(self, name: str, listed: ModelInfo) -> None:
        """Offer another of a provider's models in the chat, with what its list said of it."""
        provider = self.get(name)
        other = provider.using(listed.id)
        other.check()
        self.save(provider.knowing(other.model_info.updated_by(listed)))

    def try_again(self, name: str) -> None:
        """Forget what was switched off for a provider, so that its next request tries it all."""
        provider = self.get(name)
        models = (ModelInfo(info.id, info.context_tokens) for info in provider.models)
        self.save(replace(provider, models=tuple(models)))

    def list_models(
        self, provider: Provider | str, key: str | None = None, stop: Event | None = None
    ) -> list[ModelInfo]:
        """Ask a provider, saved or not, for its models."""
        return self._trial(provider, key).list_models(stop or Event())

    def test_key(
        self, provider: Provider | str, key: str | None = None, stop: Event | None = None
    ) -> Provider:
        """Raises a UserError unless the address, the key and the model all work."""
        trial = self._trial(provider, key)
        trial.provider.check()
        trial.test_key(stop or Event())
        if isinstance(provider, str):
            self._keep_learned(trial.provider)
        return trial.provider

    def _trial(self, provider: Provider | str, key: str | None) -> CloudModel:
        found = self.get(provider) if isinstance(provider, str) else provider
        found.check_url()
        secret = self.key_of(found) if key is None else clean_key(key)
        return CloudModel(found, lambda: secret, self._gate)

    def _keep_learned(self, learned: Provider) -> None:
        """Unless the user changed the server while the request was under way."""
        saved, info = self._find(learned.name), learned.model_info
        if saved is None or (saved.url, saved.protocol) != (learned.url, learned.protocol):
            return
        kept = saved.knowing(info)
        if info.id == saved.model and info.context_tokens != saved.model_info.context_tokens:
            kept = kept.with_window(learned.context_tokens)
        self._write([kept if other == saved else other for other in self.all()])

    def _find(self, name: str) -> Provider | None:
        return next((provider for provider in self.all() if provider.name == name), None)

    def _write(self, providers: Sequence[Provider]) -> None:
        self._settings.set(PROVIDERS, [provider.to_json() for provider in providers])


def _secret_name(provider: Provider) -> str:
    """Names the origin too, so that a changed address is never sent the old server's key."""
    scheme, host, port = origin_of(provider.url)
    return f"provider {provider.name} at {scheme}://{host}:{port}"
