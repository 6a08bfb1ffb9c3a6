"""Turns an image into a model's run of tokens and the tensors behind it."""

import hashlib
from functools import partial
from typing import Any

import torch
import transformers
from PIL.Image import Image

from ..documents.media.images import open_image
from .contract import ImageInput
from .hub import ModelFiles

TILED = ("idefics3", "smolvlm")
GRIDDED = ("qwen2_vl", "qwen2_5_vl", "qwen3_vl", "qwen3_vl_moe")
"""In these families an image's tokens attend causally, as the tap assumes."""
MOST_GRID_PIXELS = 1536 * 1536


def read_config(files: ModelFiles) -> Any:
    return transformers.AutoConfig.from_pretrained(files.folder, local_files_only=True, trust_remote_code=False)


def reads_images(config: Any) -> bool:
    return config.model_type in TILED + GRIDDED


class ImageReader:
    def __init__(self, files: ModelFiles) -> None:
        self._config = read_config(files)
        self.image_token: int = self._config.image_token_id
        # Pillow's back end everywhere, so that pixels do not depend on whether torchvision is installed.
        options = {"local_files_only": True, "trust_remote_code": False, "backend": "pil"}
        self._images = transformers.AutoImageProcessor.from_pretrained(files.folder, **options)
        if self._config.model_type in TILED:
            self._processor = transformers.AutoProcessor.from_pretrained(files.folder, local_files_only=True)
            self._processor.image_processor = self._images

    def read(self, data: bytes, image: Image) -> ImageInput:
        """`image` is `data` decoded. The tensors are made again when wanted, as a shard's would fill the memory."""
        tokens = self._process(image)["input_ids"][0].tolist()
        return ImageInput(hashlib.sha256(data).hexdigest(), tokens, self.image_token, partial(self._tensors, data))

    def _tensors(self, data: bytes) -> dict[str, Any]:
        return self._process(open_image(data))

    def _process(self, image: Image) -> dict[str, Any]:
        return self._tiles(image) if self._config.model_type in TILED else self._grid(image)

    def _tiles(self, image: Image) -> dict[str, Any]:
        """The processor would blow every image up to 17 tiles. It gets only the tiles that its pixels fill."""
        tile = self._images.max_image_size["longest_edge"]
        side = min(self._images.size["longest_edge"], -(-max(image.size) // tile) * tile)
        mark = str(self._processor.image_token)
        return dict(self._processor(text=mark, images=[image], size={"longest_edge": side}, return_tensors="pt"))

    def _grid(self, image: Image) -> dict[str, Any]:
        config, size = self._config, self._images.size
        limits = {"shortest_edge": size["shortest_edge"], "longest_edge": min(size["longest_edge"], MOST_GRID_PIXELS)}
        tensors = dict(self._images(images=[image], size=limits, return_tensors="pt"))
        count = int(tensors["image_grid_thw"].prod()) // self._images.merge_size**2
        ids = torch.tensor([[config.vision_start_token_id, *[self.image_token] * count, config.vision_end_token_id]])
        return tensors | {"input_ids": ids, "mm_token_type_ids": (ids == self.image_token).int()}
