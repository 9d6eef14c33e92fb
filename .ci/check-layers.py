"""Fails if an include in src/ runs against the layers, if anything but ui/ sees GTK, or if
files call each other in a circle."""

import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCES = Path(__file__).resolve().parent.parent / "src"

# What each layer uses directly. It may also include whatever those layers use.
USES = {
    "core": {"glib"},
    "analysis": {"core"},
    "report": {"analysis"},
    "formats": {"report", "gio", "jansson", "libarchive"},
    "render": {"report", "cairo", "images", "qpdf", "gio", "jansson"},
    "model": {"formats"},
    "cli": {"formats", "render"},
    "ui": {"model", "render", "gtk"},
}

# How the headers of each library begin. Other system headers are the C library's.
LIBRARIES = {
    "gtk": ("gtk/", "gdk/", "gsk/", "graphene", "adwaita"),
    "cairo": ("cairo", "pango/"),
    "images": ("gdk-pixbuf/", "librsvg/", "png.h", "jpeglib.h", "jerror.h"),
    "qpdf": ("qpdf/",),
    "gio": ("gio/", "glib-object"),
    "jansson": ("jansson",),
    "libarchive": ("archive",),
    "glib": ("glib",),
}

# The stages of the importer. Each may include only those before it, and the files beside them all.
IMPORT = "formats/import/"
IMPORT_STAGES = ["sheets", "text", "outline", "readings", "captions"]

INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')
COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
DEFINITION = re.compile(r"^(lw_\w+) \(", re.MULTILINE)


def allowed_in(layer: str) -> set[str]:
    return {layer}.union(*map(allowed_in, USES.get(layer, ())))


def owner_of(header: str, quoted: bool) -> str | None:
    """Returns the layer or library of a header, or None for one that anybody may include."""
    if quoted and "/" in header:
        return header.split("/")[0]
    return next((name for name, starts in LIBRARIES.items() if header.startswith(starts)), None)


def stage_of(path: str) -> int:
    folder = path.removeprefix(IMPORT).split("/")[0]
    return IMPORT_STAGES.index(folder) if folder in IMPORT_STAGES else len(IMPORT_STAGES)


def find_faults(path: Path) -> Iterator[str]:
    layer = path.relative_to(SOURCES).parts[0]
    stage = stage_of(path.relative_to(SOURCES).as_posix())
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if not (match := INCLUDE.match(line)):
            continue
        header = match[2]
        owner = owner_of(header, match[1] == '"')
        place = f"{path.relative_to(SOURCES.parent)}:{number}"
        if owner is not None and owner not in allowed_in(layer):
            yield f"{place}: {layer}/ must not include {header}"
        elif header.endswith("-private.h") and owner not in (None, layer):
            yield f"{place}: {header} is private to {owner}/"
        elif header.startswith(IMPORT) and stage_of(header) > stage:
            yield f"{place}: {header} belongs to a later stage of the importer"


def find_circle(paths: list[Path]) -> Iterator[str]:
    texts = {str(path.relative_to(SOURCES)): COMMENT.sub("", path.read_text(encoding="utf-8"))
             for path in paths if path.suffix == ".c"}
    homes = {name: file for file, text in texts.items() for name in DEFINITION.findall(text)}
    uses = {file: {homes.get(name, file) for name in re.findall(r"\blw_\w+", text)} - {file}
            for file, text in texts.items()}
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        yield "These call each other in a circle: " + ", ".join(error.args[1])


def main() -> int:
    paths = sorted(SOURCES.rglob("*.[ch]"))
    faults = [fault for path in paths for fault in find_faults(path)] + [*find_circle(paths)]
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
