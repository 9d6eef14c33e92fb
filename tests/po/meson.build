test('po', system_python, args: [pytest_args, meson.current_source_dir()], suite: 'po', timeout: 120)
