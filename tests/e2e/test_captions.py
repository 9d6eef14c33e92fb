"""The table of captions."""

import csv
import json

from driver import set_clipboard, wait_for

DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><circle r="1"/></svg>'


def test_a_quiz_is_imported_edited_and_exported(launch, tmp_path):
    path = tmp_path / "quiz.ladders"
    path.write_text(json.dumps({"format": "ladderworks-board", "version": 1, "title": "Quiz",
                                "squares": 6, "brief": "free", "snakes": [], "ladders": []}))
    (tmp_path / "apple.svg").write_text(DRAWING)
    (tmp_path / "quiz.csv").write_text(
        "square,question,answer,picture\n1,Red, round and sweet?,Apple,apple.svg\n2,Who?,,gone.png")
    app = launch(path)
    app.wait_for_window("Quiz")
    set_clipboard("1. What is 3 + 4?\n2. And 20 - 5?")
    app.key("ctrl+v")
    app.wait_for_window("Captions")
    app.see("Read 2 captions")
    app.key("ctrl+w")
    app.wait_for_window("Quiz (edited)")
    app.key("ctrl+t")
    app.wait_for_window("Captions")

    app.key("ctrl+o")
    app.choose_file(tmp_path / "quiz.csv")
    app.see("Read 2 captions, 1 answer, 1 picture")
    app.see("Row 3: There is no picture “gone.png”")

    app.key("Down", "Tab")
    app.type("=me\nmistake")
    app.key("Escape")
    set_clipboard("4\tWhy, then?\tBecause\r\n5\tWhen?\tNow\r\n")
    app.key("ctrl+v")
    app.see("Read 2 captions, 2 answers")
    app.key("ctrl+z")
    app.wait_until_gone("Read 2 captions")
    app.key("ctrl+y", "ctrl+Down", "shift+Tab", "T")
    app.type("he end")

    app.key("ctrl+s")
    wait_for(lambda: "The end" in path.read_text(), "the board to be saved")
    saved = json.loads(path.read_text())
    assert saved["captions"] == {"1": "Red, round and sweet?", "2": "Who?", "4": "Why, then?",
                                 "5": "When?", "6": "The end"}
    assert saved["answers"] == {"1": "Apple", "2": "=me", "4": "Because", "5": "Now"}

    out = tmp_path / "out"
    out.mkdir()
    app.key("ctrl+e")
    app.choose_file(out / "table.csv")
    picture = wait_for(lambda: next(out.glob("*.svg"), None), "the picture")
    assert picture.read_text() == DRAWING
    assert list(csv.reader((out / "table.csv").open()))[1:3] == [
        ["1", "Red, round and sweet?", "Apple", picture.name], ["2", "Who?", "'=me", ""]]
