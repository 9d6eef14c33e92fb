analysis_sources += files(
  'lw-moments.c',
  'lw-solver.c',
  'lw-what-if.c',
)
