"""What a print shop and a class are handed, read back by poppler, qpdf and Pillow."""

import io
import json
import random
import re
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from program import GERMAN, ROOT, ask, board, board_text, refusal, run

THIRTY = board("thirty")
PARTY = ROOT / "data" / "examples" / "party.ladders"
MM_PER_POINT = 25.4 / 72
LONG = "A train leaves at 9:40 and arrives at 11:15. How long is the journey, in minutes? " * 6


def read(*command):
    return subprocess.run(list(map(str, command)), check=True, capture_output=True,
                          encoding="utf-8").stdout


def boxes_of(page):
    """Returns each box of a page of out.pdf, in millimetres."""
    listed = read("pdfinfo", "-box", "-f", page, "-l", page, "out.pdf")
    return {name: [float(edge) * MM_PER_POINT for edge in edges.split()]
            for name, edges in re.findall(r"(\w+)Box:(.*)", listed)}


def pages_of(*options, text=""):
    """Exports out.pdf, and returns the text of each page on one line."""
    run("export", *options, "-o", "out.pdf", text=text)
    pages = read("pdftotext", "-raw", "out.pdf", "-").split("\f")[:-1]
    return [" ".join(page.split()) for page in pages]


def test_a_pdf_says_where_to_cut_in_any_locale():
    run("export", THIRTY, "-o", "out.pdf", "--paper", "board", "--board-mm", 200, "--bleed-mm", 18,
        "--crop-marks", "--leaflet", env=GERMAN)
    read("qpdf", "--check", "out.pdf")
    boxes = boxes_of(1)
    top = boxes["Media"][3]
    assert boxes["Trim"] == pytest.approx([25, 25, 225, top - 25], abs=0.01)
    assert boxes["Bleed"] == pytest.approx([7, 7, 243, top - 7], abs=0.01)
    assert boxes_of(2)["Trim"] == pytest.approx([0, 0, 210, 297], abs=0.01)


def test_the_bleed_box_is_where_the_colour_ends():
    run("export", THIRTY, "-o", "out.pdf", "--paper", "a4", "--board-mm", 100, "--bleed-mm", 5)
    read("pdftoppm", "-r", 50.8, "-gray", "-singlefile", "out.pdf", "out")
    left, top, right, bottom = (edge / 2 for edge in ImageChops.invert(
        Image.open("out.pgm")).getbbox())
    assert boxes_of(1)["Bleed"] == pytest.approx([left, 297 - bottom, right, 297 - top], abs=0.6)


@pytest.mark.parametrize("size", [["--paper", "board", "--board-mm", 100], ["--sheets", 4]])
def test_each_image_is_held_once_however_often_it_is_shown(size):
    noise = Image.frombytes("RGB", (64, 48), random.Random(1).randbytes(64 * 48 * 3))
    noise.save("photo.jpg")
    noise.transpose(Image.Transpose.ROTATE_90).save("card.png")
    # The leaflet shows this larger than a small board does.
    Image.new("RGB", (2200, 600), "teal").save("logo.png")
    Path("cards.csv").write_text("square,question,picture\n4,What?,card.png\n9,Why?,card.png\n")
    run("convert", THIRTY, "--background", "photo.jpg", "--logo", "logo.png",
        "--captions", "cards.csv", "-o", "in.ladders")
    run("export", "in.ladders", *size, "--bleed-mm", 3, "--leaflet", "--questions", "-o", "out.pdf")

    rows = [row.split() for row in read("pdfimages", "-list", "out.pdf").splitlines()[2:]]
    objects = {row[10]: row[8] for row in rows}
    assert sorted(objects.values()) == ["image", "image", "jpeg"]
    assert all(len({row[0] for row in rows if row[10] == shown}) > 1 for shown in objects)
    assert Path("out.pdf").read_bytes().count(Path("photo.jpg").read_bytes()) == 1


def test_a_product_has_its_published_pixels_and_is_opaque():
    run("export", THIRTY, "--product", "square-10", "-o", "out.png")
    picture = Image.open("out.png")
    assert (picture.size, picture.mode) == ((3075, 3075), "RGB")
    assert picture.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    # It is painted in bands, and the frame runs through them all.
    assert len(picture.crop((0, 0, 1, 3075)).getcolors()) == 1
    assert picture.getpixel((0, 0)) != (255, 255, 255)


