check_dep = dependency('check', version: '>= 0.15')

test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': 'C',
  # The timeout only catches hangs, so it is generous.
  'CK_DEFAULT_TIMEOUT': '120',
})

headless = find_program(meson.project_source_root() / 'build-aux' / 'headless')

# Each folder adds its programs here: the path below tests/ without ".c", and what it links.
check_suites = {}
benchmarks = {}

subdir('support')
subdir('core')
subdir('analysis/exact')
subdir('analysis/simulation')
subdir('analysis/generator')
subdir('report')
subdir('formats')
subdir('fuzz')
subdir('render/art')
subdir('render/print')
subdir('model')
subdir('cli')
subdir('web')
subdir('packaging')
subdir('po')
subdir('ui')
subdir('e2e')

foreach path, deps : check_suites
  program = executable(path.underscorify(), path + '.c', dependencies: [deps, suite_dep])
  test(path, program, env: test_env, suite: 'check', timeout: 600)
endforeach

foreach path, deps : benchmarks
  program = executable(path.underscorify(), path + '.c', dependencies: [deps, support_dep])
  benchmark(path, program, env: test_env, timeout: 1800, verbose: true)
endforeach
