"""check: every problem, under its code."""

import pytest

from program import CASES, ask, board, board_text, refusal, run

INVALID = sorted((CASES / "invalid").iterdir())


def codes(*words, **keywords):
    result = ask("check", *words, status=1, **keywords)
    assert result["valid"] is False
    return [problem["code"] for problem in result["problems"]]


def test_a_good_board_is_valid():
    assert ask("check", board("garden")) == {"valid": True, "problems": []}
    assert "No problems" in run("check", board("garden")).stdout


@pytest.mark.parametrize("path", INVALID, ids=lambda path: path.stem)
def test_each_invalid_case_is_reported_under_its_code(path):
    assert any(path.name.startswith(code) for code in codes(path))


@pytest.mark.parametrize("name", ["walled", "one-way-out"])
def test_unwinnable_boards(name):
    assert codes(board(name)) == ["unwinnable"]


def test_a_problem_has_code_squares_and_message():
    (problem,) = ask("check", board("classic"), "--dice", "2d6", status=1)["problems"]
    assert problem["squares"] == [99]
    shown = run("check", board("classic"), "--dice", "2d6", status=1).stdout
    assert f"[unwinnable] {problem['message']}" in shown


def test_problems_of_every_kind_are_listed_together():
    text = board_text(50, [(5, 60), (50, 40), (7, 20), (7, 25)], brief="standard")
    assert set(codes("-", text=text)) == {
        "off-board", "last-square", "duplicate-start", "size", "count", "length", "shared-square"}


def test_direction():
    assert codes("-", text=board_text(snakes=[{"from": 5, "to": 9}])) == ["direction"]


def test_a_circle_is_a_problem_only_while_chained():
    text = board_text(jumps=[(5, 9), (9, 5)])
    assert ask("check", "-", text=text)["valid"]
    assert codes("-", "--chain", text=text) == ["cycle"]


def test_a_snake_may_end_on_0_only_under_free_with_start_0():
    text = board_text(100, [(26, 0)])
    assert ask("check", "-", text=text)["valid"]
    assert codes("-", "--start", "1", text=text) == ["off-board"]
    assert "off-board" in codes("-", "--brief", "custom", text=text)


def test_the_problems_of_an_import_are_listed_too():
    assert codes(CASES / "imports-refused" / "upward-snake.csv") == ["direction"]


@pytest.mark.parametrize("words", [
    ["shortest"], ["play"], ["simulate", "--games", "1"], ["analyse"], ["compare", board("garden")],
    ["convert", "-o", "out.csv"], ["export", "-o", "out.svg"],
    ["generate", "-o", "out.ladders", "--mean", "30", "--keep"],
], ids=lambda words: words[0])
def test_other_commands_refuse_an_impossible_board(words, tmp_path):
    path = CASES / "invalid" / "off-board-ladder.ladders"
    assert path.name in refusal(*words, path, status=1)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("command", ["shortest", "play", "analyse"])
def test_other_commands_take_a_board_that_only_misses_its_brief(command):
    assert ask(command, CASES / "invalid" / "count.ladders")["throws"]
