"""Special squares and the goal: designing with them, and playing on them."""

import json
import os
import re
import subprocess

from driver import board_path, get_clipboard, wait_for, xdotool


def pick(app, square, item):
    """Right-clicks a square, and chooses from its menu."""
    app.point_at(app.square(square))
    xdotool("click", 3)
    app.press(item, "menu item")
    wait_for(lambda: not app.look(item, "menu item"), "the menu to close")


def open_example(launch, name):
    app = launch()
    app.activate("example", name.lower())
    app.wait_for_window(name)
    return app


def find_game(path):
    """Returns a seed whose first throws take player 1 to square 2 and on to 4."""
    for seed in range(1, 1000):
        command = [os.environ["LADDERWORKS_CLI"], "play", path, "--seed", str(seed), "--json"]
        moves = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["moves"]
        if [move["total"] for move in moves[:3]] == [2, 2, 1]:
            return seed
    raise AssertionError("no seed begins so")


def test_a_party_board_is_built_by_clicking_and_a_turn_is_missed(launch, tmp_path):
    path = tmp_path / "party.ladders"
    path.write_text(json.dumps({"format": "ladderworks-board", "version": 1, "squares": 20,
                                "brief": "free", "players": 2, "snakes": [], "ladders": []}))
    app = launch(path)
    app.click_squares(7, 14)
    pick(app, 2, "Throw Again")
    app.square(2, ", Throw again")
    pick(app, 4, "Miss a Turn")
    app.square(4, ", Miss a turn")
    assert not app.look(re.compile("^Choose the square"))
    pick(app, 18, "Go to a Square…")
    app.see("Choose the square that the piece goes to")
    app.click_squares(15)
    app.square(18, ", Go back 3")
    app.see("^4: Miss a turn$")
    app.see(r"^\+0\.\d turns$")

    app.key("ctrl+s")
    wait_for(lambda: "specials" in path.read_text(), "the saved file")
    assert json.loads(path.read_text())["specials"] == [
        {"square": 2, "effect": "again"}, {"square": 4, "effect": "miss"},
        {"square": 18, "effect": "go", "to": 15}]

    seed = find_game(path)
    app.activate("page", 1)
    app.expand("Seed")
    app.fill("Seed", seed)
    app.see(f"seed is {seed}")
    app.set_value("Speed", 4, "slider")
    # The button stays under the pointer, whatever the status says.
    app.point_at(app.find("Throw", "push button"))
    for status in "Player 1 throws again", "Player 2’s turn", "Player 1 sits out a turn":
        app.click_here()
        app.see(f"^{status}$")
    app.see(r"^2\. .*must miss 1 turn")
    app.find("Miss the Turn", "push button")
    app.click_here()
    app.see("^Player 2’s turn$")
    app.see("^Player 1 sits out a turn$")


def test_effects_are_changed_moved_refused_and_undone(launch):
    app = launch(board_path("thirty"))
    app.wait_for_window("Thirty")
    app.key("Right", "shift+F10")
    app.press("Miss 2 Turns", "menu item")
    app.square(2, ", Miss 2 turns")
    app.drag(2, 14)
    app.square(14, ", Miss 2 turns")
    app.drag(14, 17)
    app.see("Square 17 already holds the head of the snake")
    pick(app, 30, "Throw Again")
    app.see("“Throw again” on 30|square 30")

    pick(app, 14, "Go to a Square…")
    app.click_squares(10)
    app.square(14, ", Go back 4")
    app.drag(10, 16)
    app.square(14, ", Go forward 2")
    app.drag(14, 13)
    app.square(13, ", Go forward 3")
    app.press("Lock: “Go forward 3” on 13")
    pick(app, 13, "Remove")
    app.square(13, "$")
    app.key("ctrl+z")
    app.square(13, ", Go forward 3")

    pick(app, 13, "Edit Caption")
    app.see("Caption of square 13$")
    app.type("Run\n")
    app.square(13, ", Go forward 3: Run")


def test_effects_are_entered_in_a_dialog(launch):
    app = launch()
    app.press("Add Special Square")
    app.wait_for_window("Add Special Square")
    app.type("7\n")
    app.square(7, ", Miss a turn")
    app.see("Snakes 0 of 10")

    app.press("Edit What Is Selected")
    app.wait_for_window("Edit Special Square")
    app.choose("Effect", 4)
    app.fill("Goes to square", 101)
    app.see("off the board")
    app.fill("Goes to square", 0)
    app.press("OK")
    app.square(7, ", Back to Start")

    app.press("Generate…")
    app.see("^Special squares stay where they are.$")


def test_a_goal_is_set_with_the_size_and_names_what_it_displaces(launch):
    app = open_example(launch, "Party")
    app.key("ctrl+b")
    app.wait_for_window("Board")
    app.fill("Goal", 57)
    app.see("The goal cannot be square 57")
    app.key("Escape")

    app.activate("example", "leela")
    app.wait_for_window("Leela")
    app.see(r"Average 41\.6 throws")
    pick(app, 66, "Miss a Turn")
    app.key("ctrl+b")
    app.wait_for_window("Board")
    assert app.text_of("Goal") == "68"
    app.fill("Goal", 66)
    app.press("Apply")
    app.see(r"Remove 1 Special Square\?")
    app.press(re.compile("Remove and Apply"))
    app.wait_for_window("Leela (edited)")
    app.square(66, ", the goal")

    app.press("Board Array")
    app.press("Copy")
    wait_for(lambda: "The goal is square 66" in get_clipboard(), "the array")

    app.key("ctrl+r")
    app.wait_for_window("Rules")
    app.choose("A throw past the last square", 2)
    app.see("A throw past the last square cannot win")
    assert not app.is_enabled("Apply")
