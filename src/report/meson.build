report_sources = files(
  'lw-game-wording.c',
  'lw-number.c',
  'lw-table.c',
  'lw-wording-rules.c',
  'lw-wording.c',
)
subdir('figures')
subdir('batch')
subdir('search')
subdir('learning')

report_deps = [analysis_dep]
report_dep = declare_dependency(
  link_with: static_library('report', report_sources, dependencies: report_deps),
  dependencies: report_deps,
)
