engine_deps = [base_dep, gio_unix_dep, life_dep]

engine_lib = static_library(
  'qs-engine',
  'qs-analyser-list.c',
  'qs-engine-settings.c',
  'qs-go-bot.c',
  'qs-go-engine.c',
  'qs-gtp-child.c',
  'qs-gtp-command.c',
  'qs-gtp-engine.c',
  'qs-gtp-failure.c',
  'qs-gtp-info.c',
  'qs-gtp-script.c',
  'qs-network-cache.c',
  'qs-network-choice.c',
  'qs-network-monitor.c',
  dependencies: engine_deps,
)

engine_dep = declare_dependency(
  link_with: engine_lib,
  include_directories: '.',
  dependencies: engine_deps,
)
