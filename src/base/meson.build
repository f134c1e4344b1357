configure_file(
  output: 'config.h',
  configuration: {
    'APPLICATION_ID': '"@0@"'.format(application_id),
    'RESOURCE_PATH': '"/@0@"'.format(application_id.replace('.', '/')),
    'GETTEXT_PACKAGE': '"@0@"'.format(meson.project_name()),
    'PACKAGE_VERSION': '"@0@"'.format(meson.project_version()),
    'LOCALE_DIR': '"@0@"'.format(get_option('prefix') / get_option('localedir')),
    'SCHEMA_DIR': '"@0@"'.format(get_option('prefix') / schema_dir),
    'HAVE_PULSE': pulse_dep.found().to_int(),
  },
)

base_lib = static_library(
  'qs-base',
  'qs-cancellable.c',
  'qs-file.c',
  'qs-install.c',
  'qs-sandbox.c',
  'qs-sentence.c',
  'qs-task.c',
  'qs-temporary.c',
  'qs-today.c',
  'qs-writer.c',
  dependencies: gio_dep,
)

base_dep = declare_dependency(
  link_with: base_lib,
  include_directories: '.',
  dependencies: gio_dep,
)
