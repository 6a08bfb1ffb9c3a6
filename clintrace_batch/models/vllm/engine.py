"""Feeds requests to vLLM, and joins its tokens and log-probabilities with the rows that its workers tapped."""

import itertools
from collections import Counter, deque
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from vllm import SamplingParams
from vllm.sampling_params import RequestOutputKind

from ...errors import ClinTraceError
from ..contract import EngineStopped, Request, Trace
from . import internals
from .recorder import Result, Watched
from .reference import DOCUMENT, NEW_TOKENS, compare

MAX_IN_FLIGHT = 512
TAKE_TOGETHER = 32  # taking rows waits for the device, so finished requests are gathered first


class VllmEngine:
    def __init__(
        self, options: Mapping[str, Any], stop_tokens: Collection[int], encode: Callable[[str], list[int]]
    ) -> None:
        """`options` are vLLM's engine arguments. `encode` tokenises the document of the start-up check."""
        self._vllm = internals.start(options)
        self.layers, self.heads, self.context, vocabulary = internals.dimensions(self._vllm)
        self.stop_tokens = frozenset(token for token in stop_tokens if token < vocabulary)
        self.max_in_flight = MAX_IN_FLIGHT
        self._names = map(str, itertools.count())
        self._running: dict[str, tuple[int, str]] = {}
        """The latest run's unfinished requests: our name -> (index, vLLM's name)."""
        self._failed = False
        try:
            self.tap_error = self._check(encode, options["dtype"])
        except BaseException:
            self.close()
            raise

    def run(self, requests: Sequence[Request], weights: np.ndarray, logprobs: bool) -> Iterator[Trace]:
        """Starting a run ends any earlier one that was left unfinished."""
        return self._run(requests, weights, logprobs, self.stop_tokens, reuse_prefixes=True)

    def shrink_batch(self, halvings: int) -> bool:
        self.max_in_flight = max(1, MAX_IN_FLIGHT >> halvings)
        return MAX_IN_FLIGHT >> halvings > 0

    def counts(self) -> Counter[str]:
        """What the scheduler and the tap have done since the start: steps, cached_tokens, preemptions, taps..."""
        return self._call("tap_counts")[0]

    def close(self) -> None:
        self._failed = True
        internals.stop(self._vllm)

    def _run(
        self,
        requests: Sequence[Request],
        weights: np.ndarray,
        logprobs: bool,
        stop_tokens: Collection[int],
        reuse_prefixes: bool,
    ) -> Iterator[Trace]:
        self._abort(self._running)
        running: dict[str, tuple[int, str]] = {}
        self._running = running
        self._call("tap_reset", weights)
        # Neighbours share their prefix while it is still in the cache.
        waiting = deque(sorted(range(len(requests)), key=lambda index: requests[index].prompt))
        finished: list[tuple[int, str, Any]] = []
        try:
            while waiting or running:
                layouts: dict[str, Watched] = {}
                with self._guard():
                    while waiting and len(running) < self.max_in_flight:
                        index, name = waiting.popleft(), next(self._names)
                        request = requests[index]
                        tokens, parameters = _translate(request, logprobs, stop_tokens, reuse_prefixes)
                        inner = self._vllm.add_request(name, internals.prompt_of(tokens, request.images), parameters)
                        running[name] = index, inner
                        rows = request.max_new_tokens if request.response is None else len(request.response)
                        layouts[inner] = request.unit_of_token, request.units, rows
                    if layouts:
                        self._call("tap_watch", layouts)
                    finished += [(*running.pop(one.request_id), one) for one in self._vllm.step() if one.finished]
                if len(finished) >= min(TAKE_TOGETHER, self.max_in_flight) or not (waiting or running):
                    by_device = self._call("tap_take", [inner for _, inner, _ in finished])
                    for (index, _, output), *parts in zip(finished, *by_device, strict=True):
                        yield _trace(index, requests[index], output, parts, logprobs, stop_tokens)
                        if self._running is not running:
                            raise ClinTraceError("This run of the vLLM engine was ended by a later one.")
                    finished = []
        finally:
            self._abort(running)

    def _abort(self, running: dict[str, tuple[int, str]]) -> None:
        if running and not self._failed:
            with self._guard():
                self._vllm.abort_request(list(running))
        running.clear()

    def _call(self, method: str, *arguments: Any) -> list[Any]:
        with self._guard():
            return self._vllm.collective_rpc(method, args=arguments)

    @contextmanager
    def _guard(self) -> Iterator[None]:
        """A step that stops halfway leaves pages in the prefix cache that were never written, so it is the last."""
        if self._failed:
            raise EngineStopped("The vLLM engine has stopped. Run the same command again to resume.")
        try:
            yield
        except BaseException as error:
            self._failed = True
            if isinstance(error, ClinTraceError) or not isinstance(error, Exception):
                raise
            # vLLM's own messages may quote tokens.
            raise EngineStopped(
                f"vLLM failed with {type(error).__name__}. Run the same command again to resume, or use --engine torch."
            ) from None

    def _check(self, encode: Callable[[str], list[int]], dtype: str) -> float:
        """Tap a generation, under CUDA graphs where they are on, and compare it with a plain reading of its tokens."""
        units = [encode(text) for text in DOCUMENT]
        prompt = [token for unit in units for token in unit]
        unit_of_token = np.repeat(np.arange(len(units)), [len(unit) for unit in units])
        unit_of_token[0] = -1  # the first token draws so much attention that it would hide an error elsewhere
        room = self.context - NEW_TOKENS
        prompt, unit_of_token = prompt[:room], unit_of_token[:room]
        by_layer = np.eye(self.layers, dtype=np.float32)[:, :, None].repeat(self.heads, 2)

        def trace(response: list[int] | None) -> Trace:
            request = Request(prompt, response, unit_of_token, len(units), NEW_TOKENS)
            [only] = self._run([request], by_layer, True, (), reuse_prefixes=False)
            return only

        generated = trace(None)
        self._call("tap_begin_reference")
        audited = trace(generated.tokens)
        references = self._call("tap_end_reference", unit_of_token, len(units))
        if not all(references):
            raise ClinTraceError("The vLLM engine cannot see this model's attention layers. Use --engine torch.")
        return max(compare(generated, references, dtype), compare(audited, references, dtype))


