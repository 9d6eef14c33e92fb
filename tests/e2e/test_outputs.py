"""What the window writes goes under the name that was chosen, and replaces no board in use."""

import json
import os
import re
import resource
import shutil

import pytest

from driver import board_path, wait_for

MARK = b"\xef\xbb\xbf"


@pytest.fixture
def board(tmp_path):
    return shutil.copyfile(board_path("thirty"), tmp_path / "board.ladders")


def is_whole(board):
    return board.read_bytes() == board_path("thirty").read_bytes()


def save_figures(app):
    """Takes the first item of Save Results, which is the exact figures as CSV."""
    app.key("alt+3")
    app.see("Shortest route")
    app.click(app.find("Save Results", "push button"))
    app.find(re.compile("^Exact Figures as CSV"))
    app.key("Return")


def test_export_and_results_spare_the_open_board(launch, tmp_path, board):
    (tmp_path / "link.pdf").symlink_to(board)
    (tmp_path / "link.csv").symlink_to(board)
    app = launch(board)
    app.wait_for_window("Thirty")
    app.key("ctrl+e")
    app.press("Export…")
    app.replace_file(board)
    app.see("“board.ladders” is the name of another kind of file")
    app.press("Change the Name…")
    app.replace_file(tmp_path / "link.pdf")
    app.see("“board.ladders”, which is open in a window")
    app.key("Escape")
    app.wait_for_window("Export")
    app.key("Escape")
    app.wait_for_window("Thirty")

    save_figures(app)
    app.replace_file(tmp_path / "link.csv")
    app.see("“board.ladders”, which is open in a window")
    assert is_whole(board)


def test_save_as_spares_the_board_of_another_window(launch, board):
    app = launch(board)
    app.wait_for_window("Thirty")
    app.activate("example", "garden")
    app.wait_for_window("Garden")
    app.key("ctrl+shift+s")
    app.replace_file(board)
    app.see("“board.ladders”, which is open in a window")
    assert is_whole(board)


def test_print_to_file_spares_the_open_board(launch, tmp_path, board):
    settings = tmp_path / "config" / "gtk-4.0" / "settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-print-backends=file\n")
    (tmp_path / "output.pdf").symlink_to(board)
    app = launch(board, HOME=str(tmp_path))
    app.wait_for_window("Thirty")
    app.key("ctrl+p")
    app.press("Print…")
    app.wait_for_window("Print")
    app.key("Down", "space")
    app.press(re.compile("^_?Print( _?Print)?$"))
    app.press(re.compile("Replace"))
    app.see("“board.ladders”, which is open in a window")
    assert is_whole(board)


def test_the_name_says_what_a_result_is(launch, tmp_path, board):
    app = launch(board)
    app.wait_for_window("Thirty")
    save_figures(app)
    app.choose_file(tmp_path / "typed.JSON")
    wait_for((tmp_path / "typed.JSON").exists, "the file")
    assert json.loads((tmp_path / "typed.JSON").read_bytes())["squares"]

    app.key("ctrl+k")
    app.press("Save as CSV…")
    app.choose_file(tmp_path / "x.png")
    app.see("“x.png” is the name of another kind of file")
    app.press("Change the Name…")
    app.wait_for_window("Save with “.csv” at the End?")
    wait_for(lambda: (tmp_path / "x.csv").exists() or app.key("Return"), "the file")
    assert not (tmp_path / "x.png").exists()
    assert (tmp_path / "x.csv").read_bytes().startswith(b"Board,Thirty")


def test_no_name_is_changed_after_the_chooser_has_closed(launch, tmp_path):
    app = launch()
    app.key("ctrl+s")
    app.choose_file(tmp_path / "bare")
    app.wait_for_window("Save with “.ladders” at the End?")
    assert not list(tmp_path.glob("bare*"))
    app.choose_file(tmp_path / "bare")
    app.find("bare", "label")
    assert [path.name for path in tmp_path.glob("bare*")] == ["bare"]


def test_csv_beyond_ascii_has_a_byte_order_mark(launch, tmp_path, board):
    board.write_text(json.dumps({**json.loads(board.read_text()), "title": "Würfe"}))
    app = launch(board)
    app.wait_for_window("Würfe")
    app.key("ctrl+k")
    app.press("Save as CSV…")
    app.choose_file(tmp_path / "x.csv")
    wait_for((tmp_path / "x.csv").exists, "the file")
    assert (tmp_path / "x.csv").read_bytes().startswith(MARK + "Board,Würfe".encode())


def test_a_limit_on_file_size_is_reported_and_loses_nothing(launch, tmp_path, board):
    app = launch(board, GSETTINGS_BACKEND="memory")
    app.wait_for_window("Thirty")
    app.drag(2, 12)
    draft = wait_for(lambda: next(tmp_path.rglob("draft.ladders"), None), "a draft")
    drafted = draft.read_bytes()

    resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (len(drafted), len(drafted)))
    app.drag(7, 13)
    app.see("cannot be recovered after a crash.*too large")
    app.key("ctrl+s")
    app.see("Could not save “board.ladders”.*too large")
    app.press("Close")
    app.wait_for_window("Thirty (edited)")
    assert is_whole(board)
    assert draft.read_bytes() == drafted
    assert not list(tmp_path.rglob(".ladderworks-*"))


def test_a_slow_save_outlasts_its_board(launch, tmp_path):
    pipe = tmp_path / "slow.ladders"
    os.mkfifo(pipe)
    app = launch()
    app.key("ctrl+s")
    app.replace_file(pipe)
    app.wait_for_window("Untitled board")
    app.activate("example", "garden")
    app.wait_for_window("Garden")
    assert json.loads(pipe.read_bytes())["snakes"] == []
    app.key("ctrl+q")
    app.wait_for_exit()
