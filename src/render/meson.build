render_sources = []
subdir('art')
subdir('chart')
subdir('print')
subdir('web')

render_deps = [
  report_dep, cairo_dep, pangocairo_dep, pixbuf_dep, rsvg_dep, jpeg_dep, png_dep, qpdf_dep,
  gio_dep, jansson_dep,
]
render_dep = declare_dependency(
  link_with: static_library('render', render_sources, dependencies: render_deps),
  dependencies: render_deps,
)