def _translate(
    request: Request, logprobs: bool, stop_tokens: Collection[int], reuse_prefixes: bool
) -> tuple[list[int], SamplingParams]:
    """The tokens to feed, and what to do with them."""
    options: dict[str, Any] = {
        "temperature": 0,
        "ignore_eos": True,  # the stop tokens are ours alone
        "detokenize": False,
        "output_kind": RequestOutputKind.FINAL_ONLY,
        "skip_reading_prefix_cache": not reuse_prefixes,
    }
    if request.response is None:
        options |= {"stop_token_ids": sorted(stop_tokens), "logprobs": 0 if logprobs else None}
        return request.prompt, SamplingParams(max_tokens=request.max_new_tokens, **options)
    # The last token is never fed: it is scored as a candidate for the one step that vLLM samples.
    fed, last = request.response[:-1], request.response[-1:]
    if logprobs:
        options["logprob_token_ids"] = last
    if fed:  # asked for in any case, since it is what stops a prefix hit short of the last prompt token
        options |= {"prompt_logprob_token_ids": np.array(fed)[:, None], "prompt_logprob_start": len(request.prompt) - 1}
    return request.prompt + fed, SamplingParams(max_tokens=1, **options)


def _trace(
    index: int, request: Request, output: Any, parts: Sequence[Result], logprobs: bool, stop_tokens: Collection[int]
) -> Trace:
    """`parts` has one result for each device, over its own heads."""
    [completion] = output.outputs
    if completion.finish_reason not in ("stop", "length"):
        raise ClinTraceError(f"vLLM gave a document up ({completion.finish_reason}).")
    chances: list[float] = []
    if request.response is None:
        tokens = list(itertools.takewhile(lambda token: token not in stop_tokens, completion.token_ids))
        sampled = tokens
    else:
        tokens, sampled = request.response, request.response[-1:]
        scored = output.prompt_token_id_logprobs
        chances = [] if scored is None else np.asarray(scored)[:, 0].tolist()
    if logprobs:
        chances += [step[token].logprob for token, step in zip(sampled, completion.logprobs, strict=False)]
    # There are rows to spare after a stop: its own, and that of a step scheduled before it was seen.
    count, rows = len(tokens), min(len(stats) for _, stats in parts)
    if rows < count or (logprobs and len(chances) != count):
        raise ClinTraceError(
            f"vLLM gave {rows} attention rows and {len(chances)} log-probabilities for a response of {count} tokens."
        )
    return Trace(
        index,
        tokens,
        np.sum([mass[:, :count] for mass, _ in parts], 0),
        np.concatenate([stats[:count] for _, stats in parts], 2),
        np.array(chances, np.float32) if logprobs else None,
        truncated=request.response is None and count == request.max_new_tokens,
    )
