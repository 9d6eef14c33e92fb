install_data(application_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')

# For the tests, and for `meson devenv`.
compiled_schema = gnome.compile_schemas(
  build_by_default: true,
  depend_files: application_id + '.gschema.xml',
)
compiled_schema_dir = meson.current_build_dir()
