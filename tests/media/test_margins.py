"""What stands near the edge of a PDF's pages: values are kept, and decoration is dropped."""

import io

import pytest
from matplotlib import rc_context
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from clintrace_batch.documents.media.pdf.assembly import assemble

BODY = (300, "Body")


def text_of(*pages):
    """A page is rows: the distance from the top in points, then the cells."""
    file = io.BytesIO()
    with rc_context({"pdf.use14corefonts": True, "font.weight": "medium"}), PdfPages(file) as pdf:
        for rows in pages:
            figure = Figure((8.5, 11), frameon=False)
            for top, *cells in rows:
                for column, cell in enumerate(cells):
                    figure.text(0.1 + 0.3 * column, 1 - top / 792, cell)
            pdf.savefig(figure)
    return " ".join(assemble(file.getvalue(), True).source.split())


@pytest.mark.parametrize(
    "pages",
    [
        [[BODY, (696, "Sodium", "128", "mmol/L"), (714, "Glucose", "412", "mg/dL")], [(84, "Platelets", "18"), BODY]],
        [[BODY, (698, "Glucose"), (714, "412")], [(76, "Platelets"), (90, "18"), BODY]],
        [[BODY, (690, "HIV antibody"), (714, "Negative")], [BODY, (690, "Hepatitis B antigen"), (714, "Negative")]],
        [[BODY, (720, "HIV"), (734, "Not detected")], [BODY, (720, "HCV"), (734, "Not detected")]],
        [[BODY, (750, "Negative")], [BODY, (750, "Negative")]],
        [[BODY, (750, "101")], [BODY, (750, "102")]],
        [[BODY, (736, "Gravida"), (750, "1")], [BODY, (736, "Para"), (750, "2")]],
        [[BODY, (750, "Pain score", "1")], [BODY, (750, "Pain score", "2")]],
        [[BODY, (750, value)] for value in ("7", "7", "18", "3", ">50000")],
    ],
)
def test_values_are_kept(pages):
    assert text_of(*pages) == " ".join(cell for rows in pages for _, *cells in rows for cell in cells)


@pytest.mark.parametrize(("number", "first", "count"), [("{}", 1, 2), ("Page {} of 2", 1, 2), ("- {} -", 71, 4)])
def test_page_numbers_and_repeats_of_a_running_line_are_dropped(number, first, count):
    pages = [
        [(40, "Jane Roe", "MRN 12"), BODY, (714, ">50000"), (760, number.format(first + at))] for at in range(count)
    ]
    assert text_of(*pages) == "Jane Roe MRN 12" + " Body >50000" * count
