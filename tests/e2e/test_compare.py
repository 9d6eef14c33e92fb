"""The Compare window: pinning, adding files, and what can be done with the comparison."""

import csv
import re
import shutil
import subprocess

import pytest

from driver import board_path, get_clipboard, wait_for, xdotool

TITLE = "Compare Boards"


def open_compare(app):
    app.key("ctrl+k")
    app.wait_for_window(TITLE)


def close_compare(app):
    app.key("Escape")
    wait_for(lambda: TITLE not in app.titles(), "the window to close")


def add_file(app, path):
    app.press("Add Files…")
    app.choose_file(path)


def test_compares_two_designs(launch, tmp_path):
    app = launch(board_path("garden"))
    app.see("Average 40.0 throws")
    open_compare(app)
    app.see(r"^39\.98$")

    add_file(app, board_path("classic"))
    app.see(r"^39\.23$")
    app.see(r"^▴ 25\.22$")
    app.set_value("Players", 4)
    app.see("Whole table of 4 players")
    app.see(r"^▾ 19\.3$")

    app.press("Copy the Results as Text")
    wait_for(lambda: re.search(r"Average \(throws\) +39\.98 +39\.23", get_clipboard()), "the copy")

    saved = tmp_path / "both.csv"
    app.press("Save as CSV…")
    app.choose_file(saved)
    wait_for(saved.exists, "the file")
    rows = {row[0]: row[1:] for row in csv.reader(saved.read_text("utf-8-sig").splitlines())}
    assert rows["Board"] == ["Garden", "Classic"]
    means = [float(text) for text in rows["Average (throws)"]]
    assert means == pytest.approx([39.97716324175635, 39.22512230823496], rel=1e-12)

    app.press("Remove “Garden”")
    app.wait_until_gone(r"^39\.98$")
    app.see(r"^25\.22$")
    app.key("ctrl+z")
    app.see(r"^▴ 25\.22$")

    app.press("Open “Classic” for Editing")
    app.wait_for_window(re.compile("Classic"))
    app.see("Average 39.2 throws")


def test_pins_outlast_edits_and_the_window(launch):
    app = launch(board_path("garden"))
    app.see("Average 40.0 throws")
    open_compare(app)
    # The refusal is a toast, which a slow machine could miss.
    refusal = re.compile("here already, as “Garden”")
    pin = app.find("Pin Current", "push button")
    wait_for(lambda: app.click(pin) or app.look(refusal), "the refusal")
    close_compare(app)

    app.click_squares(96)
    app.key("Delete")
    app.wait_until_gone("Average 40.0 throws")
    open_compare(app)
    app.find("Garden (2)", "label")
    app.see(r"^39\.98$")
    close_compare(app)

    # Once there are two, a third is only offered.
    app.click_squares(91)
    app.key("Delete")
    open_compare(app)
    app.see("is not among these")
    assert not app.look("Garden (3)", "label")
    app.press("Add as It Is Now")
    app.find("Garden (3)", "label")
    app.wait_until_gone("is not among these")

    app.press("Open “Garden” for Editing")
    wait_for(lambda: len(app.titles()) == 3, "a second editor")
    app.see("Average 40.0 throws")


def test_refuses_a_bad_file_and_goes_with_the_last_editor(launch, tmp_path):
    broken = tmp_path / "broken.ladders"
    broken.write_text('{"format": "ladderworks-board", "version": 99}')
    app = launch()
    _, editor = app.top()
    open_compare(app)
    app.see("No Boards to Compare")
    assert not app.is_enabled("Copy the Results as Text")

    add_file(app, broken)
    app.see("broken.ladders")
    app.key("Escape")
    app.wait_for_window(TITLE)

    xdotool("windowfocus", "--sync", editor, "key", "ctrl+w")
    app.wait_for_exit()


def test_dropped_files_are_pinned_and_open_as_they_are_shown(launch, tmp_path):
    path = shutil.copyfile(board_path("classic"), tmp_path / "board.ladders")
    app = launch()
    open_compare(app)
    app.drop(path, board_path("garden"))
    app.see(r"^39\.23$")
    app.see(r"^39\.98$")

    shutil.copyfile(board_path("thirty"), path)
    app.press("Open “Classic” for Editing")
    app.wait_for_window("Classic (edited)")
    app.see("Average 39.2 throws")


def test_chooses_between_editions_over_a_restart(launch, tmp_path):
    path = shutil.copyfile(board_path("garden"), tmp_path / "garden.ladders")
    app = launch(path)
    app.see("Average 40.0 throws")
    app.click_squares(96)
    app.key("Delete")
    app.wait_until_gone("Average 40.0 throws")
    open_compare(app)
    app.press("Add as Last Saved")
    app.see(r"^39\.98$")
    app.wait_until_gone("has changed since it was saved")

    app.press("Rename “Garden”")
    app.fill("Name in the comparison", "Garden (saved)")
    app.see("Another board is called")
    app.fill("Name in the comparison", "Kind & <quick>")
    app.press("Rename")
    app.wait_for_window(TITLE)
    app.click(app.find("Each board’s own", "check box"))
    app.see("Playing time, one player")
    close_compare(app)
    app.key("ctrl+s")
    app.wait_for_window("Garden")
    app.key("ctrl+q")
    app.wait_for_exit()

    app = launch()
    open_compare(app)
    app.see("Playing time, one player")
    page = tmp_path / "editions.pdf"
    wait_for(lambda: app.is_enabled("Save as PDF…"), "the figures")
    app.press("Save as PDF…")
    app.choose_file(page)
    wait_for(page.exists, "the page")
    text = " ".join(subprocess.check_output(["pdftotext", page, "-"], text=True).split())
    assert "A · Garden (saved)" in text and "B · Kind & <quick>" in text
