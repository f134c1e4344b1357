notifier_dep = declare_dependency(
  link_with: static_library('qs-notifier', 'qs-notifier.c', dependencies: gio_dep),
  include_directories: '.',
  dependencies: gio_dep,
)

subdir('watch')
subdir('go')
subdir('queens')
