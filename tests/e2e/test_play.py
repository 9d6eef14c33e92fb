"""Watching games, running batches and reading the figures."""

import json
import os
import re
import subprocess

from driver import board_path, get_clipboard, wait_for


def ask_command_line(*arguments):
    command = [os.environ["LADDERWORKS_CLI"], *map(str, arguments), "--json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def test_a_seed_plays_the_same_game_as_the_command_line(launch):
    expected = ask_command_line("play", board_path("thirty"), "--seed", 11)
    app = launch(board_path("thirty"))
    app.wait_for_window("Thirty")
    app.key("alt+2")
    app.expand("Seed")
    app.fill("Seed", 11)
    app.see("seed is 11")

    app.click(app.find("Throw", "push button"))
    app.see(rf"^1\.  Threw {expected['moves'][0]['total']}:")
    app.set_value("Speed", 4, "slider")
    app.press("Play")
    app.see(f"Won in {expected['throws']} throws")

    app.set_value("Players", 3)
    app.see("Player 1’s turn")
    expected = ask_command_line("play", board_path("thirty"), "--seed", 11, "--players", 3)
    app.press("Skip to the End")
    app.see(f"Player {expected['winner']} won after {expected['throws']} throws")


def test_a_batch_is_run_read_replayed_and_cancelled(launch, tmp_path):
    app = launch(board_path("classic"))
    app.wait_for_window("Classic")
    app.key("alt+3")
    app.see("Shortest route: 7 throws")
    app.expand("Seed and speed")
    app.fill("Seed", 1)
    app.fill("Games", "1,000,000")
    app.click(app.find("Run", "push button"))
    app.see("Average of 1,000,000 games")
    assert abs(float(app.see(r"^([\d.]+) throws a game")[1]) - 39.2251) < 0.1

    app.press("Copy the Results as Text")
    wait_for(lambda: "39.23" in get_clipboard(), "the copied figures")
    app.press("Shortest Game")
    app.press("Skip to the End")
    app.see("Won in 7 throws")

    app.key("alt+3")
    app.fill("Games", "0")
    app.press("Run")
    app.see("“0” is not a whole number from 1")
    app.fill("Games", 10**12)
    app.press("Run")
    app.see("of 1,000,000,000,000 games, .* a second")
    app.press("Cancel")
    app.see(re.compile("stopped|partial", re.IGNORECASE))
    app.see(r"^39\.\d+ throws a game")


def test_rules_change_the_figures_and_can_be_undone(launch):
    app = launch(board_path("classic"))
    app.wait_for_window("Classic")
    app.key("alt+3")
    app.press("Run")
    app.see("Average of 10,000 games")

    app.key("ctrl+r")
    app.wait_for_window("Rules")
    app.choose("Throw again", 2)
    app.see("doubles needs two dice")
    app.choose("Dice", 1)
    app.press("Apply")
    app.see("Out of date")
    app.see("finish from 99")

    app.key("ctrl+z")
    app.see(r"Average 39\.2 throws")
    app.wait_until_gone("Out of date")
    app.set_value("Players", 4)
    app.see(r"^26\.0%$")
    app.choose("What to show on the board", 4)
    app.set_value("Throws so far", 12, "slider")
    app.see("Where the piece is after 12 throws")


def test_a_board_that_cannot_be_won_says_so(launch):
    app = launch(board_path("walled"))
    app.see("This board cannot always be won")
    app.key("alt+3")
    app.fill("Games", 10**6)
    app.press("Run")
    app.see("No game was finished")
    app.key("alt+2")
    app.press("Play")
    app.see("never be won|Nobody can win any more")
