"""Every setting, typed once. Flags, YAML files and the Python API all fill these models."""

import os
import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from pathlib import Path
from string import Formatter
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from .channels import parse_head_sets
from .errors import UsageError
from .paths import exists

PRESETS = Path(__file__).with_name("presets")

Aggregate = Literal["mean", "max", "median", "min", "std", "mean-std"]
Method = Literal["calibrated", "clintrace", "multattn"]
BaselineName = Literal["random", "minilm", "embedding", "clip", "prompt", "prompt-top5", "captions", "captions-top5"]

TASK_PROMPTS = {
    "summary": "Summarize the document below:\n\n{source}",
    "dialogue": "Summarize the doctor-patient dialogue below:\n\n{source}",
    "radiology": "Summarize the FINDINGS below into a concise IMPRESSION section:\n\n{source}",
    "qa": "Read the document below, then answer the question from it.\n\n{source}\n\nQuestion: {question}",
}


class Group(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)


class TraceSettings(Group):
    """Trace settings (a run refuses a change)"""

    model: str = Field(default="HuggingFaceTB/SmolLM2-135M-Instruct", description="Hugging Face name, or a folder.")
    dtype: Literal["auto", "float32", "float16", "bfloat16", "int8"] = Field(
        default="auto", description="auto is bfloat16 or int8 where fast, but float32 on a CPU for the papers' methods."
    )
    generate: bool = Field(
        default=False, description="Write the responses greedily; by default they are read and audited."
    )
    max_new_tokens: int = Field(default=256, ge=1, description="The most tokens to generate for a document.")
    task: Literal["summary", "dialogue", "radiology", "qa"] | None = Field(
        default=None, description="Chooses the prompt. By default qa for rows with a question, else summary."
    )
    prompt: str | None = Field(default=None, description="The user turn, with {source} and, if wanted, {question}.")
    retrieve: bool = Field(
        default=False, description="Read only retrieved passages and images, even of a source that fits."
    )
    embedder: str = Field(
        default="sentence-transformers/all-MiniLM-L6-v2", description="The retrieval model: name or folder."
    )
    pdf_as_text: bool = Field(default=False, description="Leave out the figures of PDFs.")
    head_sets: str | None = Field(
        default=None, description="More channels to store, by layers and layer.head, as in 'early=0-9; best=14.3,17.4'."
    )

    @field_validator("head_sets", mode="before")
    @classmethod
    def _names_heads(cls, sets: Any) -> str | None:
        if isinstance(sets, Mapping):
            sets = ";".join(f"{name}={heads}" for name, heads in sets.items())
        text = "".join(str(sets or "").split())
        parse_head_sets(text)
        return text or None

    @field_validator("prompt")
    @classmethod
    def _has_known_fields(cls, prompt: str | None) -> str | None:
        if prompt is not None:
            fields = _fields(prompt)
            if fields.count("source") != 1 or set(fields) - {"source", "question"}:
                raise ValueError("needs {source} once and may have {question}; write other braces as {{ and }}")
        return prompt

    def template(self, question: str | None = None) -> str:
        return self.prompt or TASK_PROMPTS[self.task or ("qa" if question else "summary")]

    @property
    def needs_question(self) -> bool:
        return "question" in _fields(self.template())


class VerifySettings(Group):
    """Verify settings (a change costs no new trace)"""

    verify: bool = Field(default=True, description="Check each claim against its evidence with a verifier.")
    verifier: str = Field(
        default="MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
        description="An NLI model, MiniCheck or FactCG: name or folder.",
    )


