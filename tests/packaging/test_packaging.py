"""What `meson install` puts in place, and whether a desktop would accept it."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

APPLICATION_ID = "org.ladderworks.Ladderworks"
MIME_TYPE = "application/x-ladderworks-board"
SOURCE_ROOT = Path(__file__).parents[2]
BUILD_ROOT = Path(os.environ["LW_BUILD_ROOT"])

# The project has no licence, home page or named developer, and its metainfo does not make them up.
UNSTATED = {"metadata-license-missing", "url-homepage-missing", "developer-info-missing"}


def run(*command, check=True, cwd=None, **environment):
    result = subprocess.run(command, env={**os.environ, "LC_ALL": "C.UTF-8", **environment},
                            cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert not check or result.returncode == 0, result.stdout
    return result.stdout


def read_build_info(name):
    return json.loads((BUILD_ROOT / "meson-info" / f"intro-{name}.json").read_text())


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The installed folders, by the name of their meson option."""
    root = tmp_path_factory.mktemp("root")
    options = {option["name"]: option["value"] for option in read_build_info("buildoptions")}
    run("meson", "install", "-C", BUILD_ROOT, "--destdir", root)
    return {name: root / Path(options["prefix"], options[name]).relative_to("/")
            for name in ("bindir", "datadir", "mandir")}


@pytest.fixture
def desktop_file(installed):
    return installed["datadir"] / "applications" / f"{APPLICATION_ID}.desktop"


@pytest.fixture
def metainfo_file(installed):
    return installed["datadir"] / "metainfo" / f"{APPLICATION_ID}.metainfo.xml"


@pytest.mark.parametrize("folder, path", [
    ("bindir", "ladderworks"),
    ("bindir", "ladderworks-cli"),
    ("datadir", f"icons/hicolor/scalable/apps/{APPLICATION_ID}.svg"),
    ("datadir", f"icons/hicolor/symbolic/apps/{APPLICATION_ID}-symbolic.svg"),
    ("datadir", "bash-completion/completions/ladderworks-cli"),
    ("mandir", "man1/ladderworks.1"),
    ("mandir", "man1/ladderworks-cli.1"),
])
def test_file_is_installed(installed, folder, path):
    assert (installed[folder] / path).stat().st_size > 0


def test_desktop_file_is_valid_and_opens_boards(desktop_file):
    assert run("desktop-file-validate", desktop_file) == ""
    text = desktop_file.read_text()
    assert re.search(r'^Exec="/.*/ladderworks" %F$', text, re.MULTILINE)
    assert f"\nMimeType={MIME_TYPE};\n" in text
    assert f"\nIcon={APPLICATION_ID}\n" in text


def test_metainfo_is_valid_but_for_what_is_unstated(metainfo_file):
    report = run("appstreamcli", "validate", "--no-net", "--format=yaml", metainfo_file,
                 check=False)
    assert "Passed:" in report
    assert set(re.findall(r"^- tag: (\S+)\n +severity: (?:error|warning)", report, re.MULTILINE)) \
        <= UNSTATED, report


def test_metainfo_has_this_release(metainfo_file):
    newest = ElementTree.parse(metainfo_file).find("releases/release")
    assert newest.get("version") == read_build_info("projectinfo")["version"]


def test_schema_is_valid(installed):
    schemas = installed["datadir"] / "glib-2.0" / "schemas"
    assert (schemas / f"{APPLICATION_ID}.gschema.xml").exists()
    assert run("glib-compile-schemas", "--strict", "--dry-run", schemas) == ""


@pytest.mark.parametrize("name", ["garden.ladders", "garden"])
def test_desktop_knows_a_board_by_name_or_content(installed, tmp_path, name):
    share = installed["datadir"]
    shutil.copy(share / "ladderworks" / "examples" / "garden.ladders", tmp_path / name)
    folders = {"XDG_DATA_HOME": str(share), "XDG_DATA_DIRS": str(share)}
    assert run("update-mime-database", share / "mime", **folders) == ""
    assert MIME_TYPE in run("gio", "info", "--attributes=standard::content-type", tmp_path / name,
                            GIO_USE_VFS="local", **folders)


def test_installed_command_line_solves_an_installed_example(installed, tmp_path):
    board = installed["datadir"] / "ladderworks" / "examples" / "thirty.ladders"
    answer = run(installed["bindir"] / "ladderworks-cli", "shortest", "--json", board, cwd=tmp_path)
    assert json.loads(answer)["throws"] == 3


def test_flatpak_manifest_builds_this_tree(installed):
    folder = SOURCE_ROOT / "build-aux"
    manifest = json.loads((folder / f"{APPLICATION_ID}.json").read_text())
    assert manifest["id"] == APPLICATION_ID
    assert (installed["bindir"] / manifest["command"]).exists()
    assert (folder / manifest["modules"][-1]["sources"][0]["path"]).samefile(SOURCE_ROOT)
