ui_sources += files(
  'lw-compare-grid.c',
  'lw-compare-window.c',
)
ui_templates += ['compare/lw-compare-window.ui']
