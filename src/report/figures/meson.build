report_sources += files(
  'lw-comparison-words.c',
  'lw-comparison.c',
  'lw-facts.c',
  'lw-figures-report.c',
  'lw-findings-report.c',
  'lw-players-report.c',
)
