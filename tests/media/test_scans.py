"""Scans, faxes, tables and figures under the default model, which reads no images."""

import io

import pypdfium2 as pdfium
import pytest
from matplotlib import rc_context
from matplotlib.figure import Figure

import clintrace_batch as api
from clintrace_batch.documents.media import ocr
from clintrace_batch.documents.media.pdf import read_pdf
from clintrace_batch.documents.media.pdf.page import Item
from clintrace_batch.documents.media.pdf.tables import as_lines
from clintrace_batch.research.sweep import sweep_run
from clintrace_batch.settings import ScoreSettings
from tests.documents import read
from tests.models import write_jsonl
from tests.vision_models import save_noise

LETTER = [
    "Mrs Hale was seen in the renal clinic on 4 March.",
    "She is allergic to trimethoprim.",
    "She has no ankle swelling and no breathlessness.",
    "Ramipril was increased to 10 mg daily.",
    "We will see her again in three months.",
]
TABLE = [
    ("Test", "January", "March", "Unit"),
    ("Creatinine", "168", "131", "umol/L"),
    ("Potassium", "5.6", "4.7", "mmol/L"),
]
CLAIMS = {
    "She is allergic to trimethoprim.": False,
    "She is allergic to penicillin.": True,
    "She has ankle swelling.": True,
    "Ramipril was increased to 10 mg daily.": False,
    "Ramipril was increased to 5 mg daily.": True,
    "Creatinine was 131 in March.": False,
    "Potassium was 5.6 in March.": True,
    "Follow-up is in three months.": False,
}
OF_THE_FIGURE = "The graph of her weight has a dip in the summer."


def letter_pdf(with_figure=False):
    file, figure = io.BytesIO(), Figure((8.5, 5.5 + 5.5 * with_figure))
    step = 0.04 / (1 + with_figure)
    for at, line in enumerate(LETTER):
        figure.text(0.1, 0.85 - step * at, line)
    for at, row in enumerate(TABLE, 7):
        for column, cell in enumerate(row):
            figure.text(0.1 + 0.17 * column, 0.85 - step * at, cell)
    if with_figure:
        figure.add_axes((0.2, 0.3, 0.5, 0.2), xticks=[], yticks=[]).plot([3, 1, 2, 5])
        figure.text(0.2, 0.26, "Figure 1. Weight over the past year.")
    with rc_context({"pdf.fonttype": 42}):
        figure.savefig(file, format="pdf")
    return file.getvalue()


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scans")
    (folder / "text.pdf").write_bytes(letter_pdf())
    (folder / "figure.pdf").write_bytes(letter_pdf(with_figure=True))
    scan = pdfium.PdfDocument(letter_pdf())[0].render(2).to_pil().convert("L").rotate(0.5, fillcolor=255)
    scan.save(folder / "scan.pdf", resolution=144)
    scan.convert("1").save(folder / "fax.tiff")
    save_noise(folder / "photo.png", 200, 200)
    note = "\n".join(CLAIMS)
    rows = [{"id": name, "pdf": f"{name}.pdf", "response": note} for name in ("text", "scan")]
    rows += [
        {"id": name[:-4].strip("."), "images": name, "source": "See this.", "response": note}
        for name in ("fax.tiff", "photo.png")
    ]
    rows += [{"id": "figure", "pdf": "figure.pdf", "response": f"{LETTER[1]} {OF_THE_FIGURE} She has gout."}]
    return api.run(write_jsonl(folder / "in.jsonl", rows), folder / "run", max_rejected=1)


@pytest.mark.parametrize("doc_id", ["text", "scan", "fax"])
def test_a_scan_and_a_fax_get_the_verdicts_of_their_text(run, doc_id):
    assert dict(read(run.path, "sentences").filter(doc_id=doc_id).select("text", "abstain").rows()) == CLAIMS


def test_a_scanned_line_has_its_page_and_box(run):
    typed, scanned = (
        read(run.path, "units").filter(doc_id=name, kind="text").row(1, named=True) for name in ("text", "scan")
    )
    assert scanned["page"] == 1 and scanned["box"] == pytest.approx(typed["box"], abs=8)


def test_a_claim_on_a_figure_is_unverified_and_cites_it_first(run):
    rows = read(run.path, "sentences").filter(doc_id="figure")
    assert rows["verdict"].to_list()[:2] == ["supported", "unverified"] and rows["abstain"][2]
    assert [any(one["kind"] == "image" for one in own[:1]) for own in rows["citations"].to_list()] == [
        False,
        True,
        False,
    ]


def test_in_a_sweep_the_threshold_decides_whether_a_claim_rests_on_its_figure(run):
    rows = sweep_run(run, None, [ScoreSettings(threshold=one) for one in (0.9, 0.0)], None)
    strict, lax = (row["value"] for row in rows if row["metric"] == "flag_rate")
    assert strict > 0.4 and lax == 0


def test_a_picture_with_no_text_still_needs_a_vision_model(run):
    [(doc_id, reason)] = read(run.path, "rejected").select("doc_id", "reason").rows()
    assert doc_id == "photo" and "reads no images" in reason


def test_a_row_of_a_table_names_its_columns():
    assert "\nPotassium, January: 5.6, March: 4.7, Unit: mmol/L" in read_pdf(letter_pdf(), True).source


def test_onnx_runtime_is_told_not_to_report(monkeypatch):
    monkeypatch.setenv("ORT_DISABLE_TELEMETRY", "0")
    ocr._engine.__wrapped__()
    assert ocr.os.environ["ORT_DISABLE_TELEMETRY"] == "1"


@pytest.mark.parametrize(
    "rows",
    [
        [("Name", "Ann Hale", "Sex", "Female"), ("Born", "1950", "Ward", "7")],
        [("Warfarin", "nightly", "oral"), ("Insulin", "mealtimes", "injected")],
    ],
)
def test_a_form_and_a_table_with_no_header_stay_as_they_are(rows):
    cells = [
        [Item((100 * x, 15 * y, 100 * x + 60, 15 * y + 10), text) for x, text in enumerate(row)]
        for y, row in enumerate(rows)
    ]
    assert [line.text for line in as_lines(cells)] == list(map(" ".join, rows))
