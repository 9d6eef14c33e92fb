analysis_sources += files(
  'lw-curve.c',
  'lw-figures.c',
  'lw-findings.c',
  'lw-leap.c',
  'lw-moments.c',
  'lw-period.c',
  'lw-seats.c',
  'lw-solver.c',
  'lw-stepper.c',
  'lw-trace.c',
  'lw-traffic.c',
  'lw-what-if.c',
)
