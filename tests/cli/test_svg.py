"""The SVG of a board, as an XML parser reads it."""

import base64
import re
from xml.etree import ElementTree

import pytest

from program import CASES, GERMAN, ROOT, board, board_text, load, run

SVG = "{http://www.w3.org/2000/svg}"
INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
HREF = "{http://www.w3.org/1999/xlink}href"
LAYERS = ["background", "squares", "pictures", "ladders", "snakes", "lettering", "guides"]
IMAGES = CASES / "images"


def export(source, *options, **keywords):
    return run("export", source, "-o", "-", "--format", "svg", *options, **keywords).stdout


def read(source, *options, **keywords):
    """Returns the root, once every id is known to be unique and every link to lead to one."""
    text = export(source, *options, **keywords)
    root = ElementTree.fromstring(text)
    ids = [element.get("id") for element in root.iter() if element.get("id")]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([^")]+)', text)) <= set(ids)
    return root


def layer(root, name):
    return root.find(f"{SVG}g[@id='{name}']")


def texts(element):
    """Returns the elements of live text by their words, with a space between lines."""
    return {" ".join(text.itertext()): text for text in element.iter(f"{SVG}text")}


def data_uri(name, kind):
    return f"data:image/{kind};base64,{base64.b64encode((IMAGES / name).read_bytes()).decode()}"


def test_garden_is_small_with_its_layers_jumps_and_numbers_named():
    root, saved = read(board("garden")), load(board("garden"))
    assert len(export(board("garden")).encode()) < 400_000
    assert [(group.get("id"), group.get(f"{INKSCAPE}label"), group.get(f"{INKSCAPE}groupmode"))
            for group in root.findall(f"{SVG}g")] == [(id, id.title(), "layer") for id in LAYERS]
    for kind in "snake", "ladder":
        groups = layer(root, f"{kind}s")
        assert all(len(group) > 0 for group in groups)
        assert {group.get("id"): group.get(f"{INKSCAPE}label") for group in groups} == {
            f"{kind}-{jump['from']}-{jump['to']}":
            f"{kind.title()} from {jump['from']} to {jump['to']}" for jump in saved[f"{kind}s"]}
    assert set(texts(layer(root, "lettering"))) >= {"Garden", "Start", *map(str, range(1, 101))}
    assert len(layer(root, "guides")) == 0
    assert root.find(f".//{SVG}use") is None


def test_each_special_square_has_a_group():
    party = ROOT / "data" / "examples" / "party.ladders"
    groups = [group.get("id") for group in layer(read(party), "lettering").findall(f"{SVG}g")]
    assert len(groups) == len(load(party)["specials"]) > 0
    assert all(re.fullmatch(r"special-\d+", id) for id in groups)


def test_captions_are_live_text_in_any_script():
    captions = ['<b>&"]]>', "Five small ducks went swimming one day", "سلم 12!", "मोक्ष पट"]
    text = board_text(16, version=2, title="</title>&lt;", look={"font": "DejaVu Serif"},
                      captions=dict(zip("2345", captions)))
    root = read("-", text=text)
    found = texts(layer(root, "lettering"))
    assert set(found) >= {*captions, "</title>&lt;"}
    assert root.find(f"{SVG}title").text == "</title>&lt;"
    assert len(found[captions[1]]) > 0, "the lines of a caption are one text"
    assert [found[words].get("direction") for words in captions] == [None, None, "rtl", None]
    assert {text.get("font-family") for text in found.values()} == {"'DejaVu Serif', serif"}


def test_inkscape_is_told_each_line_and_how_far_apart_they_are():
    caption = "Five small ducks went swimming one day"
    root = read("-", text=board_text(16, version=2, captions={"2": caption}))
    text = texts(layer(root, "lettering"))[caption]
    role = "{http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd}role"
    assert text.text is None and {line.get(role) for line in text} == {"line"}
    step = float(text.get("style").removeprefix("line-height:")) * float(text.get("font-size"))
    assert float(text[1].get("y")) - float(text.get("y")) == pytest.approx(step, abs=2)


def test_outlines_need_no_font():
    live, outlined = (layer(read(board("thirty"), *options), "lettering")
                      for options in ([], ["--outlines"]))
    assert texts(outlined) == {}
    assert len(outlined.findall(f"{SVG}path")) >= len(live) > 30


@pytest.mark.parametrize("option", ["--crop-marks", "--guides"])
def test_marks_are_in_the_layer_of_guides(option):
    assert len(layer(read(board("thirty"), "--bleed-mm", 3, option), "guides")) > 0


def test_each_image_is_held_once_and_as_it_came():
    images = {"a": data_uri("flag.jpg", "jpeg"), "b": data_uri("flag.png", "png"),
              "c": data_uri("flag.svg", "svg+xml")}
    root = read("-", text=board_text(
        version=2, images=images, pictures=dict(zip("234567", "aabbcc")),
        look={"background": "a", "logo": "b"}))
    assert [image.get(HREF) for image in root.iter(f"{SVG}image")] == [images["a"], images["b"]]
    clones = layer(root, "pictures").findall(f"{SVG}g/{SVG}use")
    assert len(clones) == 7 and len({clone.get(HREF) for clone in clones}) == 3


def test_a_drawing_brings_its_shapes_and_nothing_that_runs():
    drawing = ("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2' onload='alert(1)'>"
               "<script>alert(2)</script><circle id='snakes' r='1' fill='red'/></svg>")
    root = read("-", text=board_text(version=2, images={"a": f"data:,{drawing}"},
                                     pictures={"2": "a"}))
    assert b"alert" not in ElementTree.tostring(root)
    assert layer(root, "pictures").find(f".//{SVG}defs//{SVG}path") is not None


def test_numbers_are_spelt_alike_in_any_locale():
    plain, german = (read(board("thirty"), env=env) for env in ({}, GERMAN))
    for name in "viewBox", "height", "stroke-width", "font-size", "fill-opacity":
        assert [each.get(name) for each in plain.iter()] == [
            each.get(name) for each in german.iter()]


def test_a_large_board_holds_what_repeats_once():
    jumps = [(square, square + (61 if square % 8 else -59)) for square in range(100, 800, 4)]
    root = read("-", "--board-mm", 1200, text=board_text(900, jumps))
    assert len(layer(root, "squares").findall(f"{SVG}use")) == 900
    assert len(layer(root, "squares").findall(f"{SVG}defs")) < 60
    # The budget of 30 MB for 2,500 jumps, which are three times as long.
    assert len(ElementTree.tostring(root)) < 5000 * len(jumps) + 400 * 900
