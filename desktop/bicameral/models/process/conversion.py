"""The converter's process: turns a downloaded BERT embedder or Llama chat model into GGUF."""

import json
import queue
from pathlib import Path
from typing import Any

import gguf
from numpy.typing import NDArray

from bicameral.base.errors import UserError
from bicameral.models.files.disk import unwritable
from bicameral.models.process.encoders import WEIGHTS_FILE
from bicameral.models.process.pipe import Frame, Pipe
from bicameral.models.process.tokenizer import write_tokenizer
from bicameral.models.process.weights import add_tensor, read_tensors, write_gguf

_POOLING = {"mean": gguf.PoolingType.MEAN, "cls": gguf.PoolingType.CLS}


class NotConvertible(Exception):
    """The model is of a kind that only sentence-transformers runs."""


def serve(pipe: Pipe) -> None:
    requests: queue.SimpleQueue[Frame] = queue.SimpleQueue()
    pipe.listen(requests.put)
    source, target = Path(pipe.options["source"]), Path(pipe.options["target"])
    while True:
        request = requests.get()
        with pipe.reporting_errors(request):
            try:
                if request["action"] == "chat":
                    convert_smollm(source, target, request["name"], request["precision"])
                    pipe.finish(request)
                elif request["action"] == "embedder":
                    window = convert_embedder(source, target, request["precision"])
                    pipe.finish(request, window=window)
            except NotConvertible:
                pipe.finish(request, window=0)
            except OSError as error:
                raise UserError(unwritable(target, error)) from error


def convert_embedder(source: Path, folder: Path, precision: str) -> int:
    """Write the weights and the tokenizer; returns how many tokens the model sees at once."""
    try:
        config = _read_json(source / "config.json")
        pooling = _pooling(source)
        if config["model_type"] != "bert" or config["hidden_act"] != "gelu":
            raise NotConvertible
        write_tokenizer(source / "tokenizer.json", folder)
        write_gguf(
            folder / WEIGHTS_FILE,
            "bert",
            lambda writer: _fill_bert(writer, source, config, pooling, precision),
        )
        return _window(source, config)
    except (FileNotFoundError, KeyError, TypeError, ValueError) as error:
        raise NotConvertible from error


def _window(source: Path, config: dict[str, Any]) -> int:
    limits = [config["max_position_embeddings"]]
    for name, key in (
        ("sentence_bert_config.json", "max_seq_length"),
        ("tokenizer_config.json", "model_max_length"),
    ):
        if (source / name).exists() and (limit := _read_json(source / name).get(key)):
            limits.append(limit)
    return int(min(limits))


def _pooling(source: Path) -> gguf.PoolingType:
    modules = _read_json(source / "modules.json")
    kinds = [module["type"].rpartition(".")[2] for module in modules]
    if kinds[:2] != ["Transformer", "Pooling"] or kinds[2:] not in ([], ["Normalize"]):
        raise NotConvertible
    config = _read_json(source / modules[1]["path"] / "config.json")
    if "pooling_mode" in config:
        return _POOLING[config["pooling_mode"]]
    return _POOLING["cls" if config.get("pooling_mode_cls_token") else "mean"]


def _fill_bert(
    writer: gguf.GGUFWriter,
    source: Path,
    config: dict[str, Any],
    pooling: gguf.PoolingType,
    precision: str,
) -> None:
    _add_shape(writer, config)
    writer.add_layer_norm_eps(config["layer_norm_eps"])
    writer.add_causal_attention(False)
    writer.add_pooling_type(pooling)
    writer.add_tokenizer_model("no_vocab")  # the ids come from our own tokenizer
    writer.add_token_type_count(config["type_vocab_size"])
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.BERT, config["num_hidden_layers"])
    for name, tensor in read_tensors(source / "model.safetensors"):
        name = name.removeprefix("bert.")
        if name.startswith(("pooler.", "cls.", "embeddings.position_ids")):
            continue
        # The word table is most of the file and is only looked up, so smaller costs no speed.
        is_table = name.startswith("embeddings.word_embeddings") and precision == "F16"
        add_tensor(writer, _gguf_name(names, name), tensor, "Q8_0" if is_table else precision)


def convert_smollm(source: Path, target: Path, name: str, precision: str) -> None:
    config = _read_json(source / "config.json")

    def fill(writer: gguf.GGUFWriter) -> None:
        writer.add_name(name)
        writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{precision}"])
        writer.add_languages(["en"])
        _add_shape(writer, config)
        writer.add_head_count_kv(config["num_key_value_heads"])
        writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
        writer.add_rope_freq_base(config["rope_theta"])
        writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
        _add_smollm_vocabulary(writer, source, config)
        names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
        for tensor_name, tensor in read_tensors(source / "model.safetensors"):
            if tensor_name.endswith("q_proj.weight"):
                tensor = _interleave_rotary_halves(tensor, config["num_attention_heads"])
            elif tensor_name.endswith("k_proj.weight"):
                tensor = _interleave_rotary_halves(tensor, config["num_key_value_heads"])
            # The word table also scores the next token, where rounding costs the most.
            kind = "Q8_0" if "embed_tokens" in tensor_name else precision
            add_tensor(writer, _gguf_name(names, tensor_name), tensor, kind)

    write_gguf(target, "llama", fill)


def _add_smollm_vocabulary(writer: gguf.GGUFWriter, source: Path, config: dict[str, Any]) -> None:
    tokenizer = _read_json(source / "tokenizer.json")
    vocabulary, merges = tokenizer["model"]["vocab"], tokenizer["model"]["merges"]
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(_read_json(source / "tokenizer_config.json")["chat_template"])


def _interleave_rotary_halves(tensor: NDArray[Any], heads: int) -> NDArray[Any]:
    """transformers keeps each head's rotary pairs in two halves; llama.cpp keeps them adjacent."""
    rows, columns = tensor.shape
    halves = tensor.reshape(heads, 2, rows // heads // 2, columns)
    return halves.swapaxes(1, 2).reshape(rows, columns)


def _add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])


def _gguf_name(names: gguf.TensorNameMap, name: str) -> str:
    known = names.get_name(name, try_suffixes=(".weight", ".bias"))
    if known is None:
        raise NotConvertible
    return known


def _read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())
