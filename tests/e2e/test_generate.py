"""The Generate dialog."""

import json
import re

from driver import board_path, wait_for, xdotool

KINDS = ["Throws", "Minutes", "Quickest", "Slowest"]
CARD = re.compile(r"^[\d.]+ (throws on average|minutes for \d players): Spread")


def jumps_of(board):
    return {(jump["from"], jump["to"]) for jump in board["snakes"] + board["ladders"]}


def click(app, name):
    wait_for(lambda: app.is_enabled(name), f"{name} to be enabled")
    app.click(app.find(name, "push button"))


def open_dialog(app):
    app.key("ctrl+g")
    app.wait_for_window("Generate a Board")


def choose_target(app, kind):
    app.click(app.find("Target", "combo box"))
    app.find(kind, "label")
    xdotool("key", "Home", *["Down"] * KINDS.index(kind), "Return")


def take_first_board(app):
    app.click(app.find(CARD, "push button"))
    wait_for(lambda: len(app.titles()) == 1, "the dialog to close")


def save(app, path):
    """Saves a board that differs from its file, and returns what was written."""
    before = path.read_text()
    app.key("ctrl+s")
    wait_for(lambda: path.read_text() != before, "the save")
    return json.loads(path.read_text())


def test_generates_around_locked_jumps_in_one_undo_step(launch, tmp_path):
    path = tmp_path / "garden.ladders"
    path.write_text(board_path("garden").read_text())
    garden = json.loads(path.read_text())
    app = launch(path)
    click(app, "Lock: Snake from 96 to 74")
    click(app, "Lock: Snake from 91 to 70")

    open_dialog(app)
    app.see("2 locked jumps stay")
    app.type("33\n")
    app.see("The target was reached")
    take_first_board(app)
    app.see(r"Average 3(3\.0|2\.9|3\.1) throws")

    generated = save(app, path)
    assert {(96, 74), (91, 70)} <= jumps_of(generated) != jumps_of(garden)
    assert len(jumps_of(generated)) == 20
    assert generated["title"] == "Garden"
    assert generated["target"]["value"] == 33

    app.key("ctrl+z")
    undone = save(app, path)
    assert jumps_of(undone) == jumps_of(garden)
    assert "target" not in undone


def test_refuses_cancels_misses_and_remembers_minutes(launch):
    app = launch()
    open_dialog(app)
    app.fill("Average throws", "0")
    app.see("A target must be above 0")
    assert not app.is_enabled("Generate")

    app.fill("Average throws", "5")
    app.fill("Seconds to search", 3600)
    click(app, "Generate")
    click(app, "Cancel Search")
    app.see("The search was cancelled")

    app.fill("Seconds to search", 1)
    click(app, "Generate")
    app.see("The target was not reached")

    app.fill("Seconds to search", 3600)
    choose_target(app, "Minutes")
    app.fill("Average minutes", "12.5")
    app.set_value("Players", 3)
    click(app, "Generate")
    app.see("The target was reached")
    take_first_board(app)

    open_dialog(app)
    minutes = app.find("Average minutes", "text").queryText()
    assert minutes.getText(0, minutes.characterCount) == "12.5"
    assert app.find("Players", "spin button").queryValue().currentValue == 3

    # Closing in mid-search changes nothing.
    choose_target(app, "Slowest")
    click(app, "Generate")
    app.key("Escape")
    wait_for(lambda: len(app.titles()) == 1, "the dialog to close")
