support_deps = [declare_dependency(include_directories: include_directories('..')), formats_dep]
support_dep = declare_dependency(
  link_with: static_library('support', 'lw-test-designs.c', 'lw-test-memory.c', dependencies: support_deps),
  dependencies: support_deps,
)

suite_deps = [support_dep, check_dep]
suite_dep = declare_dependency(
  link_whole: static_library('suite', 'lw-test.c', 'lw-test-files.c', 'lw-test-readings.c',
    dependencies: suite_deps,
  ),
  dependencies: suite_deps,
)
