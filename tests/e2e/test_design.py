"""Designing a board by clicks, keys and dialogs, within the restrictions."""

import json
import re

import pyatspi

from driver import board_path, set_clipboard, wait_for, xdotool


def jumps_in(path):
    board = json.loads(path.read_text())
    return {(jump["from"], jump["to"]) for jump in board["snakes"] + board["ladders"]}


def test_clicks_drags_and_keys_edit_the_board(launch, tmp_path):
    app = launch()
    app.see("The brief still needs 10 snakes and 10 ladders")

    # Lengths 9 and 31 are refused, and the first square stays chosen. 10 and 30 are allowed.
    app.click_squares(51, 42)
    app.see(r"A snake must go back 10 to 30 squares\. From 51 to 42 is 9\.")
    app.click_squares(41)
    app.see("Snakes 1 of 10")
    app.drag(4, 35)
    app.see(r"A ladder must go forward 10 to 30 squares\. From 4 to 35 is 31\.")
    app.drag(4, 34)
    app.see("Ladders 1 of 10")

    app.drag(25, 41)
    app.see("Square 41 already holds the tail of the snake from 51 to 41")
    app.key("Escape")
    app.drag(34, 27)
    app.square(27, ", top of a ladder from 4")

    # The cursor is on 34, where the last press was. Above it lie 47 and 54.
    app.key("Return", "Up", "Up", "Return")
    app.square(54, ", top of a ladder from 34")
    app.key("Delete")
    app.see("Ladders 1 of 10")
    app.key("ctrl+z")
    app.see("Ladders 2 of 10")
    app.key("ctrl+z", "ctrl+z", "ctrl+shift+z")
    app.square(54, "$")

    saved = tmp_path / "mine.ladders"
    app.key("ctrl+s")
    app.choose_file(saved)
    app.wait_for_window("Untitled board")
    assert jumps_in(saved) == {(51, 41), (4, 27)}
    app.key("ctrl+w")
    app.wait_for_exit()

    app = launch()
    app.key("ctrl+o")
    app.choose_file(saved)
    app.square(51, ", head of a snake to 41")
    app.square(4, ", foot of a ladder to 27")


def test_dialogs_refuse_as_numbers_are_typed(launch):
    app = launch()
    app.press("Add Ladder")
    app.wait_for_window("Add Ladder")
    app.type("95\n10\n")
    app.see("A ladder from 95 to 105 goes off the board")
    assert app.text_of("Foot on square") == "95"
    assert not app.look("Change the Brief…")
    app.fill("Foot on square", 40)
    app.fill("Or top on square", 52)
    wait_for(lambda: app.text_of("Squares to go forward") == "12", "the distance")
    app.press("OK")
    app.square(40, ", foot of a ladder to 52")

    app.press("Add Snake")
    app.wait_for_window("Add Snake")
    app.type("10\n10\n")
    app.see("A snake from 10 to 0 goes off the board")
    app.fill("Head on square", 62)
    app.see("Square 52 already holds the top of the ladder from 40 to 52")
    app.fill("Squares to go back", 5)
    app.see("From 62 to 57 is 5")

    app.press("Change the Brief…")
    app.wait_for_window("Board")
    app.fill("Shortest length", 5)
    app.press("Apply")
    app.wait_for_window("Add Snake")
    app.see("^Snake from 62 to 57$")
    app.press("OK")
    app.square(62, ", head of a snake to 57")

    app.key("ctrl+b")
    app.wait_for_window("Board")
    app.fill("Squares", 60)
    app.press("Apply")
    app.see("A snake from 62 to 57 goes off the board")
    app.press("Remove and Apply")
    app.see("Snakes 0 of 10")
    app.key("ctrl+z")
    app.square(62, ", head of a snake to 57")


