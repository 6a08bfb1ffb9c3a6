"""Tiny random vision-language models, and small images."""

import numpy as np
import torch
import transformers
from PIL import Image

from clintrace_batch.models.hub import find_model
from tests.models import SHAPE, tiny_tokenizer

SMOL_VLM = "HuggingFaceTB/SmolVLM-256M-Instruct"
SECTIONS = {"rope_type": "default", "rope_theta": 1e4, "mrope_section": [2, 3, 3]}
ENCODER = {
    "depth": 2,
    "hidden_size": 32,
    "intermediate_size": 32,
    "num_heads": 2,
    "out_hidden_size": 64,
    "patch_size": 14,
}
DEEP = {"deepstack_visual_indexes": [0, 1], "num_position_embeddings": 16}
FAMILIES = {
    "qwen2_5_vl": ({}, {"fullatt_block_indexes": [1], "window_size": 56}),
    "qwen3_vl": ({}, DEEP),
    "qwen3_vl_moe": (
        {"num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 32, "norm_topk_prob": True},
        DEEP,
    ),
}


def save_tiny_vision_model(folder, kind):
    tokenizer = tiny_tokenizer()
    marks = {"vision_start": "<|vision_start|>", "vision_end": "<|vision_end|>", "image": "<|image_pad|>"}
    marks["video"] = "<|video_pad|>"
    tokenizer.add_tokens(list(marks.values()), special_tokens=True)
    tokenizer.save_pretrained(folder)
    text, vision = FAMILIES[kind]
    rope = SECTIONS | ({"mrope_interleaved": True} if kind.startswith("qwen3") else {})
    config = transformers.AutoConfig.for_model(
        kind,
        text_config=SHAPE | text | {"vocab_size": len(tokenizer), "hidden_size": 64, "rope_parameters": rope},
        vision_config=ENCODER | vision | {"initializer_range": 0.2},
        **{f"{name}_token_id": tokenizer.convert_tokens_to_ids(mark) for name, mark in marks.items()},
    )
    torch.manual_seed(0)
    transformers.AutoModelForImageTextToText.from_config(config).save_pretrained(folder)
    transformers.Qwen2VLImageProcessorPil(size={"shortest_edge": 56 * 56, "longest_edge": 140 * 140}).save_pretrained(
        folder
    )
    return str(folder)


def save_noise(path, width, height, seed=0):
    Image.fromarray(np.random.default_rng(seed).integers(256, size=(height, width, 3), dtype=np.uint8)).save(path)
    return path.name


def save_tiny_tiled_model(folder):
    """SmolVLM's architecture and processor."""
    real = find_model(SMOL_VLM).folder
    transformers.AutoProcessor.from_pretrained(real).save_pretrained(folder)
    config = transformers.AutoConfig.from_pretrained(real)
    config.text_config.update({key: SHAPE[key] for key in SHAPE if not key.endswith(("_id", "vocab_size"))})
    config.vision_config.update(
        {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 1}
    )
    torch.manual_seed(0)
    transformers.AutoModelForImageTextToText.from_config(config, dtype=torch.float32).save_pretrained(folder)
    return str(folder)
