"""Image files to RGB pixels, as a viewer would show them."""

import io

import numpy as np
from PIL import Image, ImageOps

from .layout import Unreadable

FORMATS = ("PNG", "JPEG", "TIFF", "WEBP", "BMP", "GIF")
MAX_PIXELS = 80_000_000
TOO_LARGE = f"image too large: it may hold {MAX_PIXELS:,} pixels"
THUMBNAIL_SIDE = 320


def open_image(data: bytes) -> Image.Image:
    try:
        image = Image.open(io.BytesIO(data), formats=FORMATS)
        if image.width * image.height > MAX_PIXELS:
            raise Unreadable(TOO_LARGE)
        if getattr(image, "is_animated", False) and image.format != "MPO":  # a camera's MPO adds only a preview
            raise Unreadable("unreadable image: it has several frames; save each as a file")
        return _as_rgb(ImageOps.exif_transpose(image))
    except Image.DecompressionBombError:
        raise Unreadable(TOO_LARGE) from None
    except OSError, ValueError, SyntaxError, EOFError:
        raise Unreadable(f"unreadable image: it is damaged, or is none of {', '.join(FORMATS)}") from None


def encode_image(image: Image.Image, kind: str = "PNG") -> bytes:
    file = io.BytesIO()
    image.save(file, kind, compress_level=1)
    return file.getvalue()


def thumbnail(image: Image.Image) -> bytes:
    small = image.copy()
    small.thumbnail((THUMBNAIL_SIDE, THUMBNAIL_SIDE))
    return encode_image(small, "JPEG")


def _as_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):  # a 16-bit radiograph, which a plain conversion would clip to white
        levels = np.nan_to_num(np.asarray(image, np.float32))
        image = Image.fromarray(((levels - levels.min()) * (255 / (np.ptp(levels) or 1))).round().astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert("RGB")
