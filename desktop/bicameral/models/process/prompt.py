"""Turns a conversation into tokens with the model's own template, keeping its text inert."""

import ctypes
import json
import re
from datetime import datetime
from functools import cached_property
from typing import Any, NoReturn

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.language.decoding import encodable
from bicameral.models.process.native import llama, load_model
from bicameral.models.process.pipe import Frame
from bicameral.models.reply import TAGS

# A noncharacter, put inside each control token found in text. The prompt is tokenised in pieces
# cut at it, so the token is spelled out. llama.cpp's own switch leaves some live, like <tool_call>.
BREAK = "\U0010ffff"

PLAIN_TEMPLATE = (
    "{% for message in messages %}{{ message.role | capitalize }}: {{ message.content }}\n\n"
    "{% endfor %}Assistant:"
)

BAD_TEMPLATE = Phrase(
    "models.bad_template",
    "This model's chat template cannot format the conversation ({cause}); choose another model.",
)


class Vocabulary:
    """Loaded apart from the weights, so that counting tokens neither needs nor waits for them."""

    def __init__(self, path: str) -> None:
        self.native = llama.llama_model_get_vocab(load_model(path, vocab_only=True))
        self.size: int = llama.llama_vocab_n_tokens(self.native)
        self._piece = ctypes.create_string_buffer(1024)

    def tokens(self, text: str) -> list[int]:
        """Control tokens are live, except where `inert` has broken them."""
        tokens: list[int] = []
        for part in filter(None, text.split(BREAK)):
            data = part.encode()
            room = (llama.llama_token * (3 * len(data) + 8))()
            count = llama.llama_tokenize(self.native, data, len(data), room, len(room), False, True)
            if count < 0:
                raise RuntimeError("llama_tokenize failed")
            tokens += room[:count]
        return tokens

    def inert(self, value: Any) -> Any:
        """A copy of a JSON value in which no string can act as a control token."""
        if isinstance(value, str):
            text = encodable(value).replace(BREAK, "\ufffd")
            return self._control_starts.sub(rf"\g<0>{BREAK}", text)
        if isinstance(value, list):
            return [self.inert(item) for item in value]
        if isinstance(value, dict):
            return {self.inert(key): self.inert(item) for key, item in value.items()}
        return value

    def piece(self, token: int) -> bytes:
        """What a generated token spells; nothing for a control token that we do not parse."""
        shown = self.spelling(token) in TAGS
        length = llama.llama_token_to_piece(
            self.native, token, self._piece, len(self._piece), 0, shown
        )
        return self._piece.raw[: max(0, length)]

    def spelling(self, token: int) -> str:
        text: bytes = llama.llama_vocab_get_text(self.native, token) if token >= 0 else b""
        return text.decode(errors="replace")

    @cached_property
    def _control_starts(self) -> re.Pattern[str]:
        """Matches the first character of each control token, overlapping ones included."""
        special = (
            llama.LLAMA_TOKEN_ATTR_CONTROL
            | llama.LLAMA_TOKEN_ATTR_USER_DEFINED
            | llama.LLAMA_TOKEN_ATTR_UNKNOWN
        )
        spellings = [
            self.spelling(token)
            for token in range(self.size)
            if llama.llama_vocab_get_attr(self.native, token) & special
        ]
        words = [word for word in (*spellings, *TAGS) if len(word.strip(" \n\t▁")) > 1]
        firsts = re.escape("".join({word[0] for word in words}))
        return re.compile(f"(?=[{firsts}])(?=(?:{'|'.join(map(re.escape, words))})).", re.DOTALL)


class Template:
    """A GGUF's template is a stranger's code, so it runs in Jinja's sandbox."""

    def __init__(self, source: str, vocabulary: Vocabulary) -> None:
        self._source = source or PLAIN_TEMPLATE
        self._vocabulary = vocabulary

    def prompt(self, request: Frame) -> tuple[str, list[int]]:
        """The conversation as the model sees it, as text and as tokens."""
        vocabulary = self._vocabulary
        messages, tools = vocabulary.inert(request["messages"]), vocabulary.inert(request["tools"])
        try:
            try:
                text = self._render(messages, tools, request["thinking"])
            except _Refused:
                text = self._render(_alternating(messages), tools, request["thinking"])
        except (jinja2.TemplateError, TypeError, ValueError, OverflowError) as error:
            raise UserError(BAD_TEMPLATE(cause=type(error).__name__)) from error
        tokens = vocabulary.tokens(text)
        opening = llama.llama_vocab_bos(vocabulary.native)
        if llama.llama_vocab_get_add_bos(vocabulary.native) and tokens[:1] != [opening]:
            tokens.insert(0, opening)
        if not tokens:
            raise UserError(BAD_TEMPLATE(cause="empty"))
        return text, tokens

    def _render(self, messages: list[Frame], tools: list[Frame], thinking: bool) -> str:
        vocabulary = self._vocabulary
        return self._compiled.render(
            messages=messages,
            add_generation_prompt=True,
            enable_thinking=thinking,
            bos_token=vocabulary.spelling(llama.llama_vocab_bos(vocabulary.native)),
            eos_token=vocabulary.spelling(llama.llama_vocab_eos(vocabulary.native)),
            tools=tools or None,
        )

    @cached_property
    def _compiled(self) -> jinja2.Template:
        sandbox = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
        )
        sandbox.filters["tojson"] = _to_json
        sandbox.globals["raise_exception"] = _refuse
        sandbox.globals["strftime_now"] = lambda pattern: datetime.now().strftime(pattern)
        # This tag only marks the assistant's words for training.
        return sandbox.from_string(re.sub(r"\{%-?\s*(end)?generation\s*-?%\}", "", self._source))


class _Refused(jinja2.TemplateError):
    """The template rejected the conversation's shape."""


def _refuse(reason: str) -> NoReturn:
    raise _Refused(reason)


def _to_json(value: Any, **options: Any) -> str:
    """As transformers writes it: Jinja's own filter escapes HTML and non-ASCII text."""
    options["ensure_ascii"] = False
    return json.dumps(value, **options)


def _alternating(messages: list[Frame]) -> list[Frame]:
    """For templates that take no system text and insist on user, assistant, user."""
    merged = [{"role": "user", "content": ""}]
    for message in messages:
        role = "assistant" if message["role"] == "assistant" else "user"
        if role != merged[-1]["role"]:
            merged.append({"role": role, "content": ""})
        gap = "\n\n" if merged[-1]["content"] else ""
        merged[-1]["content"] += gap + message["content"]
    return merged
