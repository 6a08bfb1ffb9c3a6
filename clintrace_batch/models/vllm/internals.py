"""Everything that depends on vLLM's internals: its configuration, its attention layers and its scheduler's output."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor
from vllm import EngineArgs, LLMEngine
from vllm.inputs.engine import mm_input
from vllm.model_executor.layers.attention.attention import Attention
from vllm.multimodal.inputs import MultiModalFieldConfig, MultiModalKwargsItems, PlaceholderRange
from vllm.utils import flashinfer
from vllm.v1.worker.gpu_worker import Worker

from kernels.attention_tap import ScoreFormula

from ...errors import UsageError
from ..contract import ImageInput
from .recorder import Layer, Recorder, Result, Watched
from .reference import Reference, Seen, dense_attention

BACKENDS = frozenset({"FLASH_ATTN", "FLASHINFER", "TRITON_ATTN", "FLEX_ATTENTION"})
"""Those whose cache is [pages, kv heads, page size, K then V]."""

# vLLM asks NVIDIA's server whether it could download kernels from it, and no setting stops every caller. Each of its
# processes imports this module for `TapWorker`. Kernels that are installed are still used.
flashinfer.has_nvidia_artifactory = flashinfer.has_flashinfer_cubin


def start(options: Mapping[str, Any]) -> LLMEngine:
    config = EngineArgs(**options).create_engine_config()
    _refuse(list(_config_obstacles(config)))
    engine = LLMEngine.from_vllm_config(config, disable_log_stats=True)
    # After a failed step vLLM logs each request's parameters, which hold the tokens of the audited response.
    logging.getLogger("vllm.logging_utils.dump_input").disabled = True
    try:
        _refuse([cause for causes in engine.collective_rpc("tap_obstacles") for cause in causes])
    except UsageError:
        stop(engine)
        raise
    return engine


def stop(engine: LLMEngine) -> None:
    engine.engine_core.shutdown()


def dimensions(engine: LLMEngine) -> tuple[int, int, int, int]:
    """Layers, heads, context and vocabulary."""
    model = engine.model_config
    text = model.hf_text_config
    context = min(model.max_model_len, getattr(text, "max_position_embeddings", model.max_model_len))
    return text.num_hidden_layers, text.num_attention_heads, context, model.get_vocab_size()


def prompt_of(tokens: list[int], images: Sequence[tuple[int, ImageInput]]) -> dict[str, Any]:
    """Images go in already processed, so both engines read the very same pixels and tokens."""
    if not images:
        return {"prompt_token_ids": tokens}
    items, places = [], []
    for start, image in images:
        is_patch = torch.tensor(image.tokens) == image.patch_token
        first, last = is_patch.nonzero()[[0, -1], 0].tolist()
        own = is_patch[first : last + 1]
        places.append(PlaceholderRange(start + first, len(own), None if own.all() else own))
        tensors = image.tensors()
        if "image_grid_thw" in tensors:
            sizes, pixels = {"image_grid_thw": tensors["image_grid_thw"]}, {"pixel_values": tensors["pixel_values"]}
        else:
            pixels = {name: tensors[name][0] for name in ("pixel_values", "pixel_attention_mask")}
            sizes = {"num_patches": torch.tensor([len(pixels["pixel_values"])])}
        rows = torch.tensor([len(pixels["pixel_values"])])
        fields = dict.fromkeys(pixels, MultiModalFieldConfig.flat_from_sizes("image", rows))
        fields |= dict.fromkeys(sizes, MultiModalFieldConfig.batched("image", keep_on_cpu=True))
        items += MultiModalKwargsItems.from_hf_inputs(pixels | sizes, fields)["image"]
    keys = [image.key for _, image in images]
    return mm_input(tokens, MultiModalKwargsItems({"image": items}), {"image": keys}, {"image": places})


def _refuse(causes: Sequence[str]) -> None:
    if causes:
        raise UsageError(f"The vLLM engine cannot tap attention with {'; '.join(dict.fromkeys(causes))}.")


def _config_obstacles(config: Any) -> Iterator[str]:
    model, parallel = config.model_config, config.parallel_config
    rope = getattr(model.hf_text_config, "rope_parameters", None) or {}
    causes = {
        "speculative decoding": config.speculative_config,
        "LoRA adapters": config.lora_config,
        "a KV connector": config.kv_transfer_config,
        "pipeline parallelism": parallel.pipeline_parallel_size > 1,
        "data parallelism": parallel.data_parallel_size > 1,
        "context parallelism": parallel.decode_context_parallel_size * parallel.prefill_context_parallel_size > 1,
        "micro-batching": parallel.use_ubatching,
        f"a KV cache in {config.cache_config.cache_dtype}": config.cache_config.cache_dtype != "auto",
        "a model that does not generate text": model.runner_type != "generate",
        "an encoder-decoder model": model.is_encoder_decoder,
        "latent attention (MLA)": model.use_mla,
        "state-space or linear attention layers": model.is_hybrid or model.is_attention_free,
        "longrope": rope.get("rope_type") == "longrope",
    }
    return (name for name, present in causes.items() if present)


def _layer_obstacles(layer: Any, backends: frozenset[str], dtype: torch.dtype) -> Iterator[str]:
    causes = {
        f"{type(layer).__name__} layers": type(layer) is not Attention,
        f"the attention back end {layer.attn_backend.get_name()}": layer.attn_backend.get_name() not in backends,
        f"a KV cache in {layer.kv_cache_dtype}": layer.kv_cache_torch_dtype != dtype,
        "attention sinks": layer.has_sink,
        "ALiBi": getattr(layer.impl, "alibi_slopes", None) is not None,
        "layers that share a KV cache": layer.kv_sharing_target_layer_name,
        "keys and values of different sizes": layer.head_size != layer.head_size_v,
    }
    return (name for name, present in causes.items() if present)


class TapWorker(Worker):
    """vLLM's GPU worker with a recorder. The engine calls the `tap_` methods on every device."""

    backends = BACKENDS
    _recorder: Recorder | None = None
    _seen: list[Seen] | None = None

    def load_model(self, *args: Any, **options: Any) -> None:
        """This precedes memory profiling and graph capture, so the buffer is counted and its copies are captured."""
        super().load_model(*args, **options)
        modules = self.vllm_config.compilation_config.static_forward_context.values()
        self._layers = [one for one in modules if isinstance(one, Attention) and one.attn_type == "decoder"]
        dtype = self.model_config.dtype
        self._obstacles = [cause for one in self._layers for cause in _layer_obstacles(one, self.backends, dtype)]
        if len(self._layers) != self.model_config.hf_text_config.num_hidden_layers:
            self._obstacles.append("layers that do not each run one causal attention")
        elif len({(one.num_heads, one.head_size) for one in self._layers}) > 1:
            self._obstacles.append("heads that differ between layers")
        if self._obstacles:
            return
        self._formulas = [
            ScoreFormula(one.impl.scale, one.sliding_window, one.impl.logits_soft_cap or None) for one in self._layers
        ]
        # Where every layer is windowed, vLLM frees old pages in mid-request, so no row can wait past its step.
        context = self.model_config.max_model_len
        self._drops_pages = all(formula.window and formula.window < context for formula in self._formulas)
        tapped = [
            Layer(formula, partial(_keys, one)) for one, formula in zip(self._layers, self._formulas, strict=True)
        ]
        shape = self.scheduler_config.max_num_batched_tokens, self._layers[0].num_heads, self._layers[0].head_size
        self._recorder = Recorder(tapped, shape, dtype, self.device)
        for index, layer in enumerate(self._layers):  # forward hooks do not fire in a compiled model
            layer.impl.forward = partial(self._attend, index, layer.impl.forward)
        self.model_runner.prepare_inputs = partial(self._prepare_inputs, self.model_runner.prepare_inputs)

    @property
    def recorder(self) -> Recorder:
        assert self._recorder is not None
        return self._recorder

    @torch.inference_mode()
    def execute_model(self, scheduler_output: Any) -> Any:
        if self._recorder is not None:
            self._follow(scheduler_output)
        return super().execute_model(scheduler_output)

    def _follow(self, step: Any) -> None:
        """This step may overwrite the pages of any request that has left, so those are tapped first."""
        preempted = step.preempted_req_ids or set()
        self.recorder.flush(None if self._drops_pages else sorted(step.finished_req_ids | preempted))
        for new in step.scheduled_new_reqs:  # a preempted request comes back as a new one
            self.recorder.add_pages(new.req_id, new.block_ids[0], replace=True)
            self.recorder.counts["cached_tokens"] += new.num_computed_tokens
        running = step.scheduled_cached_reqs
        for name, pages in zip(running.req_ids, running.new_block_ids, strict=True):
            if pages:
                self.recorder.add_pages(name, pages[0], replace=False)
        self.recorder.counts["preemptions"] += len(preempted)

    def _prepare_inputs(self, prepare: Callable, *args: Any, **options: Any) -> Any:
        batch = prepare(*args, **options)
        starts, sizes = batch.num_computed_tokens_np, batch.num_scheduled_tokens
        columns = batch.query_start_loc_np.tolist(), starts.tolist(), sizes.tolist()
        self.recorder.plan_step(zip(batch.req_ids, *columns, strict=False))
        self._step_tokens = batch.num_tokens
        self.recorder.counts.update(
            steps=1,
            computed_tokens=batch.num_tokens,
            partial_prefills=int((starts + sizes < batch.prefill_len_np).sum()),
            mixed_steps=int(batch.has_prefill and not batch.is_prefilling_np.all()),
        )
        return batch

    def _attend(self, index: int, attend: Callable, layer: Any, query: Tensor, *args: Any, **options: Any) -> Any:
        self.recorder.record(index, query)
        if self._seen is None:
            return attend(layer, query, *args, **options)
        inputs = [tensor[: self._step_tokens].clone() for tensor in (query, *args[:2])]
        result = attend(layer, query, *args, **options)
        self._seen[index].append((*inputs, options["output"][: self._step_tokens].clone()))
        return result

    def tap_obstacles(self) -> list[str]:
        if self._obstacles:
            return self._obstacles
        groups = self.model_runner.kv_cache_config.kv_cache_groups
        shapes = {(one.num_kv_heads, self.cache_config.block_size, 2 * one.head_size) for one in self._layers}
        if len(groups) != 1 or {tuple(one.kv_cache.shape[1:]) for one in self._layers} != shapes:
            return ["a KV cache that is not one table of whole pages"]
        return []

    def tap_reset(self, weights: np.ndarray) -> None:
        heads = self._layers[0].num_heads
        self.recorder.reset(weights[:, :, self.rank * heads : (self.rank + 1) * heads])

    def tap_watch(self, layouts: Mapping[str, Watched]) -> None:
        self.recorder.watch(layouts)

    @torch.inference_mode()
    def tap_take(self, names: Sequence[str]) -> list[Result]:
        return self.recorder.take(names)

    def tap_counts(self) -> Counter[str]:
        return self.recorder.counts.copy()

    def tap_begin_reference(self) -> None:
        """Keep what the layers are handed from now on. It must be one sequence, computed from its first token."""
        self._seen = [[] for _ in self._layers]

    def tap_end_reference(self, unit_of_key: np.ndarray, units: int) -> list[Reference] | None:
        """None if a layer's attention ran without Python, or not at all."""
        seen, self._seen = self._seen, None
        if not seen or not all(seen):
            return None
        return [dense_attention(*layer, unit_of_key, units) for layer in zip(seen, self._formulas, strict=True)]


def _keys(layer: Any) -> Tensor:
    return layer.kv_cache[..., : layer.head_size]
