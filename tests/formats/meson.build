check_suites += {
  'formats/test-board-file': formats_dep,
  'formats/test-caption-table': formats_dep,
  'formats/test-board-look': formats_dep,
  'formats/test-file': formats_dep,
  'formats/test-import': formats_dep,
  'formats/test-import-random': formats_dep,
  'formats/test-import-sheets': formats_dep,
}
benchmarks += {'benchmarks/bench-reading': formats_dep}
