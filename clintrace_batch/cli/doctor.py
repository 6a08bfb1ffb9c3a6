"""The commands that prepare and check a machine."""

from typing import Any

import clintrace_batch as api

from ..settings import ExecutionSettings, TraceSettings, VerifySettings
from .options import Config, with_settings
from .terminal import say

LINES = {
    "tap_error": "The tap is within {:.1e} of plain attention, relative.",
    "verifier_error": "The verifier's entailment is within {:.3f} of the stock model's in float32.",
    "notes_per_second": "{:,.2f} notes of about 2,000 tokens a second. Everything works.",
}


@with_settings(TraceSettings, VerifySettings, ExecutionSettings)
def doctor(config: Config = None, **options: Any) -> None:
    """Check the device, driver, compiler and models, test the tap and the verifier, and time them."""
    api.doctor(config=config, progress=True, on_finding=_say_finding, **options)


@with_settings(TraceSettings, VerifySettings)
def download(config: Config = None, **options: Any) -> None:
    """Fetch every model that a run with these options can need, for a machine with no internet."""
    folders = api.download(config=config, **options)
    for name, folder in folders.items():
        say(f"{name}: {folder}")
    if caches := {folder.parents[2] for folder in folders.values() if folder.parent.name == "snapshots"}:
        say(f"Copy {caches.pop()} with its links (tar or rsync -a), and name the copy in HF_HUB_CACHE there.")


def _say_finding(name: str, value: Any) -> None:
    if name in LINES:
        say(LINES[name].format(value))
    else:
        say(f"{name.capitalize()}: " + ", ".join(f"{key} {own}" for key, own in value.items() if own))
    if name == "device" and value["name"] == "CPU":
        say("No GPU was found, so this checks the CPU alone.")


COMMANDS = (doctor, download)
