widgets_deps = [base_dep, render_dep, gtk_dep, adwaita_dep, pulse_dep]

widgets_lib = static_library(
  'qs-widgets',
  'qs-action.c',
  'qs-announcer.c',
  'qs-bar-layout.c',
  'qs-board-cells.c',
  'qs-board-input.c',
  'qs-board-note.c',
  'qs-board-pane.c',
  'qs-board-view.c',
  'qs-button.c',
  'qs-canvas.c',
  'qs-compat.c',
  'qs-label.c',
  'qs-list-label.c',
  'qs-modal.c',
  'qs-narrow-bin.c',
  'qs-notice-bar.c',
  'qs-notice-dock.c',
  'qs-prompt.c',
  'qs-prose-buffer.c',
  'qs-speaker.c',
  'qs-spin.c',
  'qs-stepper.c',
  'qs-text-dialog.c',
  'qs-widget.c',
  'qs-words.c',
  dependencies: widgets_deps,
)

widgets_dep = declare_dependency(
  link_with: widgets_lib,
  include_directories: '.',
  dependencies: widgets_deps,
)
