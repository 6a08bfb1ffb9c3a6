"""The text of a DocumentReference. It is inline, or in a Binary of the input: no URL is fetched."""

import base64
import io
from collections.abc import Mapping
from email.message import Message
from functools import lru_cache

from ...media.layout import Unreadable
from ..formats import text_of
from .resources import Resource, element, objects, string

KINDS = {
    "text/markdown": "text",
    "text/plain": "text",
    "text/html": "html",
    "application/xhtml+xml": "html",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": "docx",
    "application/pdf": "pdf",
}
"""By media type, the preferred first."""


def attachments_of(document: Resource) -> list[Resource]:
    return [element(content, "attachment") for content in objects(document.get("content"))]


def is_recording(attachment: Resource) -> bool:
    return string(attachment, "contentType").startswith(("image/", "audio/", "video/", "application/dicom"))


def document_text(document: Resource, binaries: Mapping[str, Resource]) -> str:
    """Its `content` is one document in several formats, of which the best is read. `binaries` are by URL."""
    attachments = attachments_of(document)
    filled = [one if one.get("data") else {**one, **binaries.get(string(one, "url"), {})} for one in attachments]
    inline = [(*_content_type(string(one, "contentType")), data) for one in filled if (data := string(one, "data"))]
    for best, kind in KINDS.items():
        if texts := [_decoded(data, kind, charset) for media_type, charset, data in inline if media_type == best]:
            return "\n\n".join(dict.fromkeys(texts))
    if len(inline) < len(attachments) or not attachments:
        raise Unreadable("no attachment: its data is not in the input, and URLs are never fetched")
    raise Unreadable("unread attachment: only plain text, Markdown, HTML, Word and PDF are read")


@lru_cache(maxsize=256)
def _content_type(header: str) -> tuple[str, str]:
    """The media type and the encoding."""
    message = Message()
    message["Content-Type"] = header
    charset = message.get_content_charset("utf-8")
    return message.get_content_type(), "utf-8-sig" if charset in ("utf-8", "utf8") else charset


def _decoded(data: str, kind: str, charset: str) -> str:
    try:
        raw = base64.b64decode("".join(data.split()), validate=True)
    except ValueError:
        raise Unreadable("unreadable attachment: its data is not base64") from None
    try:
        text = text_of(io.BytesIO(raw), kind, charset)
        text.encode()  # raises on what did not decode
    except LookupError, ValueError:
        raise Unreadable("undecodable text: an attachment is not in the charset of its contentType") from None
    return text