@pytest.mark.parametrize("options, width, dpi", [
    (["--dpi", 72], 283, 72),
    (["--pixels", 400], 400, 101.6),
])
def test_a_png_states_its_resolution_and_shows_what_the_pdf_does(options, width, dpi):
    run("export", THIRTY, "--board-mm", 100, *options, "-o", "out.png")
    run("export", THIRTY, "--board-mm", 100, "--paper", "board", "-o", "out.pdf")
    picture = Image.open("out.png")
    assert picture.width == width
    assert picture.info["dpi"] == pytest.approx((dpi, dpi), abs=0.02)
    assert picture.getpixel((0, 0))[3] == 0

    frame = picture.getpixel((width // 2, 0))
    rim = [pixel for pixel in picture.crop((0, 0, 5, 5)).getdata() if 60 < pixel[3] < 255]
    assert rim and all(pixel[:3] == pytest.approx(frame[:3], abs=4) for pixel in rim)

    printed = Image.open(io.BytesIO(subprocess.check_output(["pdftoppm", "-r", "200", "out.pdf"])))
    difference = ImageChops.difference(*(each.convert("RGB").resize((40, 40))
                                         for each in (picture, printed)))
    assert max(ImageStat.Stat(difference).mean) < 5


@pytest.mark.parametrize("theme", ["colourful", "calm"])
def test_the_many_tiles_of_a_pdf_are_those_of_a_png(theme):
    options = "-", "--theme", theme, "--board-mm", 254, "--paper", "board"
    run("export", *options, "--pixels", 1500, "-o", "out.png", text=board_text(441))
    run("export", *options, "-o", "out.pdf", text=board_text(441))
    printed = Image.open(io.BytesIO(subprocess.check_output(["pdftoppm", "-r", "150", "out.pdf"])))
    difference = ImageChops.difference(*(each.convert("RGB").crop((200, 200, 1300, 1300)).reduce(4)
                                         for each in (Image.open("out.png"), printed)))
    assert max(ImageStat.Stat(difference).mean) < 2.5


def test_too_fine_a_resolution_is_refused():
    assert "pixels wide" in refusal("export", THIRTY, "--board-mm", 900, "--dpi", 2400,
                                    "-o", "out.png", status=1)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_leaflet_is_one_page_with_the_true_minutes(paper):
    party = {**json.loads(PARTY.read_text()), "paragraph": "Made <b>for you & yours. " * 20}
    _, leaflet = pages_of("-", "--leaflet", "--paper", paper, text=json.dumps(party))
    minutes = ask("analyse", PARTY, "--players", 4)["players"]["minutes_mean"]
    for words in ("Party", "2 to 4 players", f"About {minutes:.0f} minutes for 4", "4 pieces",
                  "a board of 56 squares", "one die", "throw once more", "square 56 wins",
                  party["paragraph"].strip()):
        assert words in leaflet


@pytest.mark.parametrize("options", [["--leaflet", "--cut-outs"], ["--report"]])
def test_the_pages_of_line_art_have_no_coloured_type(options):
    run("export", THIRTY, "--theme", "line-art", *options, "-o", "out.pdf")
    pages = read("pdftohtml", "-xml", "-i", "-stdout", "-l", 1 if "--report" in options else 9,
                 "out.pdf")
    colours = set(re.findall(r'color="#(......)"', pages)) - {"11131c"}  # the pieces' own black
    assert "000000" in colours and all(colour == 3 * colour[:2] for colour in colours)


def test_a_game_that_may_never_end_promises_no_minutes():
    wall = board_text(30, [(square, 1) for square in range(20, 26)])
    _, leaflet = pages_of("-", "--leaflet", text=wall)
    assert "2 players" in leaflet and "minutes" not in leaflet


def test_every_question_is_whole_and_the_answers_are_apart():
    captions = {square: f"Is q{square} < 9?" for square in range(2, 100)}
    captions[7] = LONG.strip()
    lesson = board_text(100, version=2, captions=captions, answers={7: "Ninety-five", 99: "Never"})
    _, *questions, key = pages_of("-", "--questions", "--paper", "a4", text=lesson)
    listed = " ".join(questions)
    assert len(questions) > 1
    assert re.findall(r"(\d+) \? ", listed) == ["7"]
    assert f"7 ? {captions.pop(7)}" in listed
    assert re.findall(r"(\d+) (Is q\d+ < 9\?)", listed) == [
        (str(square), text) for square, text in captions.items()]
    assert "Ninety" not in listed
    assert "Answer key" in key and "7 Ninety-five" in key and "99 Never" in key


@pytest.mark.parametrize("question, from_right", [("What is it?", False), ("ما هذا؟", True)])
def test_the_questions_run_the_way_that_they_are_written(question, from_right):
    lesson = board_text(version=2, captions={17: question, 18: question, 29: question})
    assert len(pages_of("-", "--questions", text=lesson)) == 2
    words = read("pdftotext", "-f", 2, "-bbox", "out.pdf", "-")
    across = {word: float(x) for x, word in re.findall(r'xMin="([\d.]+)".*>(.*)</word', words)}
    assert (across["17"] > across["29"]) == from_right


@pytest.mark.parametrize("option", ["--leaflet", "--questions"])
def test_further_pages_need_a_pdf(option):
    assert "PDF" in refusal("export", THIRTY, option, "-o", "out.png", status=2)
