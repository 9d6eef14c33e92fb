check_suites += {
  'render/art/test-geometry': render_dep,
  'render/art/test-layout': render_dep,
  'render/art/test-look': render_dep,
  'render/art/test-picture': render_dep,
  'render/art/test-scene': render_dep,
  'render/art/test-specials': render_dep,
}
benchmarks += {'benchmarks/bench-layout': render_dep}
