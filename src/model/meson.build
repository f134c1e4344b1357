model_deps = [gio_dep, gio_unix_dep, bot_dep, formats_dep, queens_dep]

model_lib = static_library(
  'qs-model',
  'qs-file.c',
  'qs-go-adviser.c',
  'qs-go-bot.c',
  'qs-go-boxed.c',
  'qs-go-count.c',
  'qs-go-document.c',
  'qs-go-document-io.c',
  'qs-go-draft.c',
  'qs-go-draft-file.c',
  'qs-go-editor.c',
  'qs-go-engine.c',
  'qs-go-game.c',
  'qs-go-game-branches.c',
  'qs-go-game-properties.c',
  'qs-go-listing.c',
  'qs-go-match.c',
  'qs-go-match-clock.c',
  'qs-go-match-engines.c',
  'qs-go-player.c',
  'qs-go-roster.c',
  'qs-go-terms.c',
  'qs-gtp-child.c',
  'qs-gtp-engine.c',
  'qs-gtp-script.c',
  'qs-queens-item.c',
  'qs-queens-model.c',
  dependencies: model_deps,
)

model_dep = declare_dependency(
  link_with: model_lib,
  include_directories: '.',
  dependencies: model_deps,
)
