import shutil
import sys
import threading
from types import SimpleNamespace

import pytest
from gguf import GGUFReader

from bicameral.base.errors import UserError
from bicameral.base.progress import finish
from bicameral.egress.errors import Stopped
from bicameral.models.computer import machine
from bicameral.models.files.catalog import COMPACT, SMALL, STARTER
from bicameral.models.library import ModelLibrary
from bicameral.models.settings import DEFAULT_EMBEDDER
from tests.support.tiny_models import write_chat_model, write_chat_snapshot, write_embedder_snapshot

SMALL_KEY = f"{SMALL.repository}/{SMALL.file}"


@pytest.fixture(autouse=True)
def ample_ram(monkeypatch):
    monkeypatch.setattr(machine, "total_ram", lambda: 64 * 10**9)


@pytest.fixture
def published(hub, tmp_path):
    hub.files[SMALL_KEY] = write_chat_model(tmp_path / "tiny.gguf").read_bytes()
    return hub.files[SMALL_KEY]


def failure(work):
    with pytest.raises(UserError) as caught:
        finish(work)
    return caught.value


def test_a_download_is_ledgered_selected_and_not_repeated(
    empty_library, hub, published, download_ledger
):
    before, steps = len(list(download_ledger.entries())), []
    finish(empty_library.fetch_chat_model("small"), steps.append)

    assert empty_library.selected.path.read_bytes() == published
    assert steps[-1].total == len(published)
    assert len(list(download_ledger.entries())) - before == len(hub.requests) == 4
    finish(empty_library.fetch_chat_model("small"))
    assert len(hub.requests) == 4


@pytest.mark.parametrize("honours_ranges", [True, False])
def test_a_cut_download_resumes(empty_library, hub, published, honours_ranges):
    hub.cut_after = 5000
    failure(empty_library.fetch_chat_model("small"))
    assert not empty_library.chat_ready
    assert empty_library.downloaded_bytes("small") == 5000

    hub.cut_after, hub.honours_ranges = None, honours_ranges
    finish(empty_library.fetch_chat_model("small"))
    assert hub.requests[-1][2] == "bytes=5000-"
    assert empty_library.selected.path.read_bytes() == published
    assert empty_library.downloaded_bytes("small") == 0


def test_a_file_replaced_on_the_hub_starts_again(empty_library, hub, published):
    hub.cut_after = 5000
    failure(empty_library.fetch_chat_model("small"))
    hub.cut_after, hub.files[SMALL_KEY] = None, published + bytes(32)
    finish(empty_library.fetch_chat_model("small"))
    assert hub.requests[-1][2] is None
    assert empty_library.downloaded_bytes("small") == 0


def test_stop_ends_a_stalled_download_and_keeps_its_bytes(empty_library, hub, published):
    hub.stall_after, stop = 5000, threading.Event()
    with pytest.raises(Stopped):
        finish(empty_library.fetch_chat_model("small", stop), lambda step: step.done and stop.set())
    assert empty_library.downloaded_bytes("small") > 0
    empty_library.remove("small")
    assert empty_library.downloaded_bytes("small") == 0


def test_a_second_download_waits_its_turn_and_fetches_nothing_twice(empty_library, hub, published):
    first, second = (empty_library.fetch_chat_model("small") for _ in range(2))
    next(first)
    assert next(second).message.code == "models.waiting_turn"
    finish(first)
    finish(second)
    assert len(hub.requests) == 4


@pytest.mark.parametrize(
    ("fault", "code"),
    [
        ({"corrupt": True}, "models.mismatch"),
        ({"gives_checksums": False}, "models.no_checksum"),
        ({"status": 403}, "models.refused"),
        ({"status": 404}, "models.not_found"),
        ({"status": 503}, "models.hub_trouble"),
    ],
)
def test_each_fault_has_its_reason_and_leaves_no_model(empty_library, hub, published, fault, code):
    vars(hub).update(fault)
    assert failure(empty_library.fetch_chat_model("small")).code == code
    assert not empty_library.chat_ready
    assert empty_library.downloaded_bytes("small") == 0


def test_a_small_file_is_checked_by_its_git_hash(empty_library, hub, tmp_path):
    hub.publish(STARTER.repository, write_chat_snapshot(tmp_path / "snapshot"))
    hub.corrupt = True
    assert "config.json did not match" in str(failure(empty_library.fetch_chat_model("starter")))


