import json
import shutil
import sys

import pytest
from typer.testing import CliRunner

from bicameral.cli.app import build
from bicameral.models.files import other_apps
from bicameral.models.files.other_apps import found_models, model_name
from tests.conftest import PASSPHRASE
from tests.support.tiny_models import write_chat_model

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="lays out a Linux home")


@pytest.fixture
def put(tmp_path, monkeypatch):
    """Writes a chat model, or other bytes, under a new home folder."""
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setattr(other_apps, "_OLLAMA_SERVICE", tmp_path / "no-service")
    for name in ("OLLAMA_MODELS", "HF_HOME", "HF_HUB_CACHE", "XDG_CACHE_HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    model = write_chat_model(tmp_path / "tiny.gguf").read_bytes()

    def write(name, data=model):
        path = tmp_path / "home" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        return path

    return write


def manifest(digest):
    kinds = {"template": "sha256:00", "model": digest}
    layers = [
        {"mediaType": f"application/vnd.ollama.image.{kind}", "digest": value}
        for kind, value in kinds.items()
    ]
    return json.dumps({"layers": layers}).encode()


def names():
    return {model_name(path): app for path, app in found_models().items()}


def test_each_apps_models_are_found_under_the_names_that_it_shows(put):
    put(".lmstudio/models/acme/ocelot/ocelot-q4.gguf")
    put(".ollama/models/blobs/sha256-ab12")
    put(".ollama/models/manifests/registry.ollama.ai/library/llama3.2/3b", manifest("sha256:ab12"))
    put(".local/share/Jan/data/llamacpp/models/jan-nano/model.gguf")
    blob = put(".cache/huggingface/hub/models--a--b/blobs/cd34")
    for revision in ("one", "two"):
        (blob.parents[1] / "snapshots" / revision).mkdir(parents=True)
        (blob.parents[1] / "snapshots" / revision / "b-q8.gguf").symlink_to(blob)
    assert names() == {
        "ocelot-q4": "LM Studio",
        "llama3.2:3b": "Ollama",
        "jan-nano": "Jan",
        "b-q8": "Hugging Face",
    }


def test_what_is_not_a_whole_chat_model_is_passed_over(put):
    whole = put(".lmstudio/models/a/b/big-00001-of-00002.gguf")
    shutil.copy(whole, whole.with_name("big-00002-of-00002.gguf"))
    put(".lmstudio/models/a/b/cut.gguf", whole.read_bytes()[:900])
    whole.with_name("dangling.gguf").symlink_to("gone")
    for tag, data in {"a": b"{", "b": b"[]", "c": manifest("sha256:ff"), "d": manifest(7)}.items():
        put(f".ollama/models/manifests/host/library/broken/{tag}", data)
    assert names() == {"big-00001-of-00002": "LM Studio"}


def test_the_command_lists_a_moved_ollama_folder(profile, put, monkeypatch):
    blob = put("elsewhere/blobs/sha256-ee")
    put("elsewhere/manifests/host/library/gemma/latest", manifest("sha256:ee"))
    monkeypatch.setenv("OLLAMA_MODELS", str(blob.parents[1]))
    monkeypatch.setenv("BICAMERAL_PASSPHRASE", PASSPHRASE)
    result = CliRunner().invoke(build(serve_mcp=None), ["models", "--json"])
    *_, last = map(json.loads, result.stdout.splitlines())
    assert (last["model"], last["title"], last["found_in"]) == (str(blob), "gemma:latest", "Ollama")
    assert "runs on the" in result.stderr
