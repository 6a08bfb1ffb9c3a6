"""The encoders of the similarity baselines. Each turns texts, and perhaps images, into unit vectors."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
import transformers

from ..documents.media.images import open_image
from ..models.embedder import load_embedder
from ..models.encoder_batches import EncoderBatches
from ..models.hub import ModelFiles
from ..models.loading import load_image_reader, load_language_model, load_model, load_tokenizer
from ..models.torch_engine.images import ImageCache


@dataclass(frozen=True)
class Encoder:
    texts: Callable[[Sequence[str]], np.ndarray]
    image: Callable[[bytes], np.ndarray] | None = None


def sentence_encoder(files: ModelFiles) -> Encoder:
    return Encoder(load_embedder(files).embed)


def own_encoder(files: ModelFiles) -> Encoder:
    """The mean of a language model's input embeddings; for an image, of what its encoder hands the decoder."""
    model, tokenizer, reader = (
        load_language_model(files, torch.float32),
        load_tokenizer(files),
        load_image_reader(files),
    )
    table = model.get_input_embeddings().weight.detach()
    image_cache = ImageCache(model, len(table))

    def texts(batch: Sequence[str]) -> np.ndarray:
        encoded = tokenizer(list(batch), add_special_tokens=False, split_special_tokens=True, verbose=False)
        return _unit(torch.stack([table[ids].sum(0) for ids in encoded["input_ids"]]))

    @torch.inference_mode()
    def image(data: bytes) -> np.ndarray:
        assert reader
        own = reader.read(data, open_image(data))
        return _unit(image_cache.encode(own).embeddings[np.array(own.tokens) == own.patch_token].sum(0))

    return Encoder(texts, image if reader else None)


def clip_encoder(files: ModelFiles) -> Encoder:
    model = load_model("CLIPModel", files, torch.float32)
    tokenizer = load_tokenizer(files)
    batches = EncoderBatches(tokenizer, model.device)
    processor = transformers.AutoImageProcessor.from_pretrained(files.folder, local_files_only=True, backend="pil")

    @torch.inference_mode()
    def texts(batch: Sequence[str]) -> np.ndarray:
        vectors = np.zeros((len(batch), model.config.projection_dim), np.float32)
        longest = model.config.text_config.max_position_embeddings
        encoded = tokenizer(list(batch), split_special_tokens=True, truncation=True, max_length=longest)
        for members, inputs in batches(encoded, longest):
            vectors[members] = _unit(
                model.get_text_features(inputs["input_ids"], inputs["attention_mask"]).pooler_output
            )
        return vectors

    @torch.inference_mode()
    def image(data: bytes) -> np.ndarray:
        pixels = processor(images=[open_image(data)], return_tensors="pt").to(model.device)
        return _unit(model.get_image_features(**pixels).pooler_output[0])

    return Encoder(texts, image)


def _unit(vectors: Any) -> np.ndarray:
    return torch.nn.functional.normalize(vectors, dim=-1).cpu().numpy()
