"""The Generate dialog."""

import json
import re

from driver import board_path, wait_for

CARD = re.compile(r"^[\d.]+ (throws on average|minutes for \d players): ")


def jumps_of(board):
    return {(jump["from"], jump["to"]) for jump in board["snakes"] + board["ladders"]}


def click(app, name):
    wait_for(lambda: app.is_enabled(name), f"{name} to be enabled")
    app.click(app.find(name, "push button"))


def open_dialog(app):
    app.key("ctrl+g")
    app.wait_for_window("Generate a Board")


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
    app.fill("Seconds to search", 3600)
    app.fill("Average throws", 33)
    app.key("Return")
    app.see("The target was reached")
    take_first_board(app)
    app.see(r"Average 3(3\.0|2\.9|3\.1) throws")

    generated = save(app, path)
    assert {(96, 74), (91, 70)} <= jumps_of(generated) != jumps_of(garden)
    assert len(jumps_of(generated)) == 20
    assert generated["title"] == "Garden"
    assert generated["target"]["value"] == 33
    assert (generated["version"], generated.get("players", 1)) == (1, 1)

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
    app.fill("Average minutes", "12.5")
    assert app.typed_in("Average throws", "text") == ""
    app.set_value("Players", 3)
    click(app, "Generate")
    app.see("The target was reached")
    take_first_board(app)

    open_dialog(app)
    assert app.typed_in("Average minutes", "text") == "12.5"
    assert app.find("Players", "spin button").queryValue().currentValue == 3

    # Closing in mid-search changes nothing.
    app.click(app.find("More options", "list item"))
    app.choose("Length", 2)
    click(app, "Generate")
    app.key("Escape")
    wait_for(lambda: len(app.titles()) == 1, "the dialog to close")


def test_a_game_for_small_children_says_what_it_changes(launch, tmp_path):
    path = tmp_path / "garden.ladders"
    path.write_text(board_path("garden").read_text())
    garden = json.loads(path.read_text())
    app = launch(path)
    click(app, "Lock: Snake from 96 to 74")
    open_dialog(app)
    app.click(app.find("For small children"))
    app.see("Snake from 96 to 74 is locked, and does not fit on 40 squares")
    assert not app.is_enabled("Generate")
    app.set_value("Squares", 96)
    app.see("from 100 squares to 96")
    assert app.typed_in("Average minutes", "text") == "12"
    app.fill("Average minutes", 9)
    app.set_value("Squares", 120)
    app.see("from 100 squares to 120")
    assert app.typed_in("Average minutes", "text") == "9"
    app.key("Escape")
    app.wait_for_window(re.compile("^Garden"))
    app.key("ctrl+z")

    open_dialog(app)
    app.click(app.find("For small children"))
    app.see(r"from 100 squares to 40\. The rules become.* The brief \(100 squares.* is dropped")
    app.fill("Seconds to search", 3600)
    click(app, "Generate")
    app.see("The target was reached")
    assert "Worst fall about" in app.find(CARD, "push button").name
    take_first_board(app)

    made = save(app, path)
    target = made["target"]
    assert (made["squares"], made["brief"], target["feel"]) == (40, "free", "gentle")
    assert made["snakes"]
    for snake in made["snakes"]:
        assert snake["from"] - snake["to"] <= target["max_fall"] <= 10
        assert snake["from"] < target["safe_from"] <= 35

    open_dialog(app)
    assert app.typed_in("Longest fall", "text") == str(target["max_fall"])
    assert app.typed_in("Safe from square", "text") == str(target["safe_from"])
    app.key("Escape")
    app.wait_for_window("Garden")
    app.key("ctrl+z")
    undone = save(app, path)
    assert (undone["squares"], undone["brief"]) == (100, "standard")
    assert jumps_of(undone) == jumps_of(garden)
