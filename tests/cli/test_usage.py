"""Help, slips, and values past the limits."""

import pytest

from program import COMMANDS, board, board_text, refusal, run

GARDEN = board("garden")
GAMES = ["simulate", GARDEN, "--games"]
GENERATE = ["generate", "-o", "out.ladders"]
EXPORT = ["export", GARDEN, "-o"]


def test_version():
    assert run("--version").stdout.startswith("ladderworks-cli 1.")


def test_the_overview_lists_every_command():
    overview = run("--help").stdout
    assert all(f"\n  {command} " in overview for command in COMMANDS)
    assert run("-h").stdout == run("help").stdout == overview


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples_and_fits_a_terminal(command):
    shown = run(command, "--help").stdout
    assert f"Examples:\n  ladderworks-cli {command} " in shown and "--finish" in shown
    assert max(map(len, shown.splitlines())) < 80
    assert run("help", command).stdout == shown


@pytest.mark.parametrize("words, meant", [
    (["anlayse"], "analyse"),
    (["sim"], "simulate"),
    (["Check"], "check"),
    (["version"], "--version"),
    (["play", GARDEN, "--player", "2"], "--players"),
    (["play", GARDEN, "-players", "2"], "--players"),
    (["play", GARDEN, "--enter_on=6"], "--enter-on"),
    (["check", GARDEN, "--jsno"], "--json"),
])
def test_did_you_mean(words, meant):
    assert f"Did you mean “{meant}”?" in refusal(*words, status=2)


def test_no_guess_when_nothing_is_near():
    assert "Did you mean" not in refusal("x" * 200, status=2)


@pytest.mark.parametrize("words, named", [
    ([], "command"),
    ([GARDEN], "command"),
    (["check"], "FILE"),
    (["check", ""], "empty"),
    (["check", GARDEN, "more"], "more"),
    (["check", GARDEN, "--csv"], "--csv"),
    (["check", GARDEN, "--chain=false"], "--chain"),
    (["check", GARDEN, "--finish"], "--finish"),
    (["check", GARDEN, "--finish", "--json"], "--finish"),
    (["check", "absent", "--finish", "wrap"], "bounce"),
    (["check", GARDEN, "--brief", "loose"], "standard"),
    (["check", GARDEN, "--start", "2"], "--start"),
    (["check", GARDEN, "--dice", "5d6"], "--dice"),
    (["check", GARDEN, "--dice", "1d101"], "--dice"),
    (["check", GARDEN, "--again", "doubles"], "dice"),
    (["check", GARDEN, "--enter-on", "7"], "7"),
    (["check", GARDEN, "--enter-on", "6", "--start", "1"], "board"),
    (["check", GARDEN, "--squares", "1"], "10000"),
    (["check", GARDEN, "--squares", "10001"], "10000"),
    (["check", GARDEN, "--columns", "0"], "--columns"),
    (["check", GARDEN, "--case", "0"], "--case"),
    (["play", GARDEN, "--players", "0"], "8"),
    (["play", GARDEN, "--players", "9"], "8"),
    (["play", GARDEN, "--seed", "-1"], str(2**53 - 1)),
    (["play", GARDEN, "--seed", 2**53], str(2**53 - 1)),
    (["play", GARDEN, "--seed", "1", "--throws", "1"], "not both"),
    (["play", GARDEN, "--max-throws", 10**6 + 1], "1000000"),
    (["simulate", GARDEN], "--games"),
    ([*GAMES, "0"], str(10**12)),
    ([*GAMES, 10**12 + 1], str(10**12)),
    ([*GAMES, "9" * 30], str(10**12)),
    ([*GAMES, "1,000"], "--games"),
    ([*GAMES, "1", "--threads", "0"], "--threads"),
    ([*GAMES, "1", "--kernel", "fast"], "portable"),
    (["analyse", GARDEN, "--json", "--csv"], "not both"),
    (["compare", "-", "-"], "once"),
    (["generate", "--mean", "30"], "-o"),
    (GENERATE, "--mean"),
    ([*GENERATE, "--mean", "30", "--minutes", "5"], "not both"),
    *[([*GENERATE, "--mean", bad], "--mean") for bad in "0 -3 nan inf 3,5 0x20".split() + [""]],
    ([*GENERATE, "--mean", "30", "--tolerance", "-1"], "--tolerance"),
    ([*GENERATE, "--mean", "30", "--seconds", "0"], "--seconds"),
    (["convert", GARDEN, "-o", "out.xlsx"], ".ladders, .csv"),
    (["convert", GARDEN, "-o", "-", "--json"], "standard output"),
    ([*EXPORT, "out.gif"], ".pdf, .svg, .png"),
    ([*EXPORT, "out.png", "--report"], "PDF"),
    ([*EXPORT, "out.pdf", "--paper", "a9"], "letter"),
    ([*EXPORT, "out.pdf", "--sheets", "3"], "9"),
    ([*EXPORT, "out.pdf", "--sheets", "2", "--board-mm", "300"], "not both"),
    ([*EXPORT, "out.png", "--pixels", "1000000"], "--pixels"),
], ids=lambda value: " ".join(str(word).replace(str(GARDEN), "FILE") for word in value)
    if isinstance(value, list) else "")
def test_wrong_usage_names_its_cause(words, named, tmp_path):
    cause, pointer = refusal(*words, status=2).splitlines()
    assert named in cause and "--help" in pointer
    assert not list(tmp_path.iterdir())


def test_an_option_that_clashes_with_the_file_is_wrong_usage():
    refusal("check", "-", "--start", "1", text=board_text(rules={"enter_on": [6]}), status=2)


@pytest.mark.parametrize("text, limit", [
    (board_text(10001), "10000"),
    (board_text(10000, [(n, n + 1) for n in range(1, 2502)]), "2500"),
    (" " * (4 * 2**20 + 1), "4 MiB"),
], ids=["squares", "jumps", "bytes"])
def test_a_file_past_a_limit_is_refused(text, limit):
    assert limit in refusal("check", "-", text=text, status=1).replace(",", "")


def test_an_endless_stream_is_refused():
    assert "4 MiB" in refusal("check", "/dev/zero", status=1)


def test_deep_nesting_is_refused():
    refusal("check", "-", text="[" * 10**6, status=1)


def test_rules_with_too_many_states_are_refused_but_can_be_played():
    rules = ["--dice", "4d100", "--again", "doubles", "--third", "cancel"]
    assert "limit" in refusal("analyse", "-", *rules, text=board_text(10000), status=1)
    run("play", "-", *rules, "--max-throws", 5, text=board_text(10000))


def test_the_limits_themselves_are_allowed():
    text = board_text(10000, [(n, n + 1) for n in range(1, 5000, 2)])
    run("play", "-", "--players", 8, "--max-throws", 10**6, "--seed", 0, "--json", text=text)
    assert "1 throw" in run("shortest", "-", text=board_text(2)).stdout
