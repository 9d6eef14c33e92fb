"""A game between people: names, a real die, cards, taking back, and the full screen."""

import json
import re

import pytest
from pyatspi import STATE_FOCUSED

from driver import wait_for, xdotool

QUIZ = {
    "format": "ladderworks-board", "version": 2, "title": "Quiz", "squares": 12, "brief": "free",
    "ladders": [{"from": 2, "to": 8}], "snakes": [],
    "captions": {"3": "Six & <seven>?"}, "answers": {"3": "Forty-two"},
}


@pytest.fixture
def quiz(tmp_path):
    path = tmp_path / "quiz.ladders"
    path.write_text(json.dumps({**QUIZ, "players": 2}))
    return path


def open_play(launch, path, **options):
    app = launch(path, **options)
    app.wait_for_window("Quiz")
    app.click(app.find("Play", "page tab"))
    app.wait_for_page(1)
    return app


def name_players(app, *names):
    """Types each name, or ticks Computer for None. Keys must go straight to the popover."""
    app.click(app.find("Names", "push button"))
    for seat, name in enumerate(names, 1):
        entry = app.find(f"Name of player {seat}", "text")
        wait_for(lambda: entry.getState().contains(STATE_FOCUSED), "the name to have the focus")
        xdotool("type", name or "")
        xdotool("key", "Tab", *["space"] * (name is None), "Tab")
    xdotool("key", "Escape")
    app.wait_until_gone("Name of player")


def test_a_class_plays_with_a_real_die_on_the_full_screen(launch, quiz):
    app = open_play(launch, quiz)
    name_players(app, "Owls", "Bees & <Co>")
    app.key("F11")
    app.find("Leave Full Screen")
    app.resize(800, 600)
    wait_for(lambda: app.size() == (800, 600), "the size of an old projector")
    assert not app.look("Save") and not app.look("Move log")

    app.key("3")
    app.see("^Owls landed on 3$")
    app.see("^Six & <seven>")
    assert not app.look("Forty-two")
    app.key("space")
    app.see("^Forty-two$")
    app.press("Send Back")
    app.see("^Owls threw 3:\nfrom Start to 3, is sent back to Start$")
    app.see("^Your turn, Bees & <Co>$")

    # A slip, then a throw that was typed wrongly.
    app.key("9")
    app.see("cannot give the throw “9”")
    app.key("1")
    app.see("^Bees & <Co> threw 1")
    app.key("ctrl+z")
    app.see("^Your turn, Bees & <Co>$")
    app.type("2\n14")
    app.see("^Bees & <Co> won!$")

    app.key("Escape")
    app.see(r"^2\.  Bees & <Co> threw 2: from Start to 2, up a ladder to 8$")
    app.see("^Bees & <Co> won after 4 throws in all")
    assert app.titles() == ["Quiz"]


def test_undo_takes_back_throws_and_leaves_the_design(launch, tmp_path):
    path = tmp_path / "long.ladders"
    path.write_text(json.dumps({**QUIZ, "squares": 100, "captions": {}, "answers": {}}))
    app = open_play(launch, path, animated=False)
    app.retype("Players", "4\n")
    app.see("^Player 1’s turn$")
    for throw in range(1, 8):
        if throw == 1:
            app.key("3")
        elif throw == 3:
            xdotool("keydown", "4", "sleep", 1, "keyup", "4")
        elif throw % 2:
            app.key("space")
        else:
            app.click(app.find("Throw the Dice"))
        app.see(rf"^{throw}\.  Player")

    app.key("ctrl+z")
    app.see("^Player 3’s turn$")
    app.key(*["ctrl+z"] * 10)
    app.see("^Player 1’s turn$")
    assert app.typed_in("Players") == "4"
    app.key(*["ctrl+shift+z"] * 7)
    app.see(r"^7\.  Player 3")

    # On Design the same key undoes the players, and the game waits to be gone back to.
    app.key("alt+1")
    app.wait_for_page(0)
    app.key("ctrl+z")
    app.wait_for_window("Quiz")
    app.key("alt+2")
    app.press("Go Back")
    app.see(r"^7\.  Player 3")
    assert app.typed_in("Players") == "4"


def test_the_computer_replies_and_nothing_ends_the_game_unasked(launch, quiz):
    app = open_play(launch, quiz, animated=False)
    name_players(app, "Ana", None)
    app.key("space")
    app.see(r"^1\.  Ana threw")
    app.key("ctrl+z", "1")
    app.see(r"^2\.  Computer 2 threw")

    app.press("Restart")
    app.see("The last game was not finished")
    app.key("ctrl+z")
    app.see(r"^2\.  Computer 2 threw")

    app.key("ctrl+w")
    app.see("The game is not finished")
    app.press(re.compile("End the Game"))
    app.wait_for_exit()

    app = open_play(launch, quiz)
    app.see("^Your turn, Ana$")


def test_a_page_is_exported_from_the_dialog(launch, quiz, tmp_path):
    app = launch(quiz)
    app.wait_for_window("Quiz")
    app.key("ctrl+e")
    app.wait_for_window("Export")
    app.choose("Format", 3)
    app.wait_until_gone("^Paper$")
    app.press("Export…")
    app.choose_file(tmp_path / "quiz.html")
    wait_for((tmp_path / "quiz.html").exists, "the page")
    assert "Forty-two" in (tmp_path / "quiz.html").read_text()
    app.wait_for_window("Quiz")
