ui_sources += files(
  'lw-animator.c',
  'lw-card-view.c',
  'lw-celebration.c',
  'lw-dice-view.c',
  'lw-move-log.c',
  'lw-names-form.c',
  'lw-pawn-icon.c',
  'lw-play-panel.c',
  'lw-standings.c',
)

ui_templates += [
  'play/lw-card-view.ui',
  'play/lw-play-panel.ui',
]
