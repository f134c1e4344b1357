data_dir = get_option('datadir')
schema_dir = data_dir / 'glib-2.0' / 'schemas'
icon_dir = data_dir / 'icons' / 'hicolor'

desktop_file = i18n.merge_file(
  input: application_id + '.desktop.in',
  output: application_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: data_dir / 'applications',
)

# AppStream takes pictures only from the web, so without an address they are commented out.
screenshots_url = get_option('screenshots_url')
screenshots = {
  'BEFORE_SCREENSHOTS': screenshots_url == '' ? '<!--' : '',
  'SCREENSHOTS': screenshots_url,
  'AFTER_SCREENSHOTS': screenshots_url == '' ? '-->' : '',
}

metainfo_file = i18n.merge_file(
  input: configure_file(
    input: application_id + '.metainfo.xml.in',
    output: '@PLAINNAME@',
    configuration: screenshots,
  ),
  output: application_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: data_dir / 'metainfo',
)

schema_file = files(application_id + '.gschema.xml')
install_data(schema_file, install_dir: schema_dir)
# For running from the build folder.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema_file)

install_data('icons' / application_id + '.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data('icons' / application_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic' / 'apps')

install_data(
  application_id + '.mime.xml',
  rename: application_id + '.xml',
  install_dir: data_dir / 'mime' / 'packages',
)

install_man('queenstone.1', 'queenstone-cli.1')
foreach program : ['queenstone', 'queenstone-cli']
  install_data('completion.bash', rename: program, install_dir: data_dir / 'bash-completion' / 'completions')
endforeach
