"""The chat models that Bicameral can download."""

from dataclasses import dataclass

from bicameral.base.messages import Phrase

EMBEDDER_DOWNLOAD_BYTES = 480_000_000

_SMOLLM_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")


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
    capable: bool = True  # worth asking to extract or rewrite
    toy: bool = False  # often wrong even in plain chat
    source_files: tuple[str, ...] = ()  # where the hub has no GGUF, converted here
    precision: str = "Q8_0"  # of the layers, when converted here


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
COMPACT = CatalogEntry(
    "compact",
    "SmolLM2 1.7B",
    Phrase("models.compact", "Quick, short answers from your memories. English only, no tools."),
    "HuggingFaceTB/SmolLM2-1.7B-Instruct",
    "SmolLM2-1.7B-Instruct-Q4_0.gguf",
    download_bytes=3_425_000_000,
    file_bytes=1_015_000_000,
    cache_bytes_per_token=196_608,
    languages=("en",),
    capable=False,
    source_files=_SMOLLM_FILES,
    precision="Q4_0",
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
    capable=False,
    toy=True,
    source_files=_SMOLLM_FILES,
)

CATALOG = {entry.choice: entry for entry in (RECOMMENDED, SMALL, COMPACT, STARTER)}  # best first
