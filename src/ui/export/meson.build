ui_sources += files(
  'lw-export-dialog.c',
  'lw-export-form.c',
  'lw-page-preview.c',
  'lw-printer.c',
)
ui_templates += [
  'export/lw-export-dialog.ui',
  'export/lw-export-form.ui',
  'export/lw-page-preview.ui',
]
