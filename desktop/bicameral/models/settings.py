"""Settings of the local models: which run, and how."""

from bicameral.base.messages import Phrase
from bicameral.base.settings import Setting

DEFAULT_EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

# Chosen in the model manager. With no chat model chosen, the best installed one answers.
CHAT_MODEL = Setting("models.chat", "")
ADDED_FILES: Setting[list[str]] = Setting("models.added_files", [])
EMBEDDER = Setting("models.embedder", DEFAULT_EMBEDDER)

CONTEXT_TOKENS = Setting(
    "models.context_tokens",
    8192,
    Phrase("models.context_tokens.label", "Local context size, in tokens"),
    Phrase("models.context_tokens.help", "A larger context holds more, and takes more RAM."),
    bounds=(512, 262_144),
)
THINKING = Setting(
    "models.thinking",
    False,
    Phrase("models.thinking.label", "Let the local model think first"),
    Phrase(
        "models.thinking.help", "Models such as Qwen3 reason better this way, but answer later."
    ),
)
IDLE_MINUTES = Setting(
    "models.idle_minutes",
    10,
    Phrase("models.idle_minutes.label", "Unload the local model after idle minutes"),
    Phrase(
        "models.idle_minutes.help", "Frees its RAM until it is needed again; 0 keeps it loaded."
    ),
    bounds=(0, 1440),
)
THREADS = Setting(
    "models.threads",
    0,
    Phrase("models.threads.label", "Processor threads"),
    Phrase("models.threads.help", "How many the local model uses; 0 means one per physical core."),
    bounds=(0, 256),
)
USE_GPU = Setting(
    "models.use_gpu",
    True,
    Phrase("models.use_gpu.label", "Use the graphics card"),
    Phrase(
        "models.use_gpu.help", "Where this build supports one; otherwise the processor is used."
    ),
)
