check_suites += {
  'render/chart/test-chart': render_dep,
  'render/print/test-export': render_dep,
  'render/print/test-shapes': render_dep,
  'render/print/test-svg': render_dep,
}
benchmarks += {'benchmarks/bench-export': render_dep}
