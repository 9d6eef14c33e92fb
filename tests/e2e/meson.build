e2e_env = {
  'LADDERWORKS': ladderworks.full_path(),
  'LADDERWORKS_CLI': ladderworks_cli.full_path(),
  'LADDERWORKS_LOCALEDIR': meson.project_build_root() / 'po',
  'GERMAN_LOCPATH': german_locale_dir,
  'GSETTINGS_SCHEMA_DIR': compiled_schema_dir,
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
}

e2e_names = [
  'access',
  'by_hand',
  'captions',
  'class',
  'compare',
  'design',
  'export',
  'fields',
  'files',
  'generate',
  'import',
  'learning',
  'look',
  'outputs',
  'play',
  'players',
  'print',
  'specials',
]

# Each file has a display of its own, so they run side by side.
foreach name : e2e_names
  test('e2e/' + name, headless,
    args: [system_python.full_path(), pytest_args, files('test_@0@.py'.format(name))],
    env: e2e_env,
    depends: [ladderworks, ladderworks_cli, german_locale, compiled_schema, catalogues],
    suite: 'e2e',
    timeout: 500,
  )
endforeach

run_target('screenshots',
  command: [headless, system_python, '-B', files('screenshots.py')],
  env: e2e_env + {'PYTHONPATH': meson.current_source_dir() / '..' / 'web'},
  depends: [ladderworks, ladderworks_cli, compiled_schema],
)
