# Python tests use the distribution's own interpreter, which sees its python3-* packages.
system_python = find_program('/usr/bin/python3', 'python3')
pytest_args = ['-B', '-m', 'pytest', '-q', '-p', 'no:cacheprovider']

# With LOCPATH set to this folder, LC_ALL=de_DE.UTF-8 works on a machine that has no such locale.
german_locale_dir = meson.current_build_dir()
german_locale = custom_target('german-locale',
  output: 'de_DE.UTF-8',
  command: [find_program('localedef'), '-i', 'de_DE', '-f', 'UTF-8', '@OUTDIR@/de_DE.UTF-8'],
  build_by_default: true,
)
pashto_locale = custom_target('pashto-locale',
  output: 'ps_AF.UTF-8',
  command: [find_program('localedef'), '-i', 'ps_AF', '-f', 'UTF-8', '@OUTDIR@/ps_AF.UTF-8'],
  build_by_default: true,
)

test('cli', system_python,
  args: [pytest_args, meson.current_source_dir()],
  env: {'LW_BUILD_DIR': meson.project_build_root()},
  depends: [ladderworks, ladderworks_cli, german_locale, pashto_locale],
  suite: 'cli',
  timeout: 600,
  priority: 1,
)
