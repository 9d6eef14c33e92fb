model_sources += files(
  'lw-draft-folder.c',
  'lw-draft-keeper.c',
  'lw-draft.c',
  'lw-load.c',
  'lw-origin.c',
  'lw-storage.c',
)
