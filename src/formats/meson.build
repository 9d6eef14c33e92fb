formats_sources = files(
  'lw-board-file-look.c',
  'lw-board-file-read.c',
  'lw-board-file-recognise.c',
  'lw-board-file-write.c',
  'lw-caption-table.c',
  'lw-csv.c',
  'lw-data-uri.c',
  'lw-decimal.c',
  'lw-encoding.c',
  'lw-file.c',
  'lw-jump-list.c',
  'lw-members.c',
  'lw-reading-source.c',
  'lw-reading.c',
  'lw-refusal.c',
)
subdir('import')
subdir('results')

formats_deps = [report_dep, gio_dep, jansson_dep, libarchive_dep]
formats_dep = declare_dependency(
  link_with: static_library('formats', formats_sources, dependencies: formats_deps),
  dependencies: formats_deps,
)
