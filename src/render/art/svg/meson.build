render_sources += files(
  'lw-svg-images.c',
  'lw-svg-shapes.c',
  'lw-svg-text.c',
  'lw-svg.c',
)
