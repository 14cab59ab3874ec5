"""The chat models that Bicameral can download."""

from dataclasses import dataclass

from bicameral.base.messages import Phrase

EMBEDDER_DOWNLOAD_BYTES = 480_000_000


@dataclass(frozen=True)
class CatalogEntry:
    choice: str
    title: str
    summary: Phrase
    repository: str
    file: str
    download_bytes: int  # approximate, to show before the hub is asked
    file_bytes: int
    cache_bytes_per_token: int
    languages: tuple[str, ...]
    toy: bool = False  # chats, but is too weak to extract, rewrite or call tools
    source_files: tuple[str, ...] = ()  # where the hub has no GGUF, converted here


RECOMMENDED = CatalogEntry(
    "recommended",
    "Qwen3 4B",
    Phrase("models.recommended", "The best answers. English and Korean, with tools."),
    "Qwen/Qwen3-4B-GGUF",
    "Qwen3-4B-Q4_K_M.gguf",
    download_bytes=2_500_000_000,
    file_bytes=2_500_000_000,
    cache_bytes_per_token=147_456,
    languages=("en", "ko"),
)
SMALL = CatalogEntry(
    "small",
    "Qwen3 1.7B",
    Phrase("models.small", "Faster on older computers. English and Korean, with tools."),
    "Qwen/Qwen3-1.7B-GGUF",
    "Qwen3-1.7B-Q8_0.gguf",
    download_bytes=1_830_000_000,
    file_bytes=1_830_000_000,
    cache_bytes_per_token=114_688,
    languages=("en", "ko"),
)
STARTER = CatalogEntry(
    "starter",
    "SmolLM2 135M",
    Phrase("models.starter", "A toy for trying the app: English only, and often wrong."),
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    "SmolLM2-135M-Instruct-Q8_0.gguf",
    download_bytes=271_000_000,
    file_bytes=145_000_000,
    cache_bytes_per_token=23_040,
    languages=("en",),
    toy=True,
    source_files=("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"),
)

CATALOG = {entry.choice: entry for entry in (RECOMMENDED, SMALL, STARTER)}  # best first
