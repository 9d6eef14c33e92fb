"""convert --captions. The forms that a table can take are tested with its reader."""

from pathlib import Path

import pytest

from program import board, load, refusal, run

DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><circle r="1"/></svg>'


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_table_is_saved_with_the_board_and_its_flaws_are_named(encoding):
    Path("lesson").mkdir()
    Path("lesson/apple.svg").write_text(DRAWING)
    Path("lesson/broken.svg").write_text(DRAWING[:-4])
    Path("lesson/quiz.csv").write_text(
        "Feld;Frage;Antwort;Bild\r\n3;Rot, rund und süß?;Ein Apfel;apple.svg\r\n"
        "4;Wer?;;broken.svg\r\n31;Wo?;;\r\n", encoding=encoding)

    told = run("convert", board("thirty"), "--captions", "lesson/quiz.csv", "-o",
               "q.ladders").stderr

    saved = load("q.ladders")
    assert saved["captions"] == {"3": "Rot, rund und süß?", "4": "Wer?"}
    assert saved["answers"] == {"3": "Ein Apfel"}
    assert saved["pictures"] == {"3": next(iter(saved["images"]))}
    assert "Read 2 captions, 1 answer, 1 picture." in told
    assert "Row 3: Could not read “broken.svg”" in told
    assert "Row 4: The board has squares 1 to 30" in told


def test_a_useless_table_saves_nothing_and_no_table_is_overwritten():
    Path("quiz.csv").write_text("square,caption\n99,Far\n")
    words = "convert", board("thirty"), "--captions", "quiz.csv", "-o"

    assert "No captions could be read" in refusal(*words, "q.ladders", status=1)
    assert "is not overwritten" in refusal(*words, "quiz.csv", status=1)
    assert [path.name for path in Path().iterdir()] == ["quiz.csv"]
