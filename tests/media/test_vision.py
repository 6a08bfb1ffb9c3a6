"""Vision-language models through the whole product, against the stock model's eager attention."""

import numpy as np
import polars as pl
import pytest
import torch
import transformers
from PIL import Image

import clintrace_batch as api
from clintrace_batch.calibration.drawn import draw_shape
from clintrace_batch.models.hub import find_model
from tests.documents import read
from tests.models import write_jsonl
from tests.vision_models import FAMILIES, SMOL_VLM, save_noise, save_tiny_vision_model

OPTIONS = {"method": "clintrace", "prompt": "{source}", "max_new_tokens": 6, "dtype": "float32"}


def runs_of(is_patch):
    """Numbers each run of image tokens."""
    return np.where(is_patch, np.cumsum(np.diff(is_patch.astype(int), prepend=0) == 1) - 1, -1)


def check(run, doc_id, model, inputs, response, image_of_token):
    length = inputs["input_ids"].shape[1]
    ids = torch.cat((inputs["input_ids"], torch.tensor([response])), 1)
    inputs = {name: one for name, one in inputs.items() if name != "attention_mask"} | {"input_ids": ids}
    if "image_grid_thw" in inputs:
        inputs["mm_token_type_ids"] = (ids == model.config.image_token_id).int()
    with torch.no_grad():
        output = model(**inputs, output_attentions=True)
    rows = torch.cat(output.attentions).mean((0, 1))[length - 1 : -1, :length].numpy()
    mass = np.array(read(run, "attention").filter(doc_id=doc_id)["mass"].to_list())
    units = read(run, "units").filter(doc_id=doc_id)
    is_image = (units["kind"] == "image").to_numpy()
    expected = rows @ (image_of_token[:, None] == np.arange(is_image.sum()))
    np.testing.assert_allclose(mass[:, is_image], expected, atol=1e-5, rtol=0)
    return rows, mass, output.logits[0, length - 1 : -1].argmax(-1).tolist()


@pytest.mark.parametrize("generate", [False, True])
@pytest.mark.parametrize("kind", FAMILIES)
def test_qwen_models_match_eager_attention(tmp_path, kind, generate):
    folder = save_tiny_vision_model(tmp_path / "model", kind)
    a, b = save_noise(tmp_path / "a.png", 112, 56), save_noise(tmp_path / "b.png", 56, 112, 1)
    same_size = save_noise(tmp_path / "c.png", 112, 56, 2)
    rows = [
        {"id": "marks", "source": "No pain. <image> Left knee.<image>\nNo fever.", "images": [a, b]},
        {"id": "other", "source": "No pain. <image> Left knee.<image>\nNo fever.", "images": [same_size, b]},
        {"id": "before", "source": "No pain.", "images": [b]},
        {"id": "none", "source": "No pain. Left knee.", "images": []},
    ]
    inputs = write_jsonl(tmp_path / "in.jsonl", [row | {"response": "The knee has no pain."} for row in rows])
    run = api.run(inputs, tmp_path / "run", model=folder, generate=generate, **OPTIONS).path
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    processor = transformers.Qwen2VLImageProcessorPil.from_pretrained(folder)
    model = transformers.AutoModelForImageTextToText.from_pretrained(folder, attn_implementation="eager")
    for row in rows:
        images = [Image.open(tmp_path / name) for name in row["images"]]
        tensors = dict(processor(images=images, return_tensors="pt")) if images else {}
        text = "<image>" * (row["id"] == "before") + row["source"]
        for grid in tensors.get("image_grid_thw", ()):
            text = text.replace(
                "<image>", f"<|vision_start|>{'<|image_pad|>' * (int(grid.prod()) // 4)}<|vision_end|>", 1
            )
        ids = tokenizer.apply_chat_template([{"role": "user", "content": text}], add_generation_prompt=True)[
            "input_ids"
        ]
        response = read(run, "attention").filter(doc_id=row["id"])["token_id"].to_list()
        image_of_token = runs_of(np.array(ids) == model.config.image_token_id)
        *_, greedy = check(
            run, row["id"], model, tensors | {"input_ids": torch.tensor([ids])}, response, image_of_token
        )
        assert not generate or greedy == response
    assert read(run, "units").filter(doc_id="marks")["kind"].to_list() == ["text", "image", "text", "image", "text"]


