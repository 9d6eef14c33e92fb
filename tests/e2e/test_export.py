"""Exporting and printing from the window."""

import json
import re
import subprocess

from driver import board_path, wait_for


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def page_sizes(pdf):
    """Each page's width and height in whole millimetres, as it is seen."""
    info = run("pdfinfo", "-l", "99", pdf)
    sizes = re.findall(r"size: +([\d.]+) x ([\d.]+)", info)
    turns = re.findall(r"rot: +(\d+)", info)
    return [tuple(round(float(side) * 25.4 / 72) for side in size[::-1 if int(turn) % 180 else 1])
            for size, turn in zip(sizes, turns)]


def choose_size(app, index):
    """The long list would open under the pointer, which then takes the selection from the keys."""
    app.point_at(app.find("Size", "label"))
    app.choose("Size", index)


def export(app, path):
    app.press("Export…")
    app.choose_file(path)
    wait_for(lambda: path.exists() and len(app.titles()) == 1, "the file, and the dialog to close")


def test_exports_a_board_on_two_sheets_and_then_the_report(launch, tmp_path):
    app = launch(board_path("thirty"))
    app.wait_for_window("Thirty")
    app.key("ctrl+e")
    app.wait_for_window("Export")
    on_one_sheet = float(app.see(r"A square is ([\d.]+) mm")[1])
    choose_size(app, 1)
    app.see("Page 1 of 2")
    assert float(app.see(r"A square is ([\d.]+) mm")[1]) > 1.3 * on_one_sheet
    app.press("Next Page")
    app.see("Page 2 of 2")
    export(app, tmp_path / "board.pdf")
    assert page_sizes(tmp_path / "board.pdf") == [(210, 297)] * 2

    app.key("ctrl+e")
    app.see("Page 1 of 2")
    app.choose("Contents", 1)
    pages = int(app.see("Page 1 of ([3-9])")[1])
    export(app, tmp_path / "report.pdf")
    assert len(page_sizes(tmp_path / "report.pdf")) == pages
    assert "Shortest route: 3 throws" in run("pdftotext", tmp_path / "report.pdf", "-")


def test_a_product_stays_with_the_board_as_one_step(launch, tmp_path):
    path = tmp_path / "thirty.ladders"
    path.write_bytes(board_path("thirty").read_bytes())
    app = launch(path)
    app.wait_for_window("Thirty")

    def save_and_read(version):
        app.key("ctrl+s")
        wait_for(lambda: json.loads(path.read_text())["version"] == version, "the board's saving")
        return json.loads(path.read_text())

    app.key("ctrl+e")
    app.wait_for_window("Export")
    app.click(app.find("Rules leaflet", "check box"))
    app.fill("Your own paragraph", "Mind <the> snakes.")
    choose_size(app, 9)
    app.see("457 × 457 mm")
    export(app, tmp_path / "box.pdf")
    assert page_sizes(tmp_path / "box.pdf")[0] == (464, 464)
    assert "Mind <the> snakes." in run("pdftotext", tmp_path / "box.pdf", "-")

    # A proof on one sheet changes nothing, and so is no step.
    app.key("ctrl+e")
    app.see("457 × 457 mm")
    choose_size(app, 0)
    export(app, tmp_path / "proof.pdf")
    saved = save_and_read(2)
    assert (saved["print"], saved["paragraph"]) == ({"product": "quad-fold"}, "Mind <the> snakes.")
    app.key("ctrl+z")
    assert not {"print", "paragraph"} & set(save_and_read(1))


def test_a_refused_or_failed_export_says_why(launch, tmp_path):
    app = launch(board_path("garden"))
    app.wait_for_window("Garden")
    app.key("ctrl+e")
    app.wait_for_window("Export")
    choose_size(app, 4)
    app.set_value("Width in mm", 4000)
    app.see(r"would take \d+ sheets")
    assert not app.is_enabled("Export…")
    app.set_value("Width in mm", 400)
    app.see("Page 1 of 6")

    (tmp_path / "dangling.pdf").symlink_to(tmp_path / "gone" / "board.pdf")
    app.press("Export…")
    app.replace_file(tmp_path / "dangling.pdf")
    app.see("Could Not Export")
    app.see("no such file or folder")
    app.key("Escape")

    app.wait_for_window("Export")
    export(app, tmp_path / "typed.png")
    assert (tmp_path / "typed.png").read_bytes().startswith(b"\x89PNG")


def test_prints_each_page_on_its_own_paper(launch, tmp_path):
    # With only this backend, the one printer on offer is Print to File.
    settings = tmp_path / "config" / "gtk-4.0" / "settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-print-backends=file\n")
    app = launch(board_path("garden"), HOME=str(tmp_path))
    app.wait_for_window("Garden")
    app.key("ctrl+p")
    app.wait_for_window("Print Preview")
    choose_size(app, 1)
    app.click(app.find("Rules, pieces and dice", "check box"))
    app.see("Page 1 of 3")
    app.press("Print…")
    app.wait_for_window("Print")
    app.key("Down", "space")
    app.press(re.compile("^_?Print( _?Print)?$"))
    wait_for(lambda: len(app.titles()) == 1, "the dialogs to close")
    pdf = wait_for(lambda: next(tmp_path.glob("*.pdf"), None), "the printed file")
    wait_for(lambda: pdf.read_bytes().endswith(b"%%EOF\n"), "all of it")
    assert page_sizes(pdf) == [(297, 210), (297, 210), (210, 297)]
    assert "How to play" in run("pdftotext", "-f", "3", pdf, "-")
