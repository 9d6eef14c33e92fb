ui_sources += files(
  'lw-board-cursor.c',
  'lw-board-layers.c',
  'lw-board-parts.c',
  'lw-board-picking.c',
  'lw-board-picture.c',
  'lw-board-pointer.c',
  'lw-board-view.c',
  'lw-board-viewport.c',
)
