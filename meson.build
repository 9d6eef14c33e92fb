project('ladderworks', 'c',
  version: '1.0.0',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=release'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

application_id = 'org.ladderworks.Ladderworks'

glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
jansson_dep = dependency('jansson', version: '>= 2.13')
libarchive_dep = dependency('libarchive', version: '>= 3.6')
pangocairo_dep = dependency('pangocairo', version: '>= 1.50')
cairo_dep = dependency('cairo', version: '>= 1.16')
pixbuf_dep = dependency('gdk-pixbuf-2.0', version: '>= 2.42', include_type: 'system')
rsvg_dep = dependency('librsvg-2.0', version: '>= 2.54', include_type: 'system')
jpeg_dep = dependency('libjpeg', version: '>= 2.0', include_type: 'system')
png_dep = dependency('libpng', version: '>= 1.6', include_type: 'system')
# qpdf 12 lists a flag for C++ among its own, so only its headers and library are taken.
qpdf = dependency('libqpdf', version: '>= 11.0', method: 'pkg-config')
qpdf_dep = declare_dependency(
  dependencies: qpdf.partial_dependency(link_args: true),
  compile_args: '-idirafter' + qpdf.get_variable('includedir'),
)
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
math_dep = cc.find_library('m', required: false)

config = configuration_data()
config.set_quoted('LW_APPLICATION_ID', application_id)
config.set_quoted('LW_VERSION', meson.project_version())
config.set_quoted('LW_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('LW_SCHEMADIR', get_option('prefix') / get_option('datadir') / 'glib-2.0' / 'schemas')
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'config.h', configuration: config)

# Pinning both ends of each API range lets one source build without warnings on old and new stacks.
add_project_arguments(
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2', '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DG_LOG_DOMAIN="Ladderworks"',
  language: 'c',
)

add_project_arguments(
  cc.get_supported_arguments(
    # Fused multiply-adds would make a seeded search differ between processors.
    '-ffp-contract=off',
    # Callbacks have the parameters that their signal dictates.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wduplicated-branches',
    '-Wduplicated-cond',
    '-Wfloat-conversion',
    '-Wformat=2',
    '-Wlogical-op',
    '-Wmissing-declarations',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

source_includes = include_directories('.', 'src')

subdir('data')
subdir('po')
subdir('src')
if get_option('tests')
  subdir('tests')
endif
