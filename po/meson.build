# `meson compile ladderworks-update-po` brings the template and the catalogues up to date.
catalogues = i18n.gettext(meson.project_name(),
  preset: 'glib',
  args: ['--add-comments=Translators', '--no-location'],
)[0]
