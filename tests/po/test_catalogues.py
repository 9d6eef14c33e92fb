"""The translations keep up with the sources."""

import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PO = ROOT / "po"
LISTED = (PO / "POTFILES").read_text().split()
MARKED = re.compile(r'\b(_|N_|C_|NC_|ngettext) ?\(\s*"|translatable="yes"')


def run(*command):
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_potfiles_lists_every_file_with_marked_text():
    sources = [path for path in (ROOT / "src").rglob("*") if path.suffix in (".c", ".h", ".ui")]
    marked = [path for path in sources if MARKED.search(path.read_text())]
    marked += (ROOT / "data").glob("*.in")
    assert sorted(LISTED) == sorted(str(path.relative_to(ROOT)) for path in marked)


def test_the_template_has_every_message(tmp_path):
    fresh = tmp_path / "fresh.pot"
    keywords = [f"--keyword={keyword}" for keyword in ("_", "N_", "C_:1c,2", "NC_:1c,2")]
    sources = [name for name in LISTED if name.startswith("src/")]
    run("xgettext", "--from-code=UTF-8", *keywords, "-o", fresh, *sources)
    run("msgcmp", "--use-untranslated", "--use-fuzzy", PO / "ladderworks.pot", fresh)


@pytest.mark.parametrize("language", (PO / "LINGUAS").read_text().split())
def test_a_catalogue_is_complete_and_well_formed(language):
    catalogue = PO / f"{language}.po"
    run("msgcmp", catalogue, PO / "ladderworks.pot")
    run("msgfmt", "--check", "-o", "/dev/null", catalogue)
