"""Saving providers, their keys, their model lists and the key test."""

import json

import pytest

from bicameral.egress.settings import LOCAL_ONLY
from bicameral.models.providers.config import ModelInfo
from bicameral.models.providers.registry import describe
from bicameral.models.providers.settings import PROVIDERS
from tests.support.egress import ask, failure
from tests.support.provider import KEY, MODEL, LoopbackProvider, Raw

GOOD = {"name": "work", "protocol": "openai", "url": "https://provider.invalid/v1", "model": "m"}


def test_adding_sends_nothing_and_keeps_the_key_out_of_plain_files(providers, vault, lookups):
    providers.add(**GOOD, key=f" {KEY}\n")
    assert (providers.model().name, providers.key_of(providers.default())) == ("work", KEY)
    assert lookups == []
    plain_files = [path for path in vault.folder.iterdir() if "ledger" not in path.name]
    assert not [path for path in plain_files if KEY.encode() in path.read_bytes()]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"name": " "}, "provider.bad_name"),
        ({"name": "Local"}, "provider.bad_name"),
        ({"protocol": "grpc"}, "provider.bad_protocol"),
        ({"url": "provider.invalid"}, "egress.invalid_url"),
        ({"url": "http://provider.invalid"}, "egress.plain_http"),
        ({"url": "https://provider.invalid/v1?key=abc"}, "provider.key_in_url"),
        ({"url": "https://me:abc@provider.invalid"}, "provider.key_in_url"),
        ({"model": ""}, "provider.no_model"),
        ({"context_tokens": 0}, "provider.bad_context"),
        ({"key": "two\r\nlines"}, "provider.bad_key"),
        ({"workspace": "wrkspc_1"}, "provider.bad_workspace"),
        ({"protocol": "anthropic", "workspace": "a\r\nb: c"}, "provider.bad_workspace"),
        ({"key": "열쇠"}, "provider.bad_key"),
    ],
)
def test_bad_input_changes_nothing(providers, change, code):
    saved = providers.add(**GOOD, key=KEY)
    assert failure(providers.add, **GOOD | change).code == code
    assert (providers.all(), providers.key_of(saved)) == ([saved], KEY)


def test_a_saved_key_is_kept_for_its_server_and_no_other(providers, server):
    first = server.install(providers)
    server.install(providers, key=None)
    ask(providers.model())
    with LoopbackProvider() as other:
        providers.list_models(describe("loopback", "openai", other.url()))
        other.install(providers, key=None)
        ask(providers.model())
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert ["authorization" in request.headers for request in other.requests] == [False, False]
    assert providers.key_of(first) == ""


def test_removing_the_default_picks_no_other(providers):
    providers.add(**GOOD | {"name": "home"})
    work = providers.add(**GOOD, key=KEY)
    providers.remove("work")
    assert (providers.model(), providers.key_of(work)) == (None, "")
    assert failure(providers.model, "work").code == "provider.unknown"
    providers.set_default("home")
    assert providers.model().name == "home"


def test_local_only_also_holds_a_model_that_was_made_earlier(providers, settings, server):
    server.install(providers)
    model = providers.model()
    settings.set(LOCAL_ONLY, True)
    assert providers.model() is None
    assert failure(ask, model).code == "egress.is_local_only"
    assert failure(providers.list_models, "loopback").code == "egress.is_local_only"


def test_damaged_settings_are_reported(providers, settings):
    settings.set(PROVIDERS, [{"name": "half"}])
    assert failure(providers.all).code == "settings.damaged"


@pytest.mark.parametrize("protocol", ["anthropic", "openai"])
def test_models_and_the_key_test_go_through_the_ledger(providers, server, ledger, protocol):
    server.key = KEY
    unsaved = describe("new", protocol, server.url(protocol), MODEL)
    assert providers.list_models(unsaved, KEY)[0] == ModelInfo(MODEL, 8192)
    providers.test_key(unsaved, KEY)
    assert failure(providers.test_key, unsaved, "wrong-key").code == "provider.key_refused"
    assert [entry.purpose for entry in ledger.entries()] == ["model list", "key test", "key test"]
    assert server.requests[0].path.split("?")[0] == "/v1/models"
    assert providers.all() == []


def test_a_long_model_list_is_read_page_by_page(providers, server):
    server.install(providers, "anthropic")
    first = {"data": [{"id": "a"}, {"id": "old", "lifecycle": "retired"}], "has_more": True}
    pages = (first | {"last_id": "old"}, {"data": [{"id": "b"}]}, {"models": 3})
    server.script(*(Raw(body=json.dumps(page).encode()) for page in pages))
    assert [model.id for model in providers.list_models("loopback")] == ["a", "b"]
    assert server.requests[1].path.endswith("after_id=old")
    assert failure(providers.list_models, "loopback").code == "provider.not_understood"
