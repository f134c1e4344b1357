#include "qs-go-score-panel.h"

#include "config.h"
#include "qs-announcer.h"
#include "qs-go-info.h"
#include "qs-go-units.h"
#include "qs-go-words.h"
#include "qs-label.h"
#include "qs-widget.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  ROW_TERRITORY = 1,
  ROW_PRISONERS,
  ROW_DEAD_STONES,
  ROW_STONES,
  ROW_KOMI,
  ROW_HANDICAP,
  ROW_LINE,
  ROW_TOTAL,
};

struct _QsGoScorePanel {
  GtkBox parent_instance;

  QsGoSession *session;

  GtkLabel *result;
  GtkLabel *advice;
  GtkGrid *table;
  GtkWidget *gap_warning;
  GtkWidget *dead_note;
  GtkWidget *resume_button;
  GtkWidget *accept_button;
};

G_DEFINE_FINAL_TYPE (QsGoScorePanel, qs_go_score_panel, GTK_TYPE_BOX)

/* A NAN leaves its cell empty. */
static void
show_row (QsGoScorePanel *self, int row, gboolean visible, double black, double white)
{
  for (int column = 0; column <= QS_GO_WHITE; column++) {
    GtkWidget *label = gtk_grid_get_child_at (self->table, column, row);
    double number = column == QS_GO_BLACK ? black : white;
    g_autofree char *text = isnan (number) ? g_strdup ("") : g_strdup_printf ("%g", number);

    gtk_widget_set_visible (label, visible);
    if (column > 0)
      gtk_label_set_text (GTK_LABEL (label), text);
  }
}

static void
announce (QsGoScorePanel *self, QsGoScorer *scorer, QsGoGame *game)
{
  g_autofree char *dead =
      qs_go_words_for_dead (qs_go_game_get_board (game), qs_go_scorer_get_dead (scorer));

  qs_announce (GTK_WIDGET (self), _ ("Counting"));
  qs_announce (GTK_WIDGET (self), dead);
  qs_announce (GTK_WIDGET (self), gtk_label_get_text (self->result));
  if (gtk_widget_get_visible (self->gap_warning))
    qs_announce (GTK_WIDGET (self), gtk_label_get_text (GTK_LABEL (self->gap_warning)));
}

static void
qs_go_score_panel_dispose (GObject *object)
{
  g_clear_object (&QS_GO_SCORE_PANEL (object)->session);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_SCORE_PANEL);

  G_OBJECT_CLASS (qs_go_score_panel_parent_class)->dispose (object);
}

static void
qs_go_score_panel_class_init (QsGoScorePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_go_score_panel_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/play/go-score-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoScorePanel, result);
  gtk_widget_class_bind_template_child (widget_class, QsGoScorePanel, advice);
  gtk_widget_class_bind_template_child (widget_class, QsGoScorePanel, table);
  gtk_widget_class_bind_template_child (widget_class, QsGoScorePanel, gap_warning);
  gtk_widget_class_bind_template_child (widget_class, QsGoScorePanel, dead_note);
  gtk_widget_class_bind_template_child (widget_class, QsGoScorePanel, resume_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoScorePanel, accept_button);
}

static void
qs_go_score_panel_init (QsGoScorePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  qs_label_add_color_row (self->table, 0, "", NULL);
  qs_label_add_color_row (self->table, ROW_TERRITORY, _ ("Territory"), NULL);
  qs_label_add_color_row (self->table, ROW_PRISONERS, _ ("Prisoners"), NULL);
  qs_label_add_color_row (self->table, ROW_DEAD_STONES, _ ("Dead Stones"), NULL);
  qs_label_add_color_row (self->table, ROW_STONES, _ ("Living Stones"), NULL);
  qs_label_add_color_row (self->table, ROW_KOMI, _ ("Komi"), NULL);
  qs_label_add_color_row (self->table, ROW_HANDICAP, _ ("For the Handicap"), NULL);
  gtk_grid_attach (self->table, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL), 0, ROW_LINE, 3, 1);
  qs_label_add_color_row (self->table, ROW_TOTAL, _ ("Total"), "name");
}

