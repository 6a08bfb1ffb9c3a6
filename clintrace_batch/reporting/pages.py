"""Renders a self-contained page. Users' text enters only as escaped HTML, or as JSON that scripts set as text."""

import base64
import hashlib
import json
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from . import formatting

ASSETS = Path(__file__).parent / "assets"
_UNSAFE_IN_SCRIPT = {ord(character): f"\\u{ord(character):04x}" for character in "<>&\u2028\u2029"}


def script_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False).translate(_UNSAFE_IN_SCRIPT)


def render(name: str, data: Any, **context: Any) -> str:
    """The page `name`.html with its styles. It has a script only if it has `data`, and its policy lets no other run."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(ASSETS),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    for word in (formatting.percent, formatting.interval, formatting.counted, formatting.review_notes):
        environment.filters[word.__name__] = word
    environment.filters["number"] = "{:,}".format
    script = "" if data is None else _assets("page.js", f"{name}.js")
    return environment.get_template(f"{name}.html").render(
        style=Markup(_assets("page.css", f"{name}.css")),
        script=Markup(script),
        script_hash=Markup(base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()),
        data=Markup(script_json(data)),
        **context,
    )


def _assets(*names: str) -> str:
    return "\n".join((ASSETS / name).read_text(encoding="utf-8") for name in names)
