/* What the files that make up QsWindow share. */
#pragma once

#include "qs-go-page.h"
#include "qs-go-sheet.h"
#include "qs-notice-bar.h"
#include "qs-queens-page.h"
#include "qs-window.h"

typedef void (*QsWindowFunc) (QsWindow *self);

struct _QsWindow {
  AdwApplicationWindow parent_instance;

  GSettings *settings;
  gboolean narrow;

  QsGoDraft *draft;
  QsGoDocument *document; /* The draft's. */
  GSignalGroup *match_signals;
  QsGoTerms next_terms;

  GCancellable *opening;
  guint n_opening;
  gboolean has_opened;
  char *next_encoding;
  char *chosen_encoding; /* If the document was reopened with one. */

  gboolean saving;
  QsWindowFunc after_saving;

  QsGoSheet *sheet; /* While one is being exported. */
  QsExportFormat format;
  GCancellable *exporting;
  guint progress_source;

  AdwViewSwitcher *switcher;
  AdwViewStack *stack;
  AdwBin *go_bin;
  AdwBin *queens_bin;
  QsGoPage *go_page;
  QsNoticeBar *notices;
  GtkWidget *go_controls;
  GtkStack *new_game_buttons;
  GtkWidget *file_controls;
  GtkLabel *file_name;
  GtkWidget *sidebar_button;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  GMenu *recent_menu;
};

/* qs-window.c. The old document's draft is discarded. */
void qs_window_set_draft (QsWindow *self, QsGoDraft *draft);
void qs_window_set_document (QsWindow *self, QsGoDocument *document);
void qs_window_update_actions (QsWindow *self);
gboolean qs_window_shows_go (QsWindow *self);

/* qs-window-narrow.c */
void qs_window_class_add_narrowing (GtkWidgetClass *widget_class);

/* qs-window-match.c */
void qs_window_init_match (QsWindow *self);
void qs_window_follow_match (QsWindow *self);
void qs_window_follow_adviser (QsWindow *self);

/* Nobody should lose on time behind a dialog or another page. */
void qs_window_stop_clocks (QsWindow *self);

/* qs-window-learn.c */
void qs_window_init_learning (QsWindow *self);
void qs_window_show_objection (QsWindow *self, QsGoTeacher *teacher);

/* qs-window-open.c */
void qs_window_init_opening (QsWindow *self);
void qs_window_show_warnings (QsWindow *self);
GListModel *qs_window_new_record_filters (gboolean for_saving);

/* qs-window-save.c. Calls @then once the document is saved, or the user has given it up. */
void qs_window_init_saving (QsWindow *self);
void qs_window_settle (QsWindow *self, QsWindowFunc then);

/* qs-window-diagrams.c */
void qs_window_init_diagrams (QsWindow *self);
void qs_window_copy_png (QsWindow *self, GBytes *png);

/* qs-window-queens.c */
void qs_window_export_queens (QsWindow *self, gboolean as_text);
void qs_window_copy_queens (QsWindow *self, gboolean as_text);
