"""What an exported web page holds. tests/web plays it."""

import base64
import io
import random
from pathlib import Path

import pytest
from PIL import Image

from program import ROOT, board_text, refusal, run


def export(text):
    return run("export", "-", "-o", "-", "--format", "html", text=text).stdout


@pytest.mark.parametrize("name", ["garden", "jungle", "party", "quiz"])
def test_an_example_is_small_enough_to_mail(name):
    page = export((ROOT / "data" / "examples" / f"{name}.ladders").read_text())
    assert page.startswith("<!DOCTYPE html>") and "{{" not in page.split("<script")[0]
    assert len(page.encode()) < 600_000


def test_a_photograph_goes_once_at_the_size_of_a_screen_and_without_its_place():
    photograph = Image.frombytes("RGB", (200, 150), random.Random(1).randbytes(90_000))
    exif = Image.Exif()
    exif[0x010e] = "12 Elm Street"
    exif[0x0112] = 6  # turned on its side
    file = io.BytesIO()
    photograph.resize((4000, 3000)).save(file, "JPEG", exif=exif)
    uri = "data:image/jpeg;base64," + base64.b64encode(file.getvalue()).decode()

    text = export(board_text(version=2, pictures={"3": "a", "9": "a"}, images={"a": uri}))
    (encoded,) = (part.split('"')[0] for part in text.split("data:image/jpeg;base64,")[1:])
    assert b"Elm" not in base64.b64decode(encoded)
    assert Image.open(io.BytesIO(base64.b64decode(encoded))).size == (675, 900)


@pytest.mark.parametrize("keys, limit", [
    (dict(squares=10000, rules={"dice": "2d20"}), "100000"),
    (dict(squares=400, rules={"dice": "2d12", "again": "doubles", "third": "cancel"}), "100000"),
    (dict(squares=2000, rules={"chain": True}, jumps=[(n, n + 1) for n in range(2, 1500)]),
     "400000"),
])
def test_a_table_that_is_too_large_is_refused_with_the_limit(keys, limit):
    message = refusal("export", "-", "-o", "x.html", text=board_text(**keys), status=1)
    assert "too large for a web page" in message and f"limit of {limit}" in message
    assert not Path("x.html").exists()
