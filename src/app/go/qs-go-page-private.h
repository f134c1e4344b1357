/* What the files that make up QsGoPage share. */
#pragma once

#include "qs-go-actions.h"
#include "qs-go-edit-panel.h"
#include "qs-go-find-bar.h"
#include "qs-go-page.h"
#include "qs-go-review-panel.h"
#include "qs-go-score-panel.h"
#include "qs-go-summary.h"
#include "qs-stepper.h"

struct _QsGoPage {
  AdwBin parent_instance;

  GSettings *settings;
  QsGoDocument *document;
  QsGoGame *game; /* The document's current one, and its match. */
  QsGoMatch *match;
  QsGoAdviser *adviser;
  QsGoTeacher *teacher;
  QsGoScorer *count;
  QsGoEditor *editor;
  QsGoActions *actions;
  GSignalGroup *document_signals;
  GSignalGroup *game_signals;
  GSignalGroup *match_signals;

  struct {
    gconstpointer node;
    char *move;
    char *phase;
    guint depth;
    gboolean paused;
    gboolean counting;
  } announced;

  GtkBox *content;
  QsBoardView *view;
  QsStepper *stepper;
  GtkWidget *sidebar;
  GtkToggleButton *play_mode;
  GtkToggleButton *edit_mode;
  GtkToggleButton *review_mode;
  GtkBox *panels;
  GtkWidget *games_button;
  GtkLabel *games_label;
  QsGoSummary *summary;
  GtkWidget *play_panel;
  GtkWidget *pause_button;
  GtkWidget *resume_button;

  /* Made on first use. */
  QsGoScorePanel *count_panel;
  QsGoEditPanel *edit_panel;
  QsGoReviewPanel *review_panel;
  QsGoFindBar *find_bar;
};

static inline gboolean
qs_go_page_is_editing (QsGoPage *self)
{
  return gtk_toggle_button_get_active (self->edit_mode);
}

static inline gboolean
qs_go_page_is_playing (QsGoPage *self)
{
  return gtk_toggle_button_get_active (self->play_mode);
}

static inline gboolean
qs_go_page_is_counting (QsGoPage *self)
{
  return qs_go_scorer_get_state (self->count) != QS_GO_SCORER_OFF;
}

/* qs-go-page-modes.c */
void qs_go_page_class_add_modes (GtkWidgetClass *widget_class);

/* qs-go-page-speech.c */
void qs_go_page_announce_game (QsGoPage *self);
void qs_go_page_announce_position (QsGoPage *self);
void qs_go_page_announce_capture (QsGoPage *self, const QsGoCapture *capture);
void qs_go_page_announce_interruption (QsGoPage *self);
