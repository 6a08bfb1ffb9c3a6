"""Loads engines, tokenizers and the verifier from model files. Code that comes with a model is never run."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from importlib import metadata
from typing import Any

import torch
import transformers
from safetensors.torch import load_file

from ..errors import ClinTraceError, UsageError
from ..paths import exists
from .contract import Engine, EnginePlan, Verifier
from .cpu.int8 import has_int8
from .hardware import local_hardware
from .hub import ModelFiles
from .support_head import load_head
from .torch_engine.engine import TorchEngine
from .verifier import Classifier
from .vision import ImageReader, read_config, reads_images
from .vllm import options as vllm_options

NO_HUB_KERNELS = {"use_kernels": False, "attn_implementation": None}
"""By default transformers fetches and runs kernels from the hub, and a config may name one as its attention."""


def default_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def load_tokenizer(files: ModelFiles, kind: str = "AutoTokenizer") -> Any:
    with _loading(files):
        options = {"local_files_only": True, "trust_remote_code": False}
        tokenizer = getattr(transformers, kind).from_pretrained(files.folder, **options)
        if exists(processor_template := files.folder / "chat_template.json"):
            tokenizer.chat_template = json.loads(processor_template.read_bytes())["chat_template"]
        return tokenizer


def choose_engine(plan: EnginePlan) -> str:
    """Resolve `--engine` for this machine, without importing vLLM."""
    version = _vllm_version()
    engine = plan.kind
    if engine == "auto":
        engine = "vllm" if version == vllm_options.VERSION and torch.cuda.is_available() else "torch"
    if engine == "vllm" and version != vllm_options.VERSION:
        found = f"{version} is installed" if version else "it is not installed"
        raise UsageError(f"--engine vllm needs vLLM {vllm_options.VERSION}, and {found}: {vllm_options.INSTALL}.")
    if engine == "torch" and plan.tensor_parallel > 1:
        raise UsageError("--tensor-parallel needs --engine vllm, on CUDA GPUs: the torch engine uses one device.")
    return engine


def load_engine(plan: EnginePlan, tokenizer: Any) -> Engine:
    in_int8 = plan.dtype == "int8" and not torch.cuda.is_available() and has_int8()
    if plan.dtype == "int8":  # a device without it reads more exactly, so that a run can go on anywhere
        plan = replace(plan, dtype="bfloat16" if in_int8 else local_hardware().dtype)
    if choose_engine(plan) == "vllm":
        return _load_vllm(plan, tokenizer)
    model = load_language_model(plan.model, getattr(torch, plan.dtype))
    return TorchEngine(model, stop_tokens(model.generation_config, tokenizer), in_int8)


def load_language_model(files: ModelFiles, dtype: torch.dtype) -> Any:
    return load_model("AutoModelForImageTextToText" if _reads_images(files) else "AutoModelForCausalLM", files, dtype)


def load_image_reader(files: ModelFiles) -> ImageReader | None:
    with _loading(files):
        return ImageReader(files) if _reads_images(files) else None


def _reads_images(files: ModelFiles) -> bool:
    with _loading(files):
        return reads_images(read_config(files))


def load_verifier(files: ModelFiles, stock: bool = False) -> Verifier:
    """The `stock` model is transformers' own in float32, as a reference."""
    # float16, not bfloat16: DeBERTa's probabilities need the precision more than the range.
    # A CPU starts from the weights as they are stored.
    dtype = torch.float16 if torch.cuda.is_available() else "auto"
    model = load_model("AutoModelForSequenceClassification", files, torch.float32 if stock else dtype)
    if model.device.type == "cpu" and not stock:
        _map_vocabulary_apart(model, files)
    head = None if stock else load_head(files.revision, model.config.hidden_size)
    # DeBERTa's own class would build its vocabulary of 128,000 pieces twice. A packaged head's is known to be the same.
    tokenizer = load_tokenizer(files, "TokenizersBackend" if head else "AutoTokenizer")
    return Classifier(model, tokenizer, files.name, head, stock)


def _map_vocabulary_apart(model: Any, files: ModelFiles) -> None:
    """The other weights' pages then leave the memory once they are converted, and few of these ever enter it."""
    words, path = model.get_input_embeddings().weight, files.folder / "model.safetensors"
    name = next(name for name, own in model.named_parameters() if own is words)
    if exists(path) and name in (stored := load_file(path)):
        words.data = stored[name].to(words.dtype)


def stop_tokens(generation_config: Any, tokenizer: Any) -> list[int]:
    listed = generation_config.eos_token_id
    return [
        token
        for token in [*(listed if isinstance(listed, list) else [listed]), tokenizer.eos_token_id]
        if token is not None
    ]


def _vllm_version() -> str | None:
    try:
        return metadata.version("vllm").partition("+")[0]
    except metadata.PackageNotFoundError:
        return None


def _load_vllm(plan: EnginePlan, tokenizer: Any) -> Engine:
    files = plan.model
    vllm_options.set_environment()
    options = vllm_options.model_options(plan) | vllm_options.device_options(plan)
    options |= vllm_options.image_options() if _reads_images(files) else {}
    with _loading(files):
        from .vllm.engine import VllmEngine

        encode = partial(tokenizer.encode, add_special_tokens=False)
        return VllmEngine(options, stop_tokens(_generation_config(files), tokenizer), encode)


def _generation_config(files: ModelFiles) -> Any:
    """The one that transformers would attach to the loaded model."""
    if exists(files.folder / "generation_config.json"):
        return transformers.GenerationConfig.from_pretrained(files.folder, local_files_only=True)
    return transformers.GenerationConfig.from_model_config(read_config(files))


def load_model(kind: str, files: ModelFiles, dtype: torch.dtype | str) -> Any:
    """`kind` names an auto class of transformers."""
    with _loading(files):
        model, report = getattr(transformers, kind).from_pretrained(
            files.folder,
            dtype=dtype,
            local_files_only=True,
            trust_remote_code=False,
            output_loading_info=True,
            **NO_HUB_KERNELS,
        )
    if report["missing_keys"]:  # transformers would fill them at random
        raise UsageError(f"The model {files.name} lacks weights that a {type(model).__name__} needs.")
    return model.to(default_device())


@contextmanager
def _loading(files: ModelFiles) -> Iterator[None]:
    transformers.logging.disable_progress_bar()
    transformers.logging.set_verbosity_error()
    try:
        yield
    except (ClinTraceError, MemoryError, torch.OutOfMemoryError):
        raise
    except Exception as error:  # each architecture and file format has errors of its own
        cause = str(error).strip().partition("\n")[0][:200]
        raise UsageError(f"Cannot load the model {files.name}: {cause}") from None
