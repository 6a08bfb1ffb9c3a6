"""A chat model: at an OpenAI-compatible endpoint that the user names, or on this machine."""

import base64
import json
import os
from abc import ABC, abstractmethod
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import numpy as np

from ...documents.inputs.records import Document, digest
from ...documents.media.layout import IMAGE_MARK, with_images
from ...errors import ClinTraceError, UsageError
from ...paths import exists
from ...settings import ChatSettings, Settings
from ...store.files import write_text

RETRIES = 6
KEY_VARIABLE = "CLINTRACE_API_KEY"
IMAGE_SIDE = 1536
THINKING_TOKENS = 8192  # a reasoning model's thoughts count against the limit on its reply
MOST_UNANSWERED = 200  # with no reply to as many first questions, the job stops early


@dataclass(frozen=True)
class Question:
    text: str
    """With one IMAGE_MARK for each image."""
    images: tuple[bytes, ...] = ()


class Chat(ABC):
    _asked = _answered = 0
    _last_fault = "each question was too long, or its reply empty"

    def ask(self, questions: Sequence[Question]) -> list[str | None]:
        """Replies in order, greedy if the model allows. None where it cannot take the question, as when too long."""
        replies = self._replies(questions)
        self._asked += len(replies)
        self._answered += sum(map(bool, replies))
        if self._asked >= MOST_UNANSWERED:
            self.check_answered()
        return replies

    def check_answered(self) -> None:
        """A job calls this before it stores its result."""
        if self._asked and not self._answered:
            raise ClinTraceError(f"The model answered none of {self._asked:,} questions: {self._last_fault}.")

    @abstractmethod
    def _replies(self, questions: Sequence[Question]) -> list[str | None]: ...


def open_chat(settings: ChatSettings, cache: Path) -> Chat:
    if not settings.model:
        raise UsageError("Name the model to ask with --model.")
    return Endpoint(settings, cache) if settings.endpoint else LocalChat(settings)


def as_text(text: str) -> str:
    """Users' text, made safe to stand beside image marks."""
    return text.replace(IMAGE_MARK, "[image]")


class Endpoint(Chat):
    """Each reply is cached as it arrives, so a repeated or resumed job pays for none twice."""

    def __init__(self, settings: ChatSettings, cache: Path) -> None:
        import openai

        if urlsplit(settings.endpoint or "").scheme not in ("http", "https"):
            raise UsageError("--endpoint must be a URL, such as http://localhost:8000/v1.")
        self._settings, self._cache = settings, cache
        roomy = {"max_completion_tokens": settings.max_new_tokens + THINKING_TOKENS}
        self._forms = [{"temperature": 0, "max_tokens": settings.max_new_tokens}, {"temperature": 0, **roomy}, roomy]
        """Tried in turn. Reasoning models refuse `max_tokens` or think until it is spent; some refuse a temperature."""
        self._form = 0
        cache.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A variable of our own, so that a key meant for one provider is never sent to another. A redirect would
        # send patient text to a host that the user did not name.
        self._client = openai.OpenAI(
            base_url=settings.endpoint,
            api_key=os.environ.get(KEY_VARIABLE) or "none",
            max_retries=RETRIES,
            http_client=openai.DefaultHttpxClient(follow_redirects=False),
        )

    def _replies(self, questions: Sequence[Question]) -> list[str | None]:
        pool = ThreadPoolExecutor(self._settings.concurrency)
        try:
            distinct = list(dict.fromkeys(questions))
            replies = dict(zip(distinct, pool.map(self._ask, distinct), strict=True))
        finally:
            pool.shutdown(cancel_futures=True)
        return [replies[question] for question in questions]

    def _ask(self, question: Question) -> str | None:
        request = {"model": self._settings.model, "messages": [{"role": "user", "content": _content(question)}]}
        cached = self._cache / digest(self._settings.endpoint, json.dumps(request | self._forms[0]))
        if exists(cached) and (reply := _answer(json.loads(cached.read_bytes()))):
            return reply
        for form in range(self._form, len(self._forms)):
            if reply := self._send(request | self._forms[form]):
                self._form = form
                write_text(cached, json.dumps(reply))
                return reply
        return None

    def _send(self, request: dict[str, Any]) -> str | None:
        import openai

        try:
            return _answer(self._client.chat.completions.create(**request).choices[0].message.content)
        except openai.APIStatusError as error:  # the server's message may quote the question
            if error.status_code in (400, 413, 422):
                self._last_fault = f"the endpoint answered {error.status_code}. Check --model and its context length"
                return None
            advice = f"Set {KEY_VARIABLE}." if error.status_code in (401, 403) else "Check --endpoint and --model."
            raise ClinTraceError(f"The endpoint answered {error.status_code}. {advice} Replies are kept.") from None
        except openai.APIConnectionError:
            raise ClinTraceError("The endpoint cannot be reached. Replies so far are kept.") from None
        except AttributeError, IndexError, TypeError, ValueError:
            self._last_fault = "the endpoint's replies are not chat completions"
            return None


class LocalChat(Chat):
    def __init__(self, settings: ChatSettings) -> None:
        from ...models.hardware import local_hardware
        from ...pipeline.identity import worker_spec
        from ...tracing.tracer import Tracer

        own = {"model": settings.model, "max_new_tokens": settings.max_new_tokens, "dtype": local_hardware().dtype}
        plan = worker_spec(Settings.model_validate(own | {"generate": True, "prompt": "{source}"}), None, {}).trace
        assert plan
        self._tracer = Tracer(plan)

    def _replies(self, questions: Sequence[Question]) -> list[str | None]:
        tracer = self._tracer
        if any(one.images for one in questions) and not tracer.image_reader:
            raise UsageError(f"The model {tracer.plan.engine.model.name} reads no images. Name another with --model.")
        documents = [
            Document(str(at), "", "", one.text, None, None, "{}", one.images, None, str(hash(one.images)))
            for at, one in enumerate(questions)
        ]
        prepared, _ = tracer.prepare(documents)
        replies: list[str | None] = [None] * len(questions)
        weights = np.zeros((1, tracer.engine.layers, tracer.engine.heads), np.float32)
        for trace in tracer.engine.run([one.request for one in prepared], weights, False):
            replies[int(prepared[trace.index].document.doc_id)] = tracer.tokenizer.decode(trace.tokens)[0]
        return replies


def _answer(reply: object) -> str | None:
    """None for an empty reply, or one that ends among the model's thoughts."""
    if not isinstance(reply, str):
        return None
    said = reply.rpartition("</think>")[2].strip()
    return reply if said and not said.startswith("<think>") else None


def _content(question: Question) -> str | list[dict[str, Any]]:
    if not question.images:
        return question.text
    from ...documents.media.images import encode_image, open_image

    parts: list[dict[str, Any]] = []
    done = 0
    for picture in with_images(question.text, question.images).pictures:
        image = open_image(picture.data)  # encoded anew, which also drops the file's metadata
        image.thumbnail((IMAGE_SIDE, IMAGE_SIDE))
        url = "data:image/png;base64," + base64.b64encode(encode_image(image)).decode()
        parts += (
            {"type": "text", "text": question.text[done : picture.span[0]]},
            {"type": "image_url", "image_url": {"url": url}},
        )
        done = picture.span[1]
    return [part for part in [*parts, {"type": "text", "text": question.text[done:]}] if part.get("text") != ""]
