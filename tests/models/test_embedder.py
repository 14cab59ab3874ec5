import random
import sys
from contextlib import closing

import numpy as np
import psutil
import pytest
from tokenizers import Tokenizer

from bicameral.base.errors import UserError
from bicameral.base.progress import finish
from bicameral.base.resources import resource_lines
from bicameral.models.child import ModelProcess
from bicameral.models.embedder import LONGEST_TEXT, LocalEmbedder
from bicameral.models.files.embedder_files import EmbedderFiles, Manifest, embedder_folder
from bicameral.models.process.conversion import convert_embedder
from bicameral.models.process.encoders import (
    WEIGHTS_FILE,
    LlamaEncoder,
    ReferenceEncoder,
    window_spans,
)
from bicameral.models.process.tokenizer import EmbedderTokenizer
from bicameral.models.settings import DEFAULT_EMBEDDER
from tests.support.models import offline_library
from tests.support.tiny_models import write_embedder_snapshot


@pytest.fixture(scope="module")
def shared_library(tmp_path_factory):
    return offline_library(tmp_path_factory.mktemp("profile"))


@pytest.fixture(scope="module")
def local_embedder(shared_library):
    with closing(LocalEmbedder(shared_library)) as embedder:
        yield embedder


def test_the_default_embedder_passed_its_check_and_runs_without_torch(
    shared_library, local_embedder
):
    assert shared_library.embedder_files.converted
    assert shared_library.embedder_files.manifest.cosine >= 0.999
    local_embedder.warm()
    libraries = " ".join(part.path for part in psutil.Process(local_embedder.pid).memory_maps())
    assert "libllama" in libraries
    assert "libtorch" not in libraries


def test_meaning_carries_across_languages(local_embedder):
    english, korean, other = local_embedder.embed(
        ["My dog is afraid of thunder.", "우리 개는 천둥을 무서워한다.", "The invoice is overdue."]
    )
    assert english @ korean > 0.8 > 0.3 > english @ other


def test_packed_texts_do_not_affect_each_other(local_embedder):
    texts = ["one", "", "a longer text about the ferry to Jeju", "둘", "nul \0 and \ud800"]
    texts += [*resource_lines("models", "probes.txt"), *"abcdefgh"]
    packed = local_embedder.embed(texts)
    assert np.array_equal(packed, [local_embedder.embed_one(text) for text in texts])
    assert local_embedder.embed([]).shape == (0, 384)


def test_an_expected_text_is_embedded_once_and_to_the_same_bits(shared_library, monkeypatch):
    texts, asked, ask = (
        [f"stop {number} of the ferry" for number in range(40)],
        [],
        ModelProcess.ask,
    )
    with closing(LocalEmbedder(shared_library)) as embedder:
        fresh = embedder.embed(texts)
        monkeypatch.setattr(
            ModelProcess,
            "ask",
            lambda *call, **rest: asked.extend(rest["texts"]) or ask(*call, **rest),
        )
        embedder.expect(texts)
        assert np.array_equal([embedder.embed_one(text) for text in texts[::-1]], fresh[::-1])
        assert np.array_equal(embedder.embed(texts), fresh)
        assert sorted(asked) == sorted(texts)
        embedder.expect(f"never needed {number}" for number in range(5000))
        embedder.close()  # as an erase does
        assert embedder.pid is None
        assert len(asked) < 200
        embedder.embed_one(texts[0])
        assert asked.count(texts[0]) == 2


def test_texts_are_not_packed_where_that_would_change_them(shared_library, monkeypatch):
    encoder = LlamaEncoder(shared_library.embedder_files.folder, 128, 1)
    encode = encoder.encode
    monkeypatch.setattr(encoder, "encode", lambda pack, *rest: encode(pack, *rest) + len(pack))
    assert encoder.packs(encoder.windows("one") * 3) == [[0], [1], [2]]


def test_the_end_of_a_long_text_is_seen(local_embedder):
    text = "The committee reviewed the budget. " * 25 + "My cat loves chasing mice. " * 12
    windows, cat = local_embedder.embed_windows(text), local_embedder.embed_one("a cat hunts mice")
    assert windows[-1] @ cat > windows[0] @ cat + 0.3
    mean = windows.mean(axis=0)
    assert local_embedder.embed_one(text) == pytest.approx(mean / np.linalg.norm(mean), abs=1e-6)


