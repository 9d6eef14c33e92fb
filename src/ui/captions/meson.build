ui_sources += files(
  'lw-caption-cell.c',
  'lw-caption-grid.c',
  'lw-captions-window.c',
  'lw-card-field.c',
)
ui_templates += ['captions/lw-captions-window.ui']
