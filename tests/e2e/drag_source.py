"""A window to drag from: `drag_source.py files PATH...`, `drag_source.py text TEXT`, or
`drag_source.py browser PNG`, which offers an address and the image's data as a browser does."""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, GLib, Gtk  # noqa: E402


def list_offers(kind, items):
    if kind == "text":
        return {"text/plain;charset=utf-8": items[0].encode()}
    if kind == "browser":
        return {"text/uri-list": b"data:,image\r\n", "image/png": Path(items[0]).read_bytes()}
    return {"text/uri-list": "".join(Path(item).as_uri() + "\r\n" for item in items).encode()}


def main(kind, *items):
    Gtk.init()
    source = Gtk.DragSource(content=Gdk.ContentProvider.new_union([
        Gdk.ContentProvider.new_for_bytes(mime_type, GLib.Bytes(contents))
        for mime_type, contents in list_offers(kind, items).items()]))
    source.connect("drag-begin", lambda *_: print("begun", flush=True))
    source.connect("drag-end", lambda *_: print("ended", flush=True))
    window = Gtk.Window(title="Drag source", decorated=False, default_width=80, default_height=80)
    window.add_controller(source)
    window.present()
    GLib.MainLoop().run()


if __name__ == "__main__":
    main(*sys.argv[1:])
