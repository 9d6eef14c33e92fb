# It installs the build into a scratch folder, which first brings the whole build up to date.
test('packaging', system_python,
  args: [pytest_args, meson.current_source_dir()],
  env: {'LW_BUILD_ROOT': meson.project_build_root()},
  suite: 'packaging',
  is_parallel: false,
  timeout: 600,
)
