"""Products and print settings: as options, as saved with a board, and as checked."""

import re
import struct
import subprocess
from pathlib import Path

import pytest

from program import CASES, board, board_text, load, refusal, run

THIRTY = board("thirty")
MARGIN = 3.175


def measure(*words):
    """Returns the number of pages in the PDF, and the size of the first in millimetres."""
    run("export", *words, "-o", "out.pdf")
    info = subprocess.run(["pdfinfo", "out.pdf"], capture_output=True, text=True, check=True).stdout
    size = re.search(r"Page size: +([\d.]+) x ([\d.]+)", info).groups()
    return int(re.search(r"Pages: +(\d+)", info)[1]), *(float(side) / 72 * 25.4 for side in size)


def one_sheet(width, height, bleed=0):
    return pytest.approx((1, width + 2 * bleed, height + 2 * bleed), abs=0.01)


def pixels(*words):
    run("export", *words, "-o", "out.png")
    return struct.unpack(">II", Path("out.png").read_bytes()[16:24])


def save(*options, source=THIRTY):
    run("convert", source, *options, "-o", "saved.ladders")
    return load("saved.ladders")


@pytest.mark.parametrize("options, expected", [
    ("--product square-10", one_sheet(254, 254, MARGIN)),
    ("--product bi-fold", one_sheet(228.6, 457.2, MARGIN)),
    ("--product bi-fold --columns 10", one_sheet(457.2, 228.6, MARGIN)),
    ("--product quad-fold-20", one_sheet(508, 508, MARGIN)),
    ("--product six-fold", one_sheet(685.8, 457.2, MARGIN)),
    ("--bleed-mm 19 --product quad-fold", one_sheet(457.2, 457.2, 19)),
    ("--product six-fold --board-mm 300", one_sheet(300, 200, MARGIN)),
    ("--board-mm 400.5×300", one_sheet(400.5, 300)),
    ("--board-mm 18x12in --bleed-mm 25", one_sheet(457.2, 304.8, 25)),
])
def test_the_finished_size(options, expected):
    assert measure(THIRTY, *options.split()) == expected


@pytest.mark.parametrize("options, named", [
    ("--product hexagon", "quad-fold-20"),
    ("--board-mm 457x", "457.2x457.2"),
    ("--board-mm 1x2x3", "457.2x457.2"),
    ("--board-mm 400x0", "457.2x457.2"),
    ("--board-mm 400x9000", "mm high"),
    ("--bleed-mm 26", "0 to 25"),
    ("--board-mm 400 --folds 1x1", "a width and a height"),
    ("--safe-mm 5", "a width and a height"),
    ("--board-mm 100x100 --safe-mm 30", "a quarter"),
    ("--product quad-fold --folds 1.5x1", "2x1"),
    ("--product quad-fold --sheets 2", "not both"),
    ("--dpi 300 --pixels 300", "not both"),
    ("--report --guides", "not both"),
    ("--outlines", "SVG"),
    ("--paragraph " + "x" * 2001, "2000"),
], ids=lambda value: value[:40])
def test_what_makes_no_sense_is_wrong_usage(options, named):
    assert named in refusal("export", THIRTY, "-o", "out.pdf", *options.split(), status=2)


def test_saved_settings_are_the_defaults_and_options_go_over_them():
    saved = save("--product", "quad-fold", "--bleed-mm", 19, "--paragraph", 'For "Ann" & <Bo>')
    assert (saved["version"], saved["print"], saved["paragraph"]) == (
        2, {"product": "quad-fold", "bleed_mm": 19}, 'For "Ann" & <Bo>')
    assert measure("saved.ladders") == one_sheet(457.2, 457.2, 19)
    assert measure("saved.ladders", "--bleed-mm", 0) == one_sheet(457.2, 457.2)
    assert measure("saved.ladders", "--paper", "a4")[0] == 6
    assert measure("saved.ladders", "--sheets", 1) == measure(THIRTY)
    assert pixels("saved.ladders", "--dpi", 20) == (390, 390)
    assert pixels("saved.ladders", "--pixels", 99) == (99, 99)
    assert "print settings" in run("convert", "saved.ladders", "-o", "out.csv").stderr
    assert save("--product", "none", "--paragraph", "", source="saved.ladders") == save()


def test_a_turned_product_turns_its_fold():
    assert save("--product", "bi-fold", "--board-mm", "18x9in")["print"] == {
        "product": "bi-fold", "width_mm": 457.2, "height_mm": 228.6,
        "vertical_folds": 1, "horizontal_folds": 0}


def test_a_width_alone_is_still_tiled():
    assert save("--board-mm", 400)["print"] == {"width_mm": 400, "tiled": True}
    assert measure("saved.ladders") == measure(THIRTY, "--board-mm", 400)
    assert measure("saved.ladders")[0] > 1


def test_a_file_with_senseless_settings_is_refused():
    text = board_text(version=2, print={"vertical_folds": 1})
    assert "a width and a height" in refusal("export", "-", "-o", "out.pdf", text=text, status=1)


def warnings(*words, **keywords):
    return run("export", *words, "-o", "out.svg", **keywords).stderr


@pytest.mark.parametrize("options", [[], ["--product", "quad-fold"], ["--product", "bi-fold"]])
def test_a_sound_board_gets_no_warning(options):
    assert warnings(board("garden"), *options) == ""


def test_coarse_pictures_are_named_with_their_resolution():
    flag = CASES / "images" / "flag.png"  # 48 by 32 pixels
    Path("table.csv").write_text(f"square,picture\n7,{flag.name}\n")
    Path(flag.name).write_bytes(flag.read_bytes())
    save("--background", flag, "--logo", flag, "--captions", "table.csv")
    said = warnings("saved.ladders", "--board-mm", "4x4in")
    assert "background picture has 8 dpi" in said
    assert re.search(r"logo has \d+ dpi", said) and re.search(r"square 7 has \d+ dpi", said)
    assert "logo" not in warnings("saved.ladders", "--board-mm", "20x20")

    save("--background", flag.with_suffix(".svg"))
    assert warnings("saved.ladders", "--board-mm", "4x4in") == ""


def test_small_type_is_named_until_the_board_is_large_enough():
    text = board_text(400, title="Long " * 40)
    said = warnings("-", "--board-mm", 100, text=text)
    assert "Type on squares 1 to 400" in said and "The title is in type of" in said
    assert warnings("-", "--board-mm", 800, text=text) == ""


def test_letters_that_no_font_has_are_named():
    unassigned = "\U000a0001"
    text = board_text(version=2, title=unassigned, answers={"5": unassigned},
                      captions={"3": f"a{unassigned}", "4": "Größe", "5": "Why?"})
    said = warnings("-", text=text)
    assert "letters of the title" in said and "letters on square 3." in said
    said = run("export", "-", "--questions", "-o", "out.pdf", text=text).stderr
    assert "letters on squares 3 and 5." in said


def test_words_that_cannot_leave_a_fold_are_named():
    assert "on a fold" in warnings(board("garden"), "--board-mm", "60x457", "--folds", "1x1")
    assert "on a fold" not in warnings(board("garden"), "--board-mm", "60x457")
