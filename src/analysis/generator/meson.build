analysis_sources += files(
  'lw-aim.c',
  'lw-annealer.c',
  'lw-attempt.c',
  'lw-estimator.c',
  'lw-generator-request.c',
  'lw-generator.c',
  'lw-hints.c',
  'lw-mover.c',
  'lw-placement.c',
  'lw-segment.c',
  'lw-suggest.c',
  'lw-tidiness.c',
)

# For designing by hand.
analysis_sources += files(
  'lw-blemish.c',
  'lw-cover.c',
  'lw-crossings.c',
  'lw-tangle.c',
  'lw-untangle.c',
)
