"""Stopping an export, and what does not belong in its picture."""

import os
import pty
import re
import select
import signal
import subprocess
from pathlib import Path

import pytest

from program import TIMEOUT, board_text, run, start


def read_until_percent(screen, least):
    """Reads the terminal until the progress shown on it is at least this."""
    shown = b""
    while not any(int(percent) >= least for percent in re.findall(rb"(\d+)%", shown)):
        assert select.select([screen], [], [], TIMEOUT)[0]
        shown += os.read(screen, 1000)


# From 16% a PDF of one page is painted and cairo is writing it out; an SVG is at its jumps.
@pytest.mark.parametrize("name, options, percent", [
    ("out.pdf", [], 1),
    ("out.pdf", [], 16),
    ("out.pdf", ["--report"], 1),
    ("out.svg", ["--board-mm", 4000], 1),
    ("out.svg", ["--board-mm", 4000], 31),
    ("out.png", ["--pixels", 8000], 1),
])
def test_ctrl_c_leaves_the_old_file(name, options, percent):
    jumps = [(square, square + (301 if square % 8 else -299)) for square in range(400, 9600, 4)]
    Path("large.ladders").write_text(board_text(10000, jumps))
    Path(name).write_text("old")
    screen, terminal = pty.openpty()
    process = start("export", "large.ladders", "-o", name, *options, stderr=terminal)
    try:
        read_until_percent(screen, percent)
        process.send_signal(signal.SIGINT)
        assert process.wait(TIMEOUT) == 130
    finally:
        process.kill()
        os.close(screen)
        os.close(terminal)
    assert Path(name).read_bytes() == b"old"
    assert sorted(os.listdir()) == ["large.ladders", name]


def test_a_caption_beyond_the_board_is_not_in_the_picture():
    for name, keys in ("plain", {}), ("captioned", {"captions": {"31": "Gone"}}):
        run("export", "-", "-o", f"{name}.png", "--pixels", 300,
            text=board_text(30, [(17, 4), (3, 22)], **keys))
    assert Path("captioned.png").read_bytes() == Path("plain.png").read_bytes()


def test_names_the_captions_that_are_too_long_for_the_size(tmp_path):
    long = "A train leaves at 9:40 and arrives at 11:15. How long is the journey, in minutes?"
    board = board_text(100, version=2, captions={"7": long, "8": "Half of 90?", "66": long})

    def export(name, *options):
        result = run("export", "-", "-o", tmp_path / name, *options, text=board)
        words = subprocess.run(["pdftotext", "-raw", tmp_path / name, "-"], check=True,
                               capture_output=True, encoding="utf-8").stdout
        return result.stderr, words

    warning, words = export("small.pdf", "--paper", "a4")
    assert "squares 7 and 66 are too long" in warning
    assert "Half" in words and "train" not in words
    warning, words = export("large.pdf", "--paper", "board", "--board-mm", 457)
    assert warning == ""
    assert "Half" in words and words.count("train") == 2
