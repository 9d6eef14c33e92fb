render_sources += files(
  'lw-picture.c',
  'lw-pixels-cache.c',
  'lw-pixels.c',
)
