# The game comes first, since every activity works on one.
go_game_deps = [notifier_dep, bot_dep, formats_dep]

go_game_lib = static_library(
  'qs-go-game',
  'qs-go-boxed.c',
  'qs-go-edit.c',
  'qs-go-game.c',
  'qs-go-game-branches.c',
  'qs-go-game-error.c',
  'qs-go-game-properties.c',
  'qs-go-player.c',
  'qs-go-terms.c',
  dependencies: go_game_deps,
)

go_game_dep = declare_dependency(
  link_with: go_game_lib,
  include_directories: '.',
  dependencies: go_game_deps,
)

subdir('play')
subdir('study')
subdir('learn')
subdir('library')

# What brings them together.
go_model_deps = [formats_dep, go_library_dep, go_play_dep, go_study_dep]

go_model_lib = static_library(
  'qs-go-model',
  'qs-go-document.c',
  'qs-go-document-io.c',
  'qs-go-document-item.c',
  'qs-go-draft.c',
  'qs-go-draft-file.c',
  'qs-go-editor.c',
  'qs-go-keeper.c',
  'qs-go-session.c',
  'qs-go-stroke.c',
  dependencies: go_model_deps,
)

go_model_dep = declare_dependency(
  link_with: go_model_lib,
  include_directories: '.',
  dependencies: go_model_deps,
)