class ScoreSettings(Group):
    """Score settings (change them freely, offline)"""

    method: Method | None = Field(default=None, description="calibrated (the default), or either paper's method.")
    profile: Path | None = Field(default=None, description="A profile from `clintrace calibrate`.")
    tau: float = Field(
        default=0.1, gt=0, le=1, description="clintrace: the share of a sentence's tokens that cites a unit."
    )
    tau_image: float = Field(
        default=0.02, ge=0, le=1, description="clintrace: the mean attention above which an image is cited."
    )
    aggregate: Aggregate = Field(default="mean", description="clintrace: how token scores make a sentence's score.")
    channel: str = Field(
        default="mass", description="clintrace: read this head channel; mass is the paper's, of all heads."
    )
    threshold: float | None = Field(default=None, description="Withhold claims that score below this.")
    coverage: float | None = Field(
        default=None, ge=0, le=1, description="Keep this share of the run's claims, the best."
    )

    @model_validator(mode="after")
    def _has_one_rule(self) -> Self:
        if self.threshold is not None and self.coverage is not None:
            raise ValueError("give --threshold or --coverage, not both")
        return self


class InputSettings(Group):
    """Input"""

    id_column: str = Field(default="id", description="The column of document ids.")
    source_column: str = Field(
        default="source", description="The column of source texts; a dotted path reaches a nested field."
    )
    response_column: str = Field(default="response", description="The column of responses to audit.")
    question_column: str = Field(default="question", description="The column of questions.")
    images_column: str = Field(default="images", description="The column of image paths.")
    pdf_column: str = Field(default="pdf", description="The column of PDF paths.")
    responses: str | None = Field(
        default=None, description="A folder of responses, paired with the input's files by their stems."
    )
    note_type: str | None = Field(
        default=None, description="FHIR: audit the documents of this type, by code or name, as in 18842-5."
    )
    date_order: Literal["dmy", "mdy"] | None = Field(
        default=None, description="Of sources' dates such as 01/02/2024. By default the row's other dates settle it."
    )
    media_root: Path | None = Field(default=None, description="Another folder in which images and PDFs may lie.")
    encoding: str = Field(default="utf-8-sig", description="Of text inputs, such as cp1252 or utf-16.")
    max_rejected: float = Field(
        default=0.1, ge=0, le=1, description="Fail if more than this share of rows is rejected."
    )
    prune: bool = Field(default=False, description="Remove the run's documents that this input does not hold.")

    @field_validator("responses", mode="before")
    @classmethod
    def _may_be_a_path(cls, folder: Any) -> Any:
        return os.fspath(folder) if isinstance(folder, os.PathLike) else folder

    @field_validator("encoding")
    @classmethod
    def _is_known(cls, encoding: str) -> str:
        try:
            return "utf-8-sig" if "é".encode(encoding, "ignore") == b"\xc3\xa9" else encoding
        except LookupError:
            raise ValueError("is not a text encoding that Python knows") from None


class PoolSettings(Group):
    """Where workers run (never changes the result)"""

    workers: int | None = Field(
        default=None, ge=1, description="Ray actors to start. By default one per GPU if there are several."
    )
    workers_per_gpu: int = Field(
        default=1, ge=1, le=64, description="Ray actors that share each GPU and its memory, on the torch engine."
    )
    ray_address: str | None = Field(default=None, description="Join this Ray cluster, not a private local one.")


class ExecutionSettings(PoolSettings):
    """Execution (never changes the result)"""

    engine: Literal["auto", "torch", "vllm"] = Field(
        default="auto", description="auto is vllm on CUDA if installed, else torch."
    )
    tensor_parallel: int = Field(default=1, ge=1, description="GPUs for each worker's model; needs the vllm engine.")
    shard_size: int = Field(default=512, ge=1, description="The most documents in a shard, the unit of saved work.")

    @model_validator(mode="after")
    def _shares_a_gpu_on_the_torch_engine(self) -> Self:
        if self.workers_per_gpu > 1 and (self.engine == "vllm" or self.tensor_parallel > 1):
            raise ValueError("--workers-per-gpu needs the torch engine, and no --tensor-parallel")
        return self

    def workers_on(self, gpus: int) -> int:
        return gpus * self.workers_per_gpu // self.tensor_parallel


class ReverifySettings(PoolSettings, ScoreSettings, VerifySettings):
    """The settings of `clintrace verify`."""


