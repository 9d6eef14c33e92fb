ui_sources = files(
  'lw-application.c',
  'lw-recovery.c',
  'lw-settings.c',
  'lw-window-actions.c',
  'lw-window-images.c',
  'lw-window-open.c',
  'lw-window-play.c',
  'lw-window-save.c',
  'lw-window.c',
)

# GtkBuilder files, by their paths below this folder.
ui_templates = ['lw-window.ui']

subdir('common')
subdir('board')
subdir('chart')
subdir('captions')
subdir('play')
subdir('stage')
subdir('panels')
subdir('look')
subdir('dialogs')
subdir('compare')
subdir('export')
subdir('generator')
subdir('import')

ui_sources += gnome.compile_resources('lw-bundle',
  configure_file(
    input: 'ladderworks.gresource.xml.in',
    output: 'ladderworks.gresource.xml',
    configuration: {
      'application_id': application_id,
      'templates': '<file>' + '</file><file>'.join(ui_templates) + '</file>',
    },
  ),
  source_dir: ['.', meson.project_source_root() / 'data'],
  c_name: 'lw',
)

# Linked whole, because nothing refers to the resources, which register themselves.
ui_deps = [model_dep, render_dep, gtk_dep, adwaita_dep]
ui_dep = declare_dependency(
  link_whole: static_library('ui', ui_sources, dependencies: ui_deps),
  dependencies: ui_deps,
)

ladderworks = executable('ladderworks', 'main.c', dependencies: ui_dep, install: true)