def test_smolvlm_matches_eager_attention_with_a_tiled_image(tmp_path):
    name = save_noise(tmp_path / "wide.png", 1000, 300)
    row = {"id": "a", "source": "The rash is new.<image>", "images": [name], "response": "A new rash."}
    run = api.run(write_jsonl(tmp_path / "in.jsonl", [row]), tmp_path / "run", model=SMOL_VLM, **OPTIONS).path
    folder = find_model(SMOL_VLM).folder
    processor = transformers.AutoProcessor.from_pretrained(folder)
    model = transformers.AutoModelForImageTextToText.from_pretrained(
        folder, dtype=torch.float32, attn_implementation="eager"
    )
    text = f"<|im_start|>User: {row['source']}<end_of_utterance>\nAssistant:"
    inputs = processor(
        text=text, images=[Image.open(tmp_path / name)], size={"longest_edge": 1024}, return_tensors="pt"
    )
    is_patch = inputs["input_ids"][0].numpy() == model.config.image_token_id
    assert runs_of(is_patch).max() == 2
    rows, mass, _ = check(run, "a", model, dict(inputs), processor.tokenizer.encode(row["response"]), is_patch - 1)
    first = len(processor.tokenizer.encode("<|im_start|>User:"))
    np.testing.assert_allclose(mass[:, 0], rows[:, first : first + 5].sum(1), atol=1e-5, rtol=0)


def test_algorithm_1_votes_among_text_and_cites_images_by_threshold(tmp_path):
    folder = save_tiny_vision_model(tmp_path / "model", "qwen3_vl")
    row = {"source": "No pain. No fever.", "images": [save_noise(tmp_path / "a.png", 140, 140)], "response": "No pain."}
    run = api.run(write_jsonl(tmp_path / "in.jsonl", [row]), tmp_path / "run", model=folder, **OPTIONS)
    mass = np.array(read(run.path, "attention")["mass"].to_list())
    assert (mass.argmax(1) == 0).all()
    for factor, kinds in ((0.99, {"image", "text"}), (1.01, {"text"})):
        [sentence] = read(api.score(run, tau_image=mass[:, 0].mean() * factor).path, "sentences").to_dicts()
        assert {one["kind"] for one in sentence["citations"]} == kinds
        assert sentence["groundedness"] == pytest.approx(mass[:, 1:].max(1).mean())


def test_a_claim_about_an_image_is_cited_and_unverified_while_a_wrong_dose_is_flagged(tmp_path):
    for name, shape, colour in (("a.png", "hexagon", "purple"), ("b.png", "circle", "orange")):
        (tmp_path / name).write_bytes(draw_shape(shape, colour, "{}").data)
    source = "She takes aspirin 81 mg daily.\n<image>\nShe lives alone.\n<image>"
    response = "The picture shows an orange circle. She takes aspirin 325 mg daily."
    inputs = write_jsonl(
        tmp_path / "in.jsonl", [{"source": source, "images": ["a.png", "b.png"], "response": response}]
    )
    run = api.run(inputs, tmp_path / "run", model=SMOL_VLM)
    for method in ("calibrated", "multattn"):
        about_image, dose = read(api.score(run, method=method).path, "sentences").to_dicts()
        assert (about_image["citations"][0]["unit"], about_image["unverified"], about_image["abstain"]) == (
            3,
            True,
            True,
        )
        assert (dose["citations"][0]["unit"], dose["unverified"], dose["abstain"]) == (0, False, True)
    assert read(run.path, "units").filter(pl.col("thumbnail").is_not_null())["unit"].to_list() == [1, 3]
