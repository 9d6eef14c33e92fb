"""Tidying a board by hand: moving and bending jumps, Untangle, and dragging on a zoomed board."""

import json

import pyatspi

from driver import board_path, wait_for, xdotool


def box_of(node):
    return node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)


def drag_artwork(app, start, end):
    """Presses a little off the middle of a square, where jumps pass, and goes on to another."""
    app.point_at(app.square(start))
    xdotool("mousemove_relative", 9, 9, "mousedown", 1)
    app.point_at(app.square(end))
    xdotool("mousemove_relative", 9, 9)


def test_jumps_are_moved_whole_and_untangled(launch, tmp_path):
    path = tmp_path / "mine.ladders"
    path.write_text(json.dumps({
        "format": "ladderworks-board", "version": 1, "squares": 100, "brief": "standard",
        "ladders": [{"from": 3, "to": 23}], "snakes": [{"from": 66, "to": 46}],
        "captions": {"3": "Help a friend"}}))
    app = launch(path)
    app.square(3, ".*Help a friend")
    assert not app.look("Untangle")

    # The ladder stands over 18.
    app.click_squares(3)
    drag_artwork(app, 18, 16)
    app.see("Preview, for one player")
    xdotool("mouseup", 1)
    app.square(5, ", foot of a ladder to 25.*Help a friend")
    drag_artwork(app, 16, 55)
    xdotool("mouseup", 1)
    app.see("Square 46 already holds the tail of the snake")
    drag_artwork(app, 16, 16)
    xdotool("mouseup", 1)
    app.click_squares(37)
    app.square(16, ", foot of a ladder to 37")
    app.key("ctrl+z", "Home", *["Right"] * 4, "ctrl+Return", "Right", "Up", "Up", "Up", "Return")
    app.square(35, ", foot of a ladder to 55.*Help a friend")

    app.see("^1 crossing$")
    app.press("Untangle")
    app.see(r"Removed 1 crossing in 1 move\.\nThe average is \d+\.\d\d throws")
    app.wait_until_gone("^Untangle$")
    app.key("ctrl+z")
    app.square(35, ", foot of a ladder to 55.*Help a friend")
    app.key("ctrl+z")
    app.square(5, ", foot of a ladder to 25")


def test_a_snake_is_bent_by_its_handle_and_by_keys(launch, tmp_path):
    def save_until(is_wanted):
        app.key("ctrl+s")
        wait_for(lambda: is_wanted(json.loads(path.read_text())["snakes"][0].get("bend", 0)),
                 "the bend to be saved")

    # With next to no bend, the handle is on square 55.
    path = tmp_path / "bent.ladders"
    path.write_text(json.dumps({
        "format": "ladderworks-board", "version": 2, "squares": 100, "brief": "free",
        "ladders": [], "snakes": [{"from": 86, "to": 26, "bend": 1}]}))
    app = launch(path)
    app.click(app.square(86, ", head of a snake"))
    drag_artwork(app, 55, 56)
    xdotool("mouseup", 1)
    save_until(lambda bend: 75 < bend < 125)
    app.key("ctrl+Right", "ctrl+Right")
    save_until(lambda bend: 25 < bend < 75)
    app.press("Reset Bend")
    app.wait_until_gone("^Reset Bend$")
    save_until(lambda bend: bend == 0)
    app.key("ctrl+z", "ctrl+z", "ctrl+z")
    save_until(lambda bend: bend == 1)


def test_a_drag_scrolls_the_board_and_the_list_follows_a_new_row(launch):
    app = launch(board_path("classic"))
    app.wait_for_window("Classic")
    app.point_at(app.square(10))
    xdotool("click", 3)
    app.press("Throw Again", "menu item")
    row = app.find("10: Throw again", "label")
    tools = app.find("Suggest", "push button")
    wait_for(lambda: 0 < box_of(row).y < box_of(tools).y - box_of(row).height, "the new row")

    app.key("Escape", *["ctrl+plus"] * 3, "Home", "Right")
    wait_for(lambda: app.is_in_sight(app.square(2)) and not app.is_in_sight(app.square(99)), "zoom")
    app.point_at(app.square(2))
    xdotool("mousedown", 1, "mousemove_relative", "--", 0, -20)
    xdotool("mousemove", "--window", app.top()[1], box_of(app.square(2)).x + 40, 60)
    wait_for(lambda: box_of(app.square(100)).y > 60, "the top row to come into view")
    app.point_at(app.square(99))
    xdotool("mouseup", 1)
    app.square(99, ", top of a ladder from 2")
