analysis_sources += files(
  'lw-aim.c',
  'lw-annealer.c',
  'lw-attempt.c',
  'lw-conduct.c',
  'lw-estimator.c',
  'lw-generator-request.c',
  'lw-generator.c',
  'lw-hints.c',
  'lw-mover.c',
  'lw-obstacles.c',
  'lw-placement.c',
  'lw-segment.c',
  'lw-suggest.c',
  'lw-tidiness.c',
  'lw-tolls.c',
  'lw-variety.c',
)

# For designing by hand.
analysis_sources += files(
  'lw-blemish.c',
  'lw-cover.c',
  'lw-crossings.c',
  'lw-tangle.c',
  'lw-untangle.c',
)
