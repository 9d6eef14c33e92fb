core_sources = files(
  'lw-board.c',
  'lw-brief.c',
  'lw-captions.c',
  'lw-chain.c',
  'lw-design.c',
  'lw-dice.c',
  'lw-error.c',
  'lw-game.c',
  'lw-grid.c',
  'lw-image-header.c',
  'lw-image.c',
  'lw-jump.c',
  'lw-locale.c',
  'lw-look.c',
  'lw-move.c',
  'lw-outcomes.c',
  'lw-param.c',
  'lw-print-settings.c',
  'lw-problem.c',
  'lw-progress.c',
  'lw-random.c',
  'lw-reach.c',
  'lw-rules.c',
  'lw-text.c',
  'lw-validator.c',
)

core_deps = [declare_dependency(include_directories: source_includes), glib_dep, math_dep]
core_dep = declare_dependency(
  link_with: static_library('core', core_sources, dependencies: core_deps),
  dependencies: core_deps,
)
