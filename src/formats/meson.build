formats_sources = files()
subdir('results')

formats_deps = [report_dep, gio_dep, jansson_dep]
formats_dep = declare_dependency(
  link_with: static_library('formats', formats_sources, dependencies: formats_deps),
  dependencies: formats_deps,
)
