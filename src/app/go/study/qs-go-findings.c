#include "qs-go-findings.h"

#include "config.h"
#include "qs-go-review.h"
#include "qs-go-words.h"
#include "qs-label.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#define N_MISTAKES 5

typedef struct {
  AdwActionRow *row;
  GtkLabel *loss;
  guint depth; /* Of the position before it. */
} Mistake;

struct _QsGoFindings {
  GtkBox parent_instance;

  QsGoGame *game;
  Mistake mistakes[QS_GO_WHITE + 1][N_MISTAKES];

  GtkGrid *stages;
  AdwPreferencesGroup *black;
  AdwPreferencesGroup *white;
};

G_DEFINE_FINAL_TYPE (QsGoFindings, qs_go_findings, GTK_TYPE_BOX)

static void
mistake_chosen_cb (AdwActionRow *row, const Mistake *mistake)
{
  QsGoFindings *self =
      QS_GO_FINDINGS (gtk_widget_get_ancestor (GTK_WIDGET (row), QS_TYPE_GO_FINDINGS));
  const QsGoNode *node = qs_go_game_get_root (self->game);

  for (guint i = 0; i < mistake->depth && node->first_child != NULL; i++)
    node = node->first_child;

  /* By way of the mistake, so that stepping on plays it. */
  if (node->first_child != NULL)
    qs_go_game_go_to_node (self->game, node->first_child);
  qs_go_game_go_to_node (self->game, node);
}

static void
show_mistake (Mistake *mistake, const GArray *steps, guint index, int height)
{
  const QsGoStep *step = &g_array_index (steps, QsGoStep, index);
  const QsGoStep *before = &g_array_index (steps, QsGoStep, index - 1);
  g_autofree char *played = qs_go_words_for_move (qs_go_node_get_move (step->node).point, height);
  g_autofree char *better = qs_go_words_for_move (before->rating.best.points[0], height);
  /* Translators: a move's number, where it was played, and the better move. */
  g_autofree char *title =
      g_strdup_printf (_ ("Move %u: %s, better %s"), step->move_number, played, better);

  mistake->depth = index - 1;
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (mistake->row), title);
  qs_label_take_text (mistake->loss,
                      g_strdup_printf ("−%.1f", qs_go_steps_get_loss (steps, index)));
}

/* Returns whether anything is known of @color's moves. */
static gboolean
show_side (QsGoFindings *self, const GArray *steps, QsGoColor color)
{
  const QsGoSetup *setup = qs_go_game_get_setup (self->game);
  g_autoptr (GArray) indices = qs_go_steps_find_mistakes (steps, color, N_MISTAKES);
  gboolean is_known = FALSE;

  gtk_widget_set_visible (GTK_WIDGET (color == QS_GO_BLACK ? self->black : self->white),
                          indices->len > 0);
  for (guint i = 0; i < N_MISTAKES; i++) {
    gtk_widget_set_visible (GTK_WIDGET (self->mistakes[color][i].row), i < indices->len);
    if (i < indices->len)
      show_mistake (&self->mistakes[color][i], steps, g_array_index (indices, guint, i),
                    setup->height);
  }

  for (QsGoStage stage = 0; stage < QS_GO_N_STAGES; stage++) {
    float loss = qs_go_steps_get_mean_loss (steps, color, stage, setup->width * setup->height);

    if (!isnan (loss))
      is_known = TRUE;
    qs_label_take_text (
        GTK_LABEL (gtk_grid_get_child_at (self->stages, (int) color, (int) stage + 1)),
        isnan (loss) ? g_strdup ("–") : g_strdup_printf ("%.1f", loss));
  }
  return is_known;
}

static void
qs_go_findings_dispose (GObject *object)
{
  g_clear_object (&QS_GO_FINDINGS (object)->game);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_FINDINGS);

  G_OBJECT_CLASS (qs_go_findings_parent_class)->dispose (object);
}

static void
qs_go_findings_class_init (QsGoFindingsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_go_findings_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/study/go-findings.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoFindings, stages);
  gtk_widget_class_bind_template_child (widget_class, QsGoFindings, black);
  gtk_widget_class_bind_template_child (widget_class, QsGoFindings, white);
}

static void
add_mistake (Mistake *mistake, AdwPreferencesGroup *group)
{
  mistake->row = g_object_new (ADW_TYPE_ACTION_ROW, "activatable", TRUE, "use-markup", FALSE,
                               "focus-on-click", FALSE, NULL);
  mistake->loss = GTK_LABEL (gtk_label_new (NULL));
  gtk_widget_set_css_classes (GTK_WIDGET (mistake->loss),
                              (const char *[]){ "numeric", "name", NULL });
  adw_action_row_add_suffix (mistake->row, GTK_WIDGET (mistake->loss));
  g_signal_connect (mistake->row, "activated", G_CALLBACK (mistake_chosen_cb), mistake);
  adw_preferences_group_add (group, GTK_WIDGET (mistake->row));
}

static void
qs_go_findings_init (QsGoFindings *self)
{
  const char *titles[] = { _ ("Mean Loss"), C_ ("stage of a game", "Opening"), _ ("Middle Game"),
                           _ ("Endgame") };

  gtk_widget_init_template (GTK_WIDGET (self));

  for (int row = 0; row <= QS_GO_N_STAGES; row++)
    qs_label_add_color_row (self->stages, row, titles[row], NULL);
  for (int i = 0; i < N_MISTAKES; i++) {
    add_mistake (&self->mistakes[QS_GO_BLACK][i], self->black);
    add_mistake (&self->mistakes[QS_GO_WHITE][i], self->white);
  }
}

void
qs_go_findings_show (QsGoFindings *self, QsGoGame *game, const GArray *steps)
{
  g_return_if_fail (QS_IS_GO_FINDINGS (self));
  g_return_if_fail (QS_IS_GO_GAME (game));

  g_set_object (&self->game, game);

  gboolean knows_black = show_side (self, steps, QS_GO_BLACK);
  gboolean knows_white = show_side (self, steps, QS_GO_WHITE);
  gtk_widget_set_visible (GTK_WIDGET (self), knows_black || knows_white);
}
