app_deps = [base_dep, model_dep, render_dep, gtk_dep, adwaita_dep]

app_lib = static_library(
  'qs-app',
  'qs-application.c',
  'qs-bar-layout.c',
  'qs-board-cells.c',
  'qs-board-note.c',
  'qs-board-pane.c',
  'qs-board-view.c',
  'qs-canvas.c',
  'qs-collection-dialog.c',
  'qs-compat.c',
  'qs-diagram-dialog.c',
  'qs-game-info-dialog.c',
  'qs-go-actions.c',
  'qs-go-edit-panel.c',
  'qs-go-find-bar.c',
  'qs-go-page.c',
  'qs-go-summary.c',
  'qs-go-tools.c',
  'qs-go-tree-view.c',
  'qs-go-view.c',
  'qs-go-words.c',
  'qs-new-game-dialog.c',
  'qs-notice-bar.c',
  'qs-prompt.c',
  'qs-queens-gallery.c',
  'qs-queens-page.c',
  'qs-queens-thumbnail.c',
  'qs-queens-view.c',
  'qs-recent.c',
  'qs-spin.c',
  'qs-stepper.c',
  'qs-window.c',
  'qs-window-diagrams.c',
  'qs-window-open.c',
  'qs-window-save.c',
  resources,
  dependencies: app_deps,
)

# Whole, because nothing refers to the resources by name.
app_dep = declare_dependency(link_whole: app_lib, include_directories: '.', dependencies: app_deps)

queenstone = executable('queenstone', 'main.c', dependencies: app_dep, install: true)
