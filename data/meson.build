datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

# The full path lets a desktop start the program from a prefix that is not on its PATH.
desktop_file = i18n.merge_file(
  input: configure_file(
    input: application_id + '.desktop.in.in',
    output: application_id + '.desktop.in',
    configuration: {
      'application_id': application_id,
      'bindir': get_option('prefix') / get_option('bindir'),
    },
  ),
  output: application_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: application_id + '.metainfo.xml.in',
  output: application_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: application_id + '.mime.xml.in',
  output: application_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

install_subdir('examples', install_dir: datadir / meson.project_name())

subdir('icons')
subdir('man')
subdir('completion')
subdir('schema')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
