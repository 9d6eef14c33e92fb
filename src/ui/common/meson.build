ui_sources += files(
  'lw-alert.c',
  'lw-dialog.c',
  'lw-fields.c',
  'lw-file-chooser.c',
  'lw-image-loader.c',
  'lw-magnifier.c',
  'lw-result-saver.c',
  'lw-table-view.c',
  'lw-thumbnail.c',
  'lw-widgets.c',
)
