test('web', system_python,
  args: [pytest_args, meson.current_source_dir()],
  env: {
    'LW_BUILD_DIR': meson.project_build_root(),
    'PYTHONPATH': meson.current_source_dir() / '..' / 'cli',
  },
  depends: [ladderworks_cli, german_locale, catalogues],
  suite: 'web',
  timeout: 600,
)