def test_a_custom_board_is_entered_by_numbers(launch):
    app = launch()
    app.activate("new", "custom")
    app.wait_for_window("Custom Board")
    for snakes, ladders, refusal in (4, 5, "5 to 10 snakes, not 4"), (5, 11, "ladders, not 11"):
        app.fill("Snakes", snakes)
        app.fill("Ladders", ladders)
        app.see(refusal)
        assert not app.is_enabled("Create")
    app.fill("Ladders", 10)
    app.press("Create")
    app.see("The brief still needs 5 snakes and 10 ladders")

    app.key("ctrl+l")
    app.see("^Snake 1 of 5$")
    app.type("99\n10\n98\n20\n97\n")
    app.key("Escape")
    app.see("Snakes 2 of 5")
    app.key("ctrl+l")
    app.see("^Snake 3 of 5$")
    assert app.text_of("Head on square") == "97"

    app.key("alt+p")
    app.see("^Snake 2 of 5$")
    app.type("\n10\n")
    app.type("".join(f"{head}\n10\n" for head in (97, 96)) + "95-85\n")
    app.see("^Ladder 1 of 10$")
    app.type("".join(f"{foot}\n\n{foot + 30}\n" for foot in range(1, 11)))
    app.see("The brief is met")
    app.square(98, ", head of a snake to 88")
    app.square(95, ", head of a snake to 85")

    app.drag(70, 55)
    app.see("no room for another snake: the brief allows 5")


def test_figures_follow_a_drag_and_suggest_reaches_a_target(launch):
    app = launch(board_path("classic"))
    app.see(r"Average 39\.2 throws")
    app.drag(79, 81, release=False)
    app.see(r"Average (41\.9|42\.0) throws")
    app.key("Escape")
    xdotool("mouseup", 1)
    app.see(r"Average 39\.2 throws")

    app.click(app.find("Suggest", "push button"))
    tidy = app.find(re.compile("Keep the board tidy"), "check box")
    app.key("Tab", "Tab", "Tab", "space")
    wait_for(lambda: not tidy.getState().contains(pyatspi.STATE_CHECKED), "tidiness to be off")
    app.fill("Target", 35)
    app.press("Find")
    app.see("Nearest to: 35 throws")
    app.key("Tab", "Return")
    app.see(r"Average 35\.0 throws")


def test_captions_are_typed_and_pasted(launch):
    app = launch(board_path("thirty"))
    app.wait_for_window("Thirty")
    app.key("F2")
    app.see("Caption of square 1$")
    app.type("<b>&cat\tpet\n")
    app.see("Caption of square 2$")
    set_clipboard("साँप\r\n\r\n2 + 2\r\n")
    app.key("ctrl+v")
    app.see("Caption of square 5$")
    app.key("Escape")
    app.square(1, ".*: " + re.escape("<b>&cat"))
    app.square(2, ": साँप")
    app.square(4, ".*: " + re.escape("2 + 2"))
    app.key("ctrl+z")
    app.square(2, "$")

    app.key("F2")
    app.see("Caption of square 5$")
    app.type("wrong\tworse")
    wait_for(lambda: app.text_of("Answer of square 5") == "worse", "the answer")
    app.key("Escape")
    app.square(5, "(?!.*wrong)")
    app.key("F2")
    assert app.text_of("Caption of square 5") == app.text_of("Answer of square 5") == ""


def test_a_long_list_is_filled_as_it_scrolls(launch, tmp_path):
    path = tmp_path / "long.ladders"
    path.write_text(json.dumps({
        "format": "ladderworks-board", "version": 1, "squares": 1000, "brief": "free",
        "snakes": [], "ladders": [{"from": foot, "to": foot + 3} for foot in range(2, 990, 16)]}))
    app = launch(path)
    first = app.find("Ladder 2 → 5", "label")
    assert not app.look("Ladder 978 → 981", "label")
    app.find("Lock: Ladder from 978 to 981")

    app.point_at(first)
    wait_for(lambda: xdotool("click", "--repeat", 10, "--delay", 5, 5)
             or app.look("Ladder 978 → 981", "label"), "the last row")
