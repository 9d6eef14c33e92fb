render_sources += files(
  'lw-picture.c',
  'lw-pixels-cache.c',
  'lw-pixels-raster.c',
  'lw-pixels.c',
)
