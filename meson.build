project(
  'queenstone',
  'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

application_id = 'io.github.queenstone.Queenstone'

cc = meson.get_compiler('c')
fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')

add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  cc.get_supported_arguments(
    '-Wno-unused-parameter', # Callbacks have the signatures that GLib gives them.
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

m_dep = cc.find_library('m', required: false)
glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', include_type: 'system')
gio_unix_dep = dependency('gio-unix-2.0', include_type: 'system')
archive_dep = dependency('libarchive', include_type: 'system')
soup_dep = dependency('libsoup-3.0', include_type: 'system')
sqlite_dep = dependency('sqlite3', version: '>= 3.35', include_type: 'system')
json_dep = dependency('json-glib-1.0', include_type: 'system')
pangocairo_dep = dependency('pangocairo', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
pulse_dep = dependency('libpulse-simple', required: get_option('sound'), include_type: 'system')

subdir('po')
subdir('data')
subdir('ui')
subdir('src')
if get_option('tests')
  subdir('build-aux/problems')
  subdir('build-aux/train')
  subdir('tests')
endif

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
