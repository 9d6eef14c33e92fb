# These open a window, so they bring a display of their own.
foreach name : ['board/test-board-view', 'chart/test-chart-view', 'common/test-image-loader',
                'export/test-printer']
  test('ui/' + name, headless,
    args: executable('ui_' + name.underscorify(), '..' / name + '.c', dependencies: [ui_dep, suite_dep]),
    env: test_env, suite: 'check', timeout: 300,
  )
endforeach

benchmark('benchmarks/bench-frames', headless,
  args: executable('benchmarks_bench_frames', '../../benchmarks/bench-frames.c',
    dependencies: [ui_dep, support_dep]),
  env: test_env, timeout: 300, verbose: true,
)
