"""`bicameral provider`, through the command line's own parser."""

import json

import pytest
from typer.testing import CliRunner

from bicameral.cli.app import build
from tests.conftest import PASSPHRASE
from tests.support.provider import KEY, MODEL


@pytest.fixture
def provider_command(monkeypatch):
    monkeypatch.setenv("BICAMERAL_PASSPHRASE", PASSPHRASE)
    monkeypatch.setenv("THE_KEY", KEY)
    return lambda *arguments: CliRunner().invoke(
        build(serve_mcp=None), ["provider", *arguments, "--json"]
    )


def records(result):
    assert result.exit_code == 0, result.exception
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_providers_whole_life(provider_command, server):
    server.key = KEY
    options = ("--protocol", "anthropic", "--url", server.url("anthropic"), "--model", MODEL)
    records(provider_command("add", "work", *options, "--key-env", "THE_KEY", "--context", "4096"))
    (listed,) = records(provider_command("list"))
    assert (listed["default"], listed["context"], server.requests) == (True, 4096, [])
    assert records(provider_command("models", "work"))[0]["id"] == MODEL
    assert records(provider_command("test", "work"))[0]["works"]
    records(provider_command("use", "local"))
    assert not records(provider_command("list"))[0]["default"]
    records(provider_command("remove", "work"))
    assert records(provider_command("list")) == []


def test_wrong_usage_and_a_key_given_in_place_of_its_variable(provider_command, server):
    add = ("add", "work", "--url", server.url(), "--model", MODEL, "--protocol")
    assert provider_command(*add, "grpc").exit_code == 2
    error = provider_command(*add, "openai", "--key-env", KEY).exception
    assert (error.code, KEY in str(error)) == ("provider.no_variable", False)
