check_suites += {
  'analysis/generator/test-untangle': report_dep,
  'analysis/generator/test-hints': report_dep,
  'analysis/generator/test-character': report_dep,
  'analysis/generator/test-generator': report_dep,
}
benchmarks += {'benchmarks/bench-generator': analysis_dep}
benchmarks += {'benchmarks/bench-untangle': analysis_dep}
