"""Real model files with a few random weights, for tests of everything but the answers."""

import json

import numpy as np
from safetensors.numpy import save_file
from tokenizers import Tokenizer, models, pre_tokenizers, processors

WIDTH = 32
CHATML = (
    "{% for message in messages %}"
    "<|im_start|>{{ message.role }}\n{{ message.content }}<|im_end|>\n"
    "{% endfor %}<|im_start|>assistant\n"
)


def write_chat_snapshot(folder, template=CHATML):
    """A one-layer Llama, laid out as the starter is on the hub."""
    special = ["<|endoftext|>", "<|im_start|>", "<|im_end|>"]
    tokens = [*special, *sorted(pre_tokenizers.ByteLevel.alphabet()), "Ġt"]
    tokenizer = {
        "model": {"vocab": {token: n for n, token in enumerate(tokens)}, "merges": ["Ġ t"]},
        "added_tokens": [{"content": token, "special": True} for token in special],
    }
    config = _shape(len(tokens), positions=2048) | {
        "num_key_value_heads": 1,
        "rms_norm_eps": 1e-5,
        "rope_theta": 10000,
        "bos_token_id": 1,
        "eos_token_id": 2,
    }
    shapes = {"model.embed_tokens.weight": (len(tokens), WIDTH), "model.norm.weight": (WIDTH,)}
    for name in ("input", "post_attention"):
        shapes[f"model.layers.0.{name}_layernorm.weight"] = (WIDTH,)
    for name in [*(f"self_attn.{part}" for part in "qkvo"), "mlp.gate", "mlp.up", "mlp.down"]:
        shapes[f"model.layers.0.{name}_proj.weight"] = (WIDTH, WIDTH)
    documents = {
        "config.json": config,
        "tokenizer.json": tokenizer,
        "tokenizer_config.json": {"chat_template": template},
    }
    return _write(folder, shapes, documents)


def write_chat_model(path, template=CHATML):
    from bicameral.models.process.conversion import convert_smollm

    source = write_chat_snapshot(path.with_suffix(".source"), template)
    convert_smollm(source, path, "tiny", "Q8_0")
    return path


def write_embedder_snapshot(folder, prompt=None):
    """A one-layer BERT, laid out for sentence-transformers."""
    letters = "abcdefghijklmnopqrstuvwxyz"
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *letters, *(f"##{c}" for c in letters)]
    tokenizer = Tokenizer(models.WordPiece({token: n for n, token in enumerate(tokens)}))
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    shapes = {
        "embeddings.word_embeddings.weight": (len(tokens), WIDTH),
        "embeddings.position_embeddings.weight": (256, WIDTH),
        "embeddings.token_type_embeddings.weight": (2, WIDTH),
    }
    layer = "encoder.layer.0."
    for name in ("embeddings.", f"{layer}attention.output.", f"{layer}output."):
        shapes |= {f"{name}LayerNorm.weight": (WIDTH,), f"{name}LayerNorm.bias": (WIDTH,)}
    attention = ("self.query", "self.key", "self.value", "output.dense")
    for name in (
        *(f"attention.{part}" for part in attention),
        "intermediate.dense",
        "output.dense",
    ):
        shapes |= {f"{layer}{name}.weight": (WIDTH, WIDTH), f"{layer}{name}.bias": (WIDTH,)}
    bert = {"model_type": "bert", "hidden_act": "gelu", "layer_norm_eps": 1e-12}
    package = "sentence_transformers.models"
    documents = {
        "config.json": _shape(len(tokens), positions=256) | bert | {"type_vocab_size": 2},
        "tokenizer.json": json.loads(tokenizer.to_str()),
        "tokenizer_config.json": {
            "tokenizer_class": "PreTrainedTokenizerFast",
            "pad_token": "[PAD]",
        },
        "modules.json": [
            {"idx": 0, "name": "0", "path": "", "type": f"{package}.Transformer"},
            {"idx": 1, "name": "1", "path": "1_Pooling", "type": f"{package}.Pooling"},
        ],
        "1_Pooling/config.json": {"word_embedding_dimension": WIDTH, "pooling_mode": "mean"},
    }
    if prompt:
        prompts = {"prompts": {"query": prompt}, "default_prompt_name": "query"}
        documents["config_sentence_transformers.json"] = prompts
    return _write(folder, shapes, documents)


def _shape(vocabulary, positions):
    return {
        "vocab_size": vocabulary,
        "max_position_embeddings": positions,
        "hidden_size": WIDTH,
        "intermediate_size": WIDTH,
        "num_hidden_layers": 1,
        "num_attention_heads": 1,
    }


def _write(folder, shapes, documents):
    for name, document in documents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(json.dumps(document))
    random = np.random.default_rng(0)
    weights = {name: random.normal(0, 0.3, size).astype("f4") for name, size in shapes.items()}
    save_file(weights, folder / "model.safetensors")
    return folder
