"""FILE in every form, convert and export."""

import json
import os
import re
import shutil
import struct
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

from program import CASES, ask, board, board_text, jumps_of, load, parse, refusal, run

GARDEN = board("garden")


def each_file(folder):
    return pytest.mark.parametrize("path", sorted((CASES / folder).iterdir()), ids=lambda p: p.name)


def converted(*words, **keywords):
    return parse(run("convert", *words, "-o", "-", **keywords).stdout)


def read_pdf(*tool):
    return subprocess.run(tool, check=True, capture_output=True, encoding="utf-8").stdout


@each_file("imports")
def test_every_form_gives_garden_and_says_what_it_was(path):
    result = run("convert", path, "-o", "out.ladders")
    saved = load("out.ladders")
    assert (saved["squares"], saved["brief"]) == (100, "free")
    assert jumps_of(saved) == jumps_of(load(GARDEN))
    assert result.stdout == "" and path.name in result.stderr


@each_file("imports-refused")
def test_refused_imports_name_the_place(path):
    message = refusal("analyse", path, status=1)
    assert re.search(r"\d", message.partition(f"ladderworks-cli: {path}: ")[2])


def test_zero_based():
    path = CASES / "imports-thirty" / "from-zero.txt"
    options = ["--zero-based", "--squares", 30]
    assert jumps_of(converted(path, *options)) == jumps_of(load(board("thirty")))
    assert ask("shortest", path, *options)["throws"] == 3
    notes = run("shortest", path).stderr
    assert "--zero-based" in notes and "--squares" in notes


@pytest.mark.parametrize("command", ["check", "shortest"])
def test_a_reading_that_is_only_a_guess_is_refused(command):
    refusal(command, "-", text="[-1,4,-1,1,-1,-1]", status=1)


SEEN = load(CASES / "imports-seen" / "expected.json")


@pytest.mark.parametrize("name", SEEN)
def test_what_was_seen_in_the_wild_is_right_or_says_why_not(name):
    path, expected = CASES / "imports-seen" / name, SEEN[name]
    if "refused" in expected:
        assert expected["refused"] in refusal("convert", path, "-o", "-", status=1)
    elif "doubtful" in expected:
        assert "only the squares where jumps start" in run("convert", path, "-o", "-").stderr
    else:
        saved = converted(path)
        assert saved["squares"] == expected["squares"]
        assert jumps_of(saved) == set(map(tuple, expected["jumps"]))
        assert saved.get("title") == expected.get("title", saved.get("title"))


def test_two_readings_are_named_and_one_can_be_chosen():
    text = "2 1\n3 22\n40 52\n51 41\n"
    message = refusal("analyse", "-", text=text, status=1)
    assert re.search(r"\n +--reading 1 +Each row is a jump: 2.→.1", message)
    assert re.search(r"\n +--reading 2 +The first numbers count", message)
    jumps = {(3, 22), (40, 52), (51, 41)}
    assert jumps_of(converted("-", "--reading", 1, text=text)) == jumps | {(2, 1)}
    assert jumps_of(converted("-", "--reading", 2, text=text)) == jumps


def test_squares_settles_sizes_that_disagree():
    text = "size: 30\nsquares: 36\n3 22\n"
    assert "--squares" in run("analyse", "-", text=text, status=1).stderr
    assert converted("-", "--squares", 36, text=text)["squares"] == 36


def test_case_picks_one_of_several_boards():
    text = "2\n1\n4 14\n1\n62 10\n1\n9 31\n1\n88 26\n"
    assert "--case" in run("shortest", "-", text=text).stderr
    assert jumps_of(converted("-", text=text)) == {(4, 14), (62, 10)}
    assert jumps_of(converted("-", "--case", 2, text=text)) == {(9, 31), (88, 26)}


def test_a_board_file_is_read_without_notes():
    assert run("analyse", "-", text=GARDEN.read_text()).stderr == ""


@pytest.mark.parametrize("keys, named", [
    ({"version": 3}, "newer"),
    ({"rules": {"finish": "wrap"}}, "bounce"),
    ({"rules": {"again": "doubles"}}, "dice"),
    ({"brief": "loose"}, "standard"),
])
def test_a_bad_value_in_a_file_is_a_refusal(keys, named):
    assert named in refusal("check", "-", text=board_text(**keys), status=1)


def test_an_unknown_key_is_a_warning():
    assert "flavour" in run("check", "-", text=board_text(flavour=1)).stderr


def test_a_name_may_begin_with_a_dash_or_not_be_utf8():
    odd = os.fsdecode(b"caf\xe9")
    shutil.copy(GARDEN, "--odd")
    shutil.copy(GARDEN, odd)
    boards = parse(run("compare", "--json", odd, "--", "--odd").stdout)["boards"]
    assert [entry["file"] for entry in boards] == ["caf\ufffd", "--odd"]


def test_options_are_saved_by_convert():
    saved = converted(GARDEN, "--brief", "free", "--squares", 120, "--columns", 12, "--dice", "2d4")
    assert (saved["brief"], saved["squares"], saved["columns"]) == ("free", 120, 12)
    assert saved["rules"]["dice"] == "2d4"


