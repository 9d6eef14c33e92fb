"""compare: each board at its own table, its names, and the page and the CSV that it saves."""

import csv
import re
import subprocess
from pathlib import Path

import pytest

from program import ask, board, board_text, run


def write_editions(*editions):
    for name, keys in editions:
        Path(name).write_text(board_text(30, **keys))
    return [name for name, _ in editions]


def read_page(path):
    assert re.search(r"Pages: +1\n", subprocess.check_output(["pdfinfo", path], text=True))
    return " ".join(subprocess.check_output(["pdftotext", "-layout", path, "-"], text=True).split())


def test_each_board_keeps_its_own_pace():
    files = write_editions(("slow.ladders", {"players": 3, "seconds_per_throw": 20}),
                           ("fast.ladders", {"players": 3, "seconds_per_throw": 5}))

    def ratio(*options):
        slow, fast = ask("compare", *files, *options)["boards"]
        return slow["players"]["minutes_mean"] / fast["players"]["minutes_mean"]

    assert ratio("--players", "file") == pytest.approx(4)
    assert ratio("--players", 3) == ratio("--players", "file", "--seconds-per-throw", 7) == 1
    assert re.search(r"Seconds a throw +20 +5\n", run("compare", *files, "--players=file").stdout)

    run("compare", *files, "--players", "file", "-o", "both.pdf")
    assert "Longest game Quickest" in read_page("both.pdf")


def test_the_page_names_boards_by_title_or_else_by_file():
    files = write_editions(("a.ladders", {"title": "R&D <b>"}), ("v1.ladders", {"title": "Twin"}),
                           ("v2.ladders", {"title": "Twin", "rules": {"finish": "pass"}}),
                           ("plain.ladders", {"title": ""}))
    assert run("compare", *files, "-o", "all.pdf").stdout == ""
    page = read_page("all.pdf")
    assert "A · R&D <b> B · v1 C · v2 D · plain" in page
    assert "Rules of A, B, D: One die, exact finish. Rules of C:" in page
    assert "Times the lead changes hands" in page and "Spread" not in page


def test_the_most_boards_with_the_longest_words_stay_on_the_paper():
    rules = {"again": "highest", "third": "restart", "enter_on": [6], "chain": True}
    files = write_editions(*[
        (f"{n}.ladders", {"title": "Wordy " * 12 + f"no. {n}",
                          "rules": {**rules, "dice": f"1d{n}"}})
        for n in range(6, 14)])
    run("compare", *files, "-o", "all.pdf", "--paper", "letter", "--players", "file")
    page = read_page("all.pdf")
    assert "…" not in page
    assert "no. 13" in page and "Rules of H" in page and "At 10 seconds a throw." in page

    assert "up to 8" in run("compare", *files, files[0], "-o", "nine.pdf", status=2).stderr
    assert not Path("nine.pdf").exists()


def test_a_large_image_is_no_finer_on_the_page_than_a_printer_needs():
    run("export", board("thirty"), "-o", "photo.png", "--pixels", 1500)
    run("convert", board("garden"), "--background", "photo.png", "-o", "dressed.ladders")
    run("compare", "dressed.ladders", board("thirty"), "-o", "both.pdf")
    rows = subprocess.check_output(["pdfimages", "-list", "both.pdf"], text=True).splitlines()[2:]
    assert {row.split()[12] for row in rows} == {"300"}


def test_csv_is_saved_as_it_is_printed_under_the_names_given():
    words = ["compare", board("garden"), board("thirty"), "--names", "Family, Junior"]
    assert len(ask(*words, "-o", "both.csv")["boards"]) == 2
    assert Path("both.csv").read_text() == run(*words, "--csv").stdout
    assert next(csv.reader(Path("both.csv").open())) == ["Board", "Family", "Junior"]


@pytest.mark.parametrize("options, reason", [
    (["--names", "One"], "a different name for each"),
    (["--names", "One, One"], "a different name for each"),
    (["--names", "One, "], "a different name for each"),
    (["-o", "both.png"], ".pdf, .csv"),
    (["-o", "both.pdf", "--csv"], "--csv"),
    (["--paper", "a4"], "-o OUT"),
])
def test_wrong_usage(options, reason):
    assert reason in run("compare", board("garden"), board("thirty"), *options, status=2).stderr


def test_no_compared_board_is_replaced():
    Path("second.csv").write_text("3,22\n")
    told = run("compare", board("garden"), "second.csv", "-o", "./second.csv", status=1).stderr
    assert "not overwritten" in told
    assert Path("second.csv").read_text() == "3,22\n"
