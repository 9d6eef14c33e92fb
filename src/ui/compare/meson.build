ui_sources += files(
  'lw-compare-grid.c',
  'lw-compare-window.c',
  'lw-pin-loader.c',
  'lw-pins.c',
  'lw-thumbnail.c',
)
ui_templates += ['compare/lw-compare-window.ui']
