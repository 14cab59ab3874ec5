import json

import pytest
from typer.testing import CliRunner

from bicameral.base.errors import UserError
from bicameral.cli.app import build
from bicameral.models.computer import machine
from bicameral.models.files.catalog import RECOMMENDED
from bicameral.vault.vault import Vault
from tests.support.models import test_models_folder
from tests.support.tiny_models import write_chat_model


@pytest.fixture
def setup(tmp_path, monkeypatch, hub):
    """Runs `bicameral setup` where the embedder is installed and no chat model is."""
    (tmp_path / "models").mkdir()
    (tmp_path / "models" / "embedders").symlink_to(test_models_folder() / "embedders")
    monkeypatch.setenv("BICAMERAL_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("BICAMERAL_PASSPHRASE", "a test passphrase")
    monkeypatch.setattr(machine, "total_ram", lambda: 64 * 10**9)
    return lambda *arguments: CliRunner().invoke(
        build(serve_mcp=None), ["setup", *map(str, arguments)]
    )


def test_setup_prints_a_recovery_code_that_works_and_fetches_once(setup, hub, tmp_path):
    model = write_chat_model(tmp_path / "tiny.gguf").read_bytes()
    hub.files[f"{RECOMMENDED.repository}/{RECOMMENDED.file}"] = model
    result = setup("--json")
    assert result.exit_code == 0, result.exception
    Vault.unlock(tmp_path / "profile", json.loads(result.stdout)["recovery_code"]).close()

    hub.requests.clear()
    assert setup().exit_code == 0
    assert hub.requests == []


def test_an_unreachable_recommended_model_names_the_alternatives(setup, hub, tmp_path):
    hub.status = 403
    result = setup()
    assert isinstance(result.exception, UserError)
    assert "HTTP 403" in str(result.exception)
    assert "`--model small`, `--model compact`" in str(result.exception)
    assert "first: `--model compact`" in str(setup("--model", "small").exception)
    assert "Recovery code" in result.stdout

    hub.requests.clear()
    assert "no chat template" in setup("--model", write_chat_model(tmp_path / "a.gguf", "")).stderr
    assert "The local model is a." in setup().stderr
    assert hub.requests == []