@pytest.mark.parametrize("count", [0, 1, 126, 127, 221, 222, 1000])
def test_windows_cover_every_token(count):
    spans = window_spans(count, 126)
    assert {n for start, end in spans for n in range(start, end)} == set(range(count))
    assert {end - start for start, end in spans} == {min(count, 126)}


def test_a_query_overtakes_a_batch(shared_library):
    with (
        closing(shared_library.embedder_files.start()) as child,
        child.call("embed", texts=["a long background text " * 20] * 500) as batch,
    ):
        assert child.ask("embed", texts=["query"])["counts"] == [1]
        assert batch.frames.empty()


def test_a_message_is_embedded_once_and_a_dead_process_is_replaced(local_embedder):
    first = local_embedder.embed_one("remember me")
    process = psutil.Process(local_embedder.pid)
    process.kill()
    process.wait(5)
    assert np.array_equal(local_embedder.embed_one("remember me"), first)
    assert local_embedder.pid is None
    assert np.array_equal(local_embedder.embed(["remember me"])[0], first)


def test_the_disk_tokenizer_gives_the_original_ids(shared_library):
    files = shared_library.embedder_files
    original = Tokenizer.from_file(str(files.source / "tokenizer.json"))
    original.no_truncation()
    pick, texts = random.Random(0), resource_lines("models", "probes.txt")
    alphabet = "".join(texts) + "\t\n\u200b\u0301ＡＢ漢字ไทย🧬𐐷"
    texts += ["".join(pick.choices(alphabet, k=pick.randint(1, 80))) for _ in range(400)]
    ours = EmbedderTokenizer(files.folder)
    for text in texts:
        assert [ours.opening, *ours.tokens(text), ours.closing] == original.encode(text).ids, text


def test_missing_and_oversized_inputs_are_explained(local_embedder, tmp_path):
    with pytest.raises(UserError, match="not installed"):
        LocalEmbedder(offline_library(tmp_path, tmp_path / "empty")).embed_one("hello")
    with pytest.raises(UserError, match="split it"):
        local_embedder.embed_one("a" * (LONGEST_TEXT + 1))


def test_an_embedder_cut_short_counts_as_missing(tmp_path):
    folder = embedder_folder(tmp_path, "someone/model")
    folder.mkdir(parents=True)
    Manifest("weights", 128, 1.0, {WEIGHTS_FILE: 4}).save(folder)
    (folder / WEIGHTS_FILE).write_bytes(b"GGUF")
    assert EmbedderFiles.find(tmp_path, "someone/model")
    (folder / WEIGHTS_FILE).write_bytes(b"GG")
    assert not EmbedderFiles.find(tmp_path, "someone/model")


def test_set_up_converts_again_only_the_built_in_embedder(tmp_path, monkeypatch):
    library, prepared = offline_library(tmp_path, tmp_path / "models"), []

    def note(hub, source, folder):
        prepared.append(source)
        yield from ()

    monkeypatch.setattr("bicameral.models.library.prepare_embedder", note)
    for source in (DEFAULT_EMBEDDER, "someone/model"):
        folder = embedder_folder(library.folder, source)
        (folder / "source").mkdir(parents=True)
        Manifest("weights", 0, 1.0, {}).save(folder)
        finish(library.fetch_embedder(source))
    assert prepared == [DEFAULT_EMBEDDER]


def test_an_embedder_that_will_not_load_can_be_set_up_again(tmp_path):
    library = offline_library(tmp_path, tmp_path / "models")
    folder = embedder_folder(library.folder, library.embedder_source)
    folder.mkdir(parents=True)
    window = convert_embedder(write_embedder_snapshot(tmp_path / "snapshot"), folder, "F16")
    Manifest("weights", window, 1.0, {}).save(folder)
    with closing(LocalEmbedder(library)) as embedder:
        assert embedder.embed(["a word piece model", "works too"]).shape == (2, 32)
        embedder.close()
        (folder / WEIGHTS_FILE).write_bytes(b"rot")
        with pytest.raises(UserError, match="could not be loaded"):
            embedder.warm()
    assert not library.embedder_ready


def test_the_embedder_is_no_chat_model(shared_library):
    with pytest.raises(UserError, match="not a chat model"):
        finish(shared_library.fetch_chat_model(shared_library.embedder_files.folder / WEIGHTS_FILE))


def test_a_build_without_torch_says_why(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    with pytest.raises(UserError, match="this build leaves out"):
        ReferenceEncoder(tmp_path)
