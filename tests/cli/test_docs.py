"""The manual, the man pages and the completion keep up with the program."""

import re
import subprocess

import pytest

import transcripts
from program import BUILD, COMMANDS, ENVIRONMENT, ROOT, ask, board, run

MANUAL = ROOT / "docs" / "command-line.md"
MAN_PAGES = ROOT / "data" / "man"
COMPLETION = ROOT / "data" / "completion" / "ladderworks-cli.bash"
OPTION = re.compile(r"--[a-z][a-z-]*")


def options_in_help(*command):
    lines = re.findall(r"^  (?:-\w, )?--\S+", run(*command, "--help").stdout, re.MULTILINE)
    return set(OPTION.findall("\n".join(lines)))


def complete(*words):
    """Returns what bash would offer for the last of the words."""
    script = """source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                _ladderworks_cli "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[*]}" """
    result = subprocess.run(["bash", "-c", script, COMPLETION, "ladderworks-cli", *words],
                            env=ENVIRONMENT, check=True, capture_output=True, text=True)
    return set(result.stdout.split())


@pytest.mark.parametrize("page", transcripts.PAGES, ids=lambda page: page.name)
def test_transcripts_are_the_real_output(page):
    text = page.read_text(encoding="utf-8")
    assert transcripts.BLOCK.search(text)
    assert text == transcripts.refresh(text), "to update, run python3 tests/cli/transcripts.py"


def test_the_sample_runs_name_real_functions():
    named = set(re.findall(r"`(\w+)\(\)`", transcripts.PAGES[0].read_text(encoding="utf-8")))
    defined = re.findall(r"^(\w+) \(", (ROOT / "src/core/lw-validator.c").read_text(), re.MULTILINE)
    assert {"check_shared_square", "check_ladder_on_board", "check_snake_on_board"} <= named
    assert named <= set(defined)


def test_the_manual_has_exactly_the_options_that_exist():
    existing = options_in_help().union(*map(options_in_help, COMMANDS))
    assert set(OPTION.findall(MANUAL.read_text(encoding="utf-8"))) == existing


def keys_of(value):
    if isinstance(value, dict):
        return {key for key in value if not key.isdigit()}.union(*map(keys_of, value.values()))
    return set().union(*map(keys_of, value)) if isinstance(value, list) else set()


def test_the_manual_has_every_key():
    classic = board("classic")
    printed = keys_of([
        ask("check", board("walled"), status=1),
        ask("shortest", classic),
        ask("play", classic, "--dice", "2d6", "--capture"),
        ask("simulate", classic, "--games", 9),
        ask("compare", classic, board("walled")),
        ask("generate", "-o", "out.ladders", "--mean", 40, "--seconds", 100),
        ask("convert", classic, "-o", "out.csv"),
    ])
    quoted = " ".join(re.findall(r"`([\w.]+)`", MANUAL.read_text(encoding="utf-8")))
    assert printed <= set(re.split(r"[ .]", quoted))


@pytest.mark.parametrize("command", COMMANDS)
def test_the_man_page_has_each_option_under_its_command(command):
    page = (MAN_PAGES / "ladderworks-cli.1").read_text().replace("\\-", "-")
    own = re.search(rf"\.SS {command} .*?(?=\.S[SH] )", page, re.DOTALL)[0]
    shared = page[page.index(".SH OPTIONS"):page.index(".SH EXIT")]
    assert options_in_help(command) <= set(OPTION.findall(own + shared))


@pytest.mark.parametrize("path", ["man/ladderworks.1", "completion/ladderworks.bash"])
def test_the_options_of_the_window_are_covered(path):
    shown = subprocess.run([BUILD / "src" / "ui" / "ladderworks", "--help"], env=ENVIRONMENT,
                           check=True, capture_output=True, text=True).stdout
    text = (ROOT / "data" / path).read_text().replace("\\-", "-")
    assert set(OPTION.findall(shown)) == set(OPTION.findall(text))


@pytest.mark.parametrize("name", ["ladderworks.1", "ladderworks-cli.1"])
def test_man_pages_format_without_warnings(name):
    result = subprocess.run(["groff", "-man", "-Tutf8", "-ww", "-z", MAN_PAGES / name],
                            capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.parametrize("command", COMMANDS)
def test_completion_offers_each_option(command):
    assert complete(command, "--") == options_in_help(command)


@pytest.mark.parametrize("words, offered", [
    ([""], {*COMMANDS, "--help", "--version"}),
    (["co"], {"compare", "convert"}),
    (["play", "--finish", ""], {"exact", "bounce", "pass"}),
    (["play", "--finish", "=", "b"], {"bounce"}),
    (["generate", "--mean", ""], {"min", "max"}),
    (["play", "--seed", ""], set()),
    (["play", "--json", ""], set()),
])
def test_completion_of_commands_and_values(words, offered):
    assert complete(*words) == offered


def test_every_link_leads_somewhere():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
        for path, anchor in links:
            target = page.parent / path if path else page
            assert target.exists() and (not anchor or anchor in anchors(target)), (page, anchor)


def test_the_tour_names_functions_where_they_are():
    tour = (ROOT / "docs" / "tour.md").read_text(encoding="utf-8")
    links = re.findall(r"\[`(\w+)\(\)`\]\(\.\./([^)]+)\)", tour)
    assert len(links) >= 5 and len(links) == tour.count("()`")
    for name, path in links:
        assert re.search(rf"^{name} \(", (ROOT / path).read_text(encoding="utf-8"), re.M), name

    headers = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("src/core/*.h"))
    example = tour.split("```c")[1].split("```")[0]
    for name in re.findall(r"\b(?:lw_|Lw|LW_)\w+", example):
        assert re.search(rf"\b{name}\b", headers), name
