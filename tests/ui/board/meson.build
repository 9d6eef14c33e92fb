# These open a window, so they bring a display of their own.
on_a_display = find_program(meson.project_source_root() / 'build-aux' / 'headless')

test('ui/board/test-board-view', on_a_display,
  args: executable('ui_board_test_board_view', 'test-board-view.c', dependencies: [ui_dep, suite_dep]),
  env: test_env, suite: 'check', timeout: 300,
)

benchmark('benchmarks/bench-frames', on_a_display,
  args: executable('benchmarks_bench_frames', '../../benchmarks/bench-frames.c',
    dependencies: [ui_dep, support_dep]),
  env: test_env, timeout: 300, verbose: true,
)
