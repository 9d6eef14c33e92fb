model_sources = files(
  'lw-card-edits.c',
  'lw-carry.c',
  'lw-document.c',
  'lw-editor.c',
  'lw-gesture.c',
  'lw-job.c',
  'lw-live-figures.c',
  'lw-live-hints.c',
  'lw-overlay.c',
  'lw-pin-loader.c',
  'lw-pin-store.c',
  'lw-pins.c',
  'lw-playback.c',
  'lw-record.c',
  'lw-runner.c',
  'lw-shelf.c',
  'lw-slot.c',
  'lw-starting-point.c',
  'lw-survey.c',
  'lw-workspace.c',
)
subdir('storage')

model_deps = [formats_dep]
model_dep = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: model_deps),
  dependencies: model_deps,
)