static void
show_table (QsGoScorePanel *self, const QsGoScore *score, const QsGoSetup *setup)
{
  const QsGoTally *black = &score->sides[QS_GO_BLACK];
  const QsGoTally *white = &score->sides[QS_GO_WHITE];
  gboolean counts_territory = qs_go_rules_get (setup->rule_set)->counts_territory;

  show_row (self, ROW_TERRITORY, TRUE, black->territory, white->territory);
  show_row (self, ROW_PRISONERS, counts_territory, black->prisoners - black->dead_stones,
            white->prisoners - white->dead_stones);
  show_row (self, ROW_DEAD_STONES, counts_territory, black->dead_stones, white->dead_stones);
  show_row (self, ROW_STONES, !counts_territory, black->stones, white->stones);
  show_row (self, ROW_KOMI, TRUE, NAN, setup->komi);
  qs_label_take_text (GTK_LABEL (gtk_grid_get_child_at (self->table, 0, ROW_KOMI)),
                      qs_go_units_add_stones (_ ("Komi"), setup->komi, setup->rule_set));
  show_row (self, ROW_HANDICAP, white->compensation > 0, NAN, white->compensation);
  show_row (self, ROW_TOTAL, TRUE, black->total, white->total);
}

static void
show_heading (QsGoScorePanel *self, QsGoScorer *scorer, QsGoRuleSet rule_set)
{
  QsGoScorerState state = qs_go_scorer_get_state (scorer);

  if (state == QS_GO_SCORER_JUDGING) {
    gtk_label_set_text (self->result, _ ("Counting"));
    gtk_label_set_text (self->advice, _ ("Looking for dead stones…"));
  } else if (state == QS_GO_SCORER_UNAIDED && !qs_go_scorer_has_verdict (scorer)) {
    /* One dead stone that is not marked yet makes a whole territory nobody's. */
    gtk_label_set_text (self->result, _ ("Counting"));
    gtk_label_set_text (self->advice, _ ("Click each dead group to mark it"));
  } else if (!qs_go_scorer_has_verdict (scorer)) {
    gtk_label_set_text (self->result, _ ("The Game Is Not Finished"));
    gtk_label_set_text (
        self->advice,
        _ ("Much of the board is nobody’s yet. Resume the game, and wall off your territory."));
  } else {
    qs_label_take_text (self->result,
                        qs_go_info_describe_result (
                            qs_go_score_get_result (qs_go_scorer_get_score (scorer)), rule_set));
    gtk_label_set_text (self->advice, state == QS_GO_SCORER_MARKED
                                          ? _ ("Click a group to make it dead or alive")
                                          : _ ("Click each dead group to mark it"));
  }
}

static void
show_score (QsGoScorePanel *self)
{
  QsGoScorer *scorer = qs_go_session_get_scorer (self->session);
  const QsGoScore *score = qs_go_scorer_get_score (scorer);

  if (score == NULL)
    return;

  QsGoGame *game = qs_go_session_get_game (self->session);
  gboolean is_judging = qs_go_scorer_get_state (scorer) == QS_GO_SCORER_JUDGING;
  gboolean has_verdict = qs_go_scorer_has_verdict (scorer);
  gboolean is_unfinished = !is_judging && !has_verdict;
  int n_dead = score->sides[QS_GO_BLACK].dead_stones + score->sides[QS_GO_WHITE].dead_stones;

  show_heading (self, scorer, qs_go_game_get_setup (game)->rule_set);
  show_table (self, score, qs_go_game_get_setup (game));
  gtk_widget_set_visible (GTK_WIDGET (self->table), has_verdict);
  gtk_widget_set_visible (self->gap_warning, has_verdict && score->gaps.length > 0);
  gtk_widget_set_visible (self->dead_note, has_verdict && n_dead > 0);
  gtk_widget_set_visible (self->accept_button, !is_unfinished);
  qs_widget_toggle_css_class (self->resume_button, "suggested-action", is_unfinished);
  if (!is_judging)
    announce (self, scorer, game);
}

GtkWidget *
qs_go_score_panel_new (QsGoSession *session)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (session), NULL);

  QsGoScorePanel *self = g_object_new (QS_TYPE_GO_SCORE_PANEL, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (qs_go_session_get_scorer (session), "notify::score",
                           G_CALLBACK (show_score), self, G_CONNECT_SWAPPED);
  show_score (self);
  return GTK_WIDGET (self);
}
