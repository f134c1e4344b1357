# The board and the wording come first, since every mode uses them.
go_board_deps = [widgets_dep, go_model_dep]

go_board_lib = static_library(
  'qs-go-board',
  'qs-go-study-scene.c',
  'qs-go-view.c',
  'qs-go-words.c',
  dependencies: go_board_deps,
)

go_board_dep = declare_dependency(
  link_with: go_board_lib,
  include_directories: '.',
  dependencies: go_board_deps,
)

subdir('play')
subdir('study')
subdir('learn')
subdir('library')
subdir('handout')

go_page_deps = [go_play_ui_dep, go_library_ui_dep, go_learn_ui_dep, go_handout_ui_dep]

go_page_lib = static_library(
  'qs-go-page',
  'qs-collection-dialog.c',
  'qs-game-info-dialog.c',
  'qs-go-exercise-launcher.c',
  'qs-go-library-controller.c',
  'qs-go-match-controller.c',
  'qs-go-narrator.c',
  'qs-go-opener.c',
  'qs-go-page.c',
  'qs-go-saver.c',
  'qs-recent.c',
  'qs-record-filters.c',
  dependencies: go_page_deps,
)

go_page_dep = declare_dependency(
  link_with: go_page_lib,
  include_directories: '.',
  dependencies: go_page_deps,
)
