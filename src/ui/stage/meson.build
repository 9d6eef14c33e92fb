ui_sources += files(
  'lw-callout.c',
  'lw-caption-popover.c',
  'lw-grips.c',
  'lw-headline.c',
  'lw-marking.c',
  'lw-overlay-bar.c',
  'lw-prompt.c',
  'lw-square-menu.c',
  'lw-stage.c',
)

ui_templates += [
  'stage/lw-caption-popover.ui',
  'stage/lw-headline.ui',
  'stage/lw-overlay-bar.ui',
  'stage/lw-stage.ui',
]
