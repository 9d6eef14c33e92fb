# These open a window, so they bring a display of their own.
test('ui/board/test-board-view', headless,
  args: executable('ui_board_test_board_view', 'test-board-view.c', dependencies: [ui_dep, suite_dep]),
  env: test_env, suite: 'check', timeout: 300,
)

benchmark('benchmarks/bench-frames', headless,
  args: executable('benchmarks_bench_frames', '../../benchmarks/bench-frames.c',
    dependencies: [ui_dep, support_dep]),
  env: test_env, timeout: 300, verbose: true,
)