def test_space_and_ram_are_checked_first(empty_library, hub, published, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    assert failure(empty_library.fetch_chat_model("small")).code == "models.no_space"
    monkeypatch.setattr(machine, "total_ram", lambda: 2 * 10**9)
    assert failure(empty_library.fetch_chat_model("small")).code == "models.too_large"
    assert {method for method, _, _ in hub.requests} == {"HEAD"}


def test_a_damaged_download_is_fetched_again(empty_library, published):
    finish(empty_library.fetch_chat_model("small"))
    empty_library.selected.path.write_bytes(published[:900])
    finish(empty_library.fetch_chat_model("small"))
    assert empty_library.selected.path.read_bytes() == published


def test_the_starter_is_converted_and_its_sources_dropped(empty_library, hub, tmp_path):
    hub.publish(STARTER.repository, write_chat_snapshot(tmp_path / "snapshot"))
    finish(empty_library.fetch_chat_model("starter"))
    file = empty_library.selected
    assert "<|im_start|>" in file.header.template
    assert file.toy and not file.speaks("ko")
    assert list(file.path.parent.iterdir()) == [file.path]


def test_compact_is_quantised_to_four_bits_but_for_its_word_table(empty_library, hub, tmp_path):
    hub.publish(COMPACT.repository, write_chat_snapshot(tmp_path / "snapshot"))
    finish(empty_library.fetch_chat_model("compact"))
    file = empty_library.selected
    kinds = {tensor.name: tensor.tensor_type.name for tensor in GGUFReader(file.path).tensors}
    assert (kinds["blk.0.ffn_up.weight"], kinds["token_embd.weight"]) == ("Q4_0", "Q8_0")
    assert not (file.toy or file.capable or file.speaks("ko"))


@pytest.mark.parametrize(
    ("gigabytes", "offered"),
    [(16, ["small", "compact", "starter"]), (3.4, ["compact", "starter"]), (2, ["starter"])],
)
def test_only_models_that_fit_are_offered_instead(empty_library, monkeypatch, gigabytes, offered):
    monkeypatch.setattr(machine, "total_ram", lambda: gigabytes * 10**9)
    assert [entry.choice for entry in empty_library.alternatives_to("recommended")] == offered


def test_an_embedder_whose_conversion_disagrees_runs_on_the_reference(empty_library, hub, tmp_path):
    # Only sentence-transformers applies the prompt, so the check has to notice.
    snapshot = write_embedder_snapshot(tmp_path / "snapshot", prompt="represent this passage ")
    hub.publish("someone/prompted", snapshot)
    steps = []
    finish(empty_library.fetch_embedder("someone/prompted"), steps.append)

    assert "models.converting" in {step.message.code for step in steps}
    assert empty_library.embedder_source == "someone/prompted"
    assert not empty_library.embedder_files.converted
    assert not list(empty_library.folder.rglob("*.gguf"))


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("no such thing", "models.unknown_embedder"),
        ("../../nowhere", "models.unknown_embedder"),
        ("someone/absent", "models.not_found"),
        ("someone/wandering", "models.bad_modules"),
    ],
)
def test_a_bad_embedder_leaves_the_choice_alone(empty_library, hub, source, code):
    hub.files["someone/wandering/modules.json"] = b'[{"type": "Pooling", "path": "../../out"}]'
    assert failure(empty_library.fetch_embedder(source)).code == code
    assert empty_library.embedder_source == DEFAULT_EMBEDDER


def test_an_added_file_is_used_where_it_lies_and_never_deleted(empty_library, tmp_path):
    path = write_chat_model(tmp_path / "mine.gguf")
    finish(empty_library.fetch_chat_model(path))
    assert [file.path for file in empty_library.installed()] == [path]
    empty_library.remove(str(path))
    assert path.exists()
    assert not empty_library.chat_ready


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda data: b"", "models.not_gguf"),
        (lambda data: b"<html>Sign in</html>", "models.not_gguf"),
        (lambda data: data[:300], "models.damaged"),
        (lambda data: data[: len(data) // 2], "models.damaged"),
        (lambda data: data[:8] + b"\xff" * 16 + data[24:], "models.damaged"),
    ],
)
def test_a_bad_file_is_refused(empty_library, published, tmp_path, spoil, code):
    (tmp_path / "bad.gguf").write_bytes(spoil(published))
    assert failure(empty_library.fetch_chat_model(tmp_path / "bad.gguf")).code == code
    assert empty_library.added_files == []


def test_a_packaged_app_finds_the_models_beside_it(model_settings, tmp_path, monkeypatch):
    bundled = tmp_path / "app" / "models" / "chat" / STARTER.file
    write_chat_model(bundled)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "app" / "bicameral"))
    library = ModelLibrary(tmp_path / "models", model_settings, gate=None)
    library.remove("starter")
    assert library.selected.path == bundled
    assert library.selected.bundled
