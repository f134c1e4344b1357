go_play_ui_deps = [go_board_dep]

go_play_ui_lib = static_library(
  'qs-go-play-ui',
  'qs-clock-group.c',
  'qs-go-match-panel.c',
  'qs-go-match-words.c',
  'qs-go-play-actions.c',
  'qs-go-play-panel.c',
  'qs-go-player-card.c',
  'qs-go-result-panel.c',
  'qs-go-score-panel.c',
  'qs-go-summary.c',
  'qs-go-welcome.c',
  'qs-new-game-dialog.c',
  'qs-opponent-group.c',
  'qs-players-group.c',
  dependencies: go_play_ui_deps,
)

go_play_ui_dep = declare_dependency(
  link_with: go_play_ui_lib,
  include_directories: '.',
  dependencies: go_play_ui_deps,
)
