ui_sources += files(
  'lw-caption-notice.c',
  'lw-colour-row.c',
  'lw-font-chooser.c',
  'lw-image-well.c',
  'lw-look-panel.c',
  'lw-slot-marker.c',
  'lw-theme-chooser.c',
)
ui_templates += ['look/lw-look-panel.ui']
