render_sources += files(
  'lw-web-art.c',
  'lw-web-images.c',
  'lw-web-page.c',
  'lw-web-table.c',
)

render_sources += gnome.compile_resources('lw-web-bundle', 'web.gresource.xml', c_name: 'lw_web')
