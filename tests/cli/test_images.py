"""Images and looks in convert and export."""

import base64
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from program import CASES, board, board_text, load, refusal, run

GARDEN = board("garden")
DRESSED = CASES / "format-2" / "dressed.ladders"
IMAGES = CASES / "images"
MIB = 1024 * 1024


def image_of(saved, image_id):
    kind, data = saved["images"][image_id].split(";base64,")
    return kind, base64.b64decode(data, validate=True)


def padded(name, size):
    """Writes a photograph of that size: what follows its end is of no account."""
    Path(name).write_bytes((IMAGES / "flag.jpg").read_bytes().ljust(size, b"."))
    return name


def test_images_are_kept_as_given_once_and_last():
    photograph = IMAGES / "turned.jpg"
    run("convert", GARDEN, "--background", photograph, "--logo", photograph, "-o", "out.ladders")
    saved = load("out.ladders")
    assert saved["version"] == 2
    assert list(saved)[-1] == "images"
    assert [saved["look"]["background"]] == [saved["look"]["logo"]] == list(saved["images"])
    assert image_of(saved, saved["look"]["logo"]) == ("data:image/jpeg", photograph.read_bytes())


def test_a_look_is_taken_without_the_game_or_its_pictures():
    run("convert", GARDEN, "--look-from", DRESSED, "--logo", IMAGES / "flag.png", "--squares", 120,
        "-o", "out.ladders")
    saved, model = load("out.ladders"), load(DRESSED)
    assert saved["theme"] == model["theme"]
    assert saved["look"] == {**model["look"], "logo": saved["look"]["logo"]}
    assert image_of(saved, saved["look"]["logo"])[0] == "data:image/png"
    assert saved["snakes"] == load(GARDEN)["snakes"]
    assert "pictures" not in saved and len(saved["images"]) == 2

    run("convert", "out.ladders", "--look-from", GARDEN, "-o", "out.ladders")
    assert load("out.ladders")["version"] == 1


@pytest.mark.parametrize("option, contents, words", [
    ("--logo", b"GIF89a", "GIF format"),
    ("--background", (IMAGES / "flag.jpg").read_bytes()[:-9], "JPEG image is damaged"),
    ("--logo", b"<svg><g></svg>", "SVG image is damaged"),
    ("--look-from", b"from,to\n3,9\n", "not a board file"),
    ("--look-from", None, "no such file"),
])
def test_a_bad_file_is_named_and_nothing_is_written(option, contents, words):
    if contents is not None:
        Path("given").write_bytes(contents)
    message = refusal("convert", GARDEN, option, "given", "-o", "out.ladders", status=1)
    assert "“given”" in message and words in message
    assert not Path("out.ladders").exists()


def test_the_board_whose_look_is_taken_is_not_overwritten():
    shutil.copy(DRESSED, "model.ladders")
    os.symlink("model.ladders", "link.ladders")
    assert "--look-from" in refusal("convert", GARDEN, "--look-from", "model.ladders",
                                    "-o", "link.ladders", status=1)
    assert Path("model.ladders").read_bytes() == DRESSED.read_bytes()


def test_a_board_past_4_mib_is_read_from_a_file_or_a_pipe():
    run("convert", GARDEN, "--background", padded("large.jpg", 5 * MIB), "-o", "large.ladders")
    text = Path("large.ladders").read_text()
    assert run("convert", "-", "-o", "-", text=text).stdout == text


def test_a_board_past_64_mib_is_never_written():
    message = refusal("convert", GARDEN, "--background", padded("huge.jpg", 48 * MIB),
                      "-o", "out.ladders", status=1)
    assert "64.1 MiB" in message and "limit is 64 MiB" in message
    assert not Path("out.ladders").exists()


def test_csv_says_what_it_drops():
    warnings = run("convert", DRESSED, "-o", "out.csv").stderr
    assert all(word in warnings for word in ("answers", "pictures", "background", "bends"))


def test_damage_that_only_decoding_finds_is_kept_but_not_printed():
    text = board_text(version=2, pictures={"4": "a"}, images={"a": "data:,<svg><g></svg>"})
    run("convert", "-", "-o", "out.ladders", text=text)
    saved = load("out.ladders")
    assert image_of(saved, saved["pictures"]["4"])[1] == b"<svg><g></svg>"
    assert "picture on square 4" in refusal("export", "out.ladders", "-o", "out.pdf", status=1)


def test_a_pdf_of_several_sheets_holds_each_image_once():
    run("export", DRESSED, "--sheets", 4, "-o", "out.pdf")
    listed = subprocess.run(["pdfimages", "-list", "out.pdf"], check=True, capture_output=True,
                            encoding="utf-8").stdout.splitlines()[2:]
    # By encoding and object. The logo is an SVG, and so is not among them.
    held = {(row.split()[8], row.split()[10]) for row in listed}
    assert sorted(encoding for encoding, _ in held) == ["image", "jpeg"]
    assert Path("out.pdf").read_bytes().count((IMAGES / "turned.jpg").read_bytes()) == 1
