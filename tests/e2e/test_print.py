"""Cancelling a printout or an export that is under way."""

import json
import re
import subprocess

import pyatspi

from driver import role_of, wait_for, walk


def open_large_board(launch, tmp_path, spacing):
    """Opens 10,000 squares with a jump every so many. Print to File is the only printer."""
    settings = tmp_path / "config" / "gtk-4.0" / "settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-print-backends=file\n")
    starts = range(400, 9600, spacing)
    snakes, ladders = starts[::2], starts[1::2]
    board = tmp_path / "large.ladders"
    board.write_text(json.dumps({
        "format": "ladderworks-board", "version": 1, "title": "Large", "squares": 10000,
        "brief": "free",
        "snakes": [{"from": square, "to": square - 299} for square in snakes],
        "ladders": [{"from": square, "to": square + 301} for square in ladders],
    }))
    app = launch(board, HOME=str(tmp_path))
    app.wait_for_window("Large")
    return app


def print_to_file(app, copies):
    app.press("Print…")
    app.wait_for_window("Print")
    app.key("Down", "space")
    button = re.compile("^_?Print( _?Print)?$")
    wait_for(lambda: app.is_enabled(button), "a printer")
    spin = pyatspi.findDescendant(app.top()[0], lambda node: role_of(node) == "spin button")
    spin.queryValue().currentValue = copies
    app.press(button)


def find_cancel(app):
    """Returns the button of GTK's progress box, which has no title, once that counts pages."""
    for window in app.root:
        nodes = list(walk(window)) if window is not None and window.name == "" else []
        if any(re.match(r"Printing \d", node.name) for node in nodes):
            return next((node for node in nodes if role_of(node) == "push button"
                         and "Cancel" in node.name), None)
    return None


def test_cancel_in_the_progress_box_prints_nothing_and_printing_still_works(launch, tmp_path):
    app = open_large_board(launch, tmp_path, spacing=1000)
    app.key("ctrl+p")
    app.wait_for_window("Print Preview")
    app.point_at(app.find("Size", "label"))  # off the place where its list opens
    app.choose("Size", 3)
    app.see("Page 1 of 9")
    print_to_file(app, copies=100)
    wait_for(lambda: find_cancel(app), "a page to be printed").queryAction().doAction(0)
    wait_for(lambda: app.titles() == ["Large", "Print Preview"] and not find_cancel(app),
             "the box to go")
    assert not list(tmp_path.glob("*.pdf"))

    print_to_file(app, copies=1)
    pdf = wait_for(lambda: next(tmp_path.glob("*.pdf"), None), "the printed file")
    wait_for(lambda: pdf.read_bytes().endswith(b"%%EOF\n"), "all of it")
    text = subprocess.run(["pdftotext", "-f", "9", pdf, "-"], capture_output=True, text=True).stdout
    assert "Sheet 9 of 9" in text


def test_an_export_shows_its_progress_and_cancel_leaves_no_file(launch, tmp_path):
    app = open_large_board(launch, tmp_path, spacing=10)
    app.key("ctrl+e")
    app.wait_for_window("Export")
    app.press("Export…")
    app.choose_file(tmp_path / "large.pdf")

    def is_under_way():
        bars = (node for node in walk(app.top()[0]) if role_of(node) == "progress bar")
        return any(0 < bar.queryValue().currentValue < 1 for bar in bars)

    wait_for(is_under_way, "progress")
    app.press("Cancel")
    app.wait_for_window("Large")
    # Quitting waits for every worker, so the file cannot come later.
    app.key("ctrl+q")
    app.wait_for_exit()
    assert not (tmp_path / "large.pdf").exists()