def test_csv_reads_back_and_warns_of_what_it_drops():
    assert "rules" in run("convert", board("thirty"), "-o", "OUT.CSV").stderr
    saved = converted("OUT.CSV")
    assert saved["squares"] == 30 and jumps_of(saved) == jumps_of(load(board("thirty")))


def test_format_takes_the_place_of_the_extension():
    result = ask("convert", GARDEN, "-o", "board.txt", "--format", "csv")
    assert result == {"file": "board.txt", "bytes": Path("board.txt").stat().st_size}
    assert run("convert", GARDEN, "-o", "-", "--format", "csv").stdout == \
        Path("board.txt").read_text(encoding="utf-8")


def test_an_import_never_overwrites_its_source():
    source = Path(shutil.copy(CASES / "imports" / "pairs.csv", "pairs.csv"))
    before = source.read_bytes()
    Path("link.ladders").symlink_to(source)
    for out in ("pairs.csv", "link.ladders"):
        assert "not overwritten" in refusal("convert", source, "-o", out, status=1)
    assert source.read_bytes() == before


def test_a_board_file_can_be_changed_in_place():
    shutil.copy(GARDEN, "a.ladders")
    run("convert", "a.ladders", "-o", "a.ladders", "--finish", "pass")
    assert load("a.ladders")["rules"]["finish"] == "pass"


@pytest.mark.parametrize("options, pages, size", [
    (["--paper", "a4"], 1, "A4"),
    (["--paper", "letter", "--cut-outs"], 2, "letter"),
    (["--paper", "a3", "--sheets", 4], 4, "A3"),
])
def test_pages_and_paper(options, pages, size):
    run("export", GARDEN, "-o", "out.pdf", *options)
    facts = read_pdf("pdfinfo", "out.pdf")
    assert re.search(rf"Pages: +{pages}\n", facts) and f"({size})" in facts


def test_an_exact_size_with_bleed_and_marks():
    def width(*options):
        run("export", GARDEN, "-o", "out.pdf", "--paper", "board", "--board-mm", 400, *options)
        points = re.search(r"Page size: +([\d.]+)", read_pdf("pdfinfo", "out.pdf"))[1]
        return float(points) / 72 * 25.4

    assert width() == pytest.approx(400, abs=0.1)
    assert width("--bleed-mm", 3) == pytest.approx(406, abs=0.1)
    assert width("--crop-marks") > 401


def test_the_report_has_the_figures():
    run("export", board("classic"), "-o", "out.pdf", "--report", "--players", 3)
    text = read_pdf("pdftotext", "out.pdf", "-")
    assert "39.2" in text and "3 players" in text


def test_svg_parses_and_follows_theme_and_title():
    drawings = {
        run("export", board("thirty"), "-o", "-", "--format", "svg", *options).stdout
        for options in ([], ["--theme", "line-art"], ["--no-title"])
    }
    assert len(drawings) == 3
    assert all(ElementTree.fromstring(svg).tag.endswith("svg") for svg in drawings)


@pytest.mark.parametrize("theme, family", [("painted", "Serif"), ("lesson", "Sans")])
def test_a_missing_font_is_named_and_an_installed_one_letters_everything(theme, family):
    for font, expected in ("No Such Family", family), ("Monospace", "Mono"):
        Path("own.ladders").write_text(json.dumps({
            "format": "ladderworks-board", "version": 2, "title": "Own", "squares": 9,
            "brief": "free", "snakes": [], "ladders": [], "theme": theme, "look": {"font": font},
        }))
        done = run("export", "own.ladders", "-o", "out.pdf", "--cut-outs")
        assert (f"“{font}” is not installed" in done.stderr) == (expected == family)
        used = read_pdf("pdffonts", "out.pdf").splitlines()[2:]
        assert used and all(expected in line for line in used)


@pytest.mark.parametrize("theme, version", [("line-art", 1), ("painted", 2), ("lesson", 2)])
def test_only_a_new_theme_needs_the_new_format(theme, version):
    Path("in.ladders").write_text(json.dumps({**load(GARDEN), "version": 2, "theme": theme}))
    run("convert", "in.ladders", "-o", "out.ladders")
    saved = load(Path("out.ladders"))
    assert (saved["theme"], saved["version"]) == (theme, version)


def test_png_has_the_chosen_width():
    assert ask("export", board("thirty"), "-o", "out.png", "--pixels", 320)["file"] == "out.png"
    assert struct.unpack(">4s12xI", Path("out.png").read_bytes()[:20]) == (b"\x89PNG", 320)


def test_a_failed_export_leaves_the_old_file():
    Path("out.pdf").write_text("old")
    refusal("export", GARDEN, "-o", "out.pdf", "--board-mm", "1e9", status=2)
    assert Path("out.pdf").read_text() == "old"
    assert "absent" in refusal("export", GARDEN, "-o", "absent/out.pdf", status=1)
