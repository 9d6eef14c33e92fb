formats_sources += files(
  'lw-json-batch.c',
  'lw-json-figures.c',
  'lw-json-game.c',
  'lw-json-verdict.c',
  'lw-json.c',
)