class Settings(ExecutionSettings, InputSettings, ScoreSettings, VerifySettings, TraceSettings):
    """All settings of a run, under one flat set of names."""

    @model_validator(mode="after")
    def _retrieves_for_an_audit(self) -> Self:
        if self.retrieve and (self.generate or self.method == "clintrace"):
            raise ValueError("--retrieve is for audits under --method calibrated or multattn")
        return self

    @model_validator(mode="after")
    def _has_one_kind_of_response(self) -> Self:
        if self.responses and self.generate:
            raise ValueError("give --responses or --generate, not both")
        return self


class ChatSettings(Group):
    """The model to ask"""

    model: str | None = Field(
        default=None, description="Its name at the endpoint; with none, a Hugging Face name or a folder."
    )
    endpoint: str | None = Field(
        default=None, description="An OpenAI-compatible base URL. The key is in CLINTRACE_API_KEY."
    )
    concurrency: int = Field(default=4, ge=1, le=256, description="The most requests in flight.")
    max_new_tokens: int = Field(default=128, ge=1, description="The most tokens in a reply.")


GROUPS: tuple[type[Group], ...] = (TraceSettings, VerifySettings, ScoreSettings, InputSettings, ExecutionSettings)


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def load_settings[GroupT: Group](
    model: type[GroupT], options: Mapping[str, Any], config: str | os.PathLike[str] | None = None
) -> GroupT:
    """Options win over the YAML file `config`, of which `model` takes the part that it knows."""
    given = {name: value for name, value in options.items() if value is not None}
    from_file = _read_config(Path(config)) if config else {}
    if given.keys() & {"threshold", "coverage"}:
        from_file = {name: value for name, value in from_file.items() if name not in ("threshold", "coverage")}
    elsewhere = Settings.model_fields.keys() - model.model_fields.keys()
    return validated(model, {k: v for k, v in from_file.items() if k not in elsewhere} | given)


def validated[GroupT: Group](model: type[GroupT], values: Mapping[str, Any], place: str = "") -> GroupT:
    """Faults are named as flags or, after the `place` of a nested file, by their keys."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        raise UsageError(place + "; ".join(_describe(problem, not place) for problem in error.errors())) from None


def _read_config(path: Path) -> dict[str, Any]:
    preset = PRESETS / f"{path}.yaml"
    values = read_yaml(path if exists(path) or not exists(preset) else preset, Settings.model_fields)
    if "no_verify" in values:
        values["verify"] = not values.pop("no_verify")
    return values


def read_yaml(path: Path, known: Collection[str]) -> dict[str, Any]:
    """A file whose names are not like the `known` ones may be a document given by mistake, so none of it is quoted."""
    import yaml

    try:
        content = yaml.safe_load(path.read_bytes()) or {}
    except OSError as error:
        raise UsageError(f"Cannot read the config {path}: {error.strerror}.") from None
    except (yaml.YAMLError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        raise UsageError(f"The config {path} is not valid YAML{f' at line {mark.line + 1}' if mark else ''}.") from None
    entries = content.items() if isinstance(content, dict) else [("", content)]
    values = {str(name).strip("- ").lower().replace("-", "_"): value for name, value in entries}
    alike = [name for name in values if get_close_matches(name, known, 1, 0.65)]
    if 2 * len(alike) < len(values) or not all(re.fullmatch(r"\w{1,40}", name) for name in values):
        raise UsageError(f"The config {path} must hold lines of the form `setting: value`, with the names in --help.")
    return {name: value for name, value in values.items() if value is not None}


def _describe(problem: Any, as_flag: bool) -> str:
    message = "there is no such setting" if problem["type"] == "extra_forbidden" else problem["msg"]
    name = "".join(flag(str(one)) for one in problem["loc"][:1]) if as_flag else ".".join(map(str, problem["loc"]))
    return ": ".join(filter(None, [name, message.removeprefix("Value error, ")]))


def _fields(template: str) -> list[str]:
    return [field for _, field, _, _ in Formatter().parse(template) if field is not None]
