ui_sources += files(
  'lw-compare-actions.c',
  'lw-compare-grid.c',
  'lw-compare-window.c',
  'lw-rename-dialog.c',
)
ui_templates += ['compare/lw-compare-window.ui', 'compare/lw-rename-dialog.ui']
