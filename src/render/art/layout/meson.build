render_sources += files(
  'lw-curve.c',
  'lw-layout-banner.c',
  'lw-layout-ends.c',
  'lw-layout-homes.c',
  'lw-layout-labels.c',
  'lw-layout-plan.c',
  'lw-layout-settle.c',
  'lw-layout-snake.c',
  'lw-layout.c',
  'lw-obstacles.c',
  'lw-paragraph.c',
)
