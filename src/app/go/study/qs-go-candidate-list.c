#include "qs-go-candidate-list.h"

#include "qs-go-study-words.h"
#include "qs-go-table.h"
#include "qs-go-words.h"

#include <glib/gi18n.h>

struct _QsGoCandidateList {
  AdwBin parent_instance;

  QsGoAnalyst *analyst;
  QsGoTable *table;
};

G_DEFINE_FINAL_TYPE (QsGoCandidateList, qs_go_candidate_list, ADW_TYPE_BIN)

static void
row_activated_cb (QsGoCandidateList *self, int index)
{
  const QsGoAnalysis *analysis = qs_go_analyst_get_analysis (self->analyst);

  if (analysis != NULL && index < analysis->n_candidates)
    qs_go_preview_begin (qs_go_analyst_get_preview (self->analyst), analysis->turn,
                         &analysis->candidates[index].line);
}

static void
show_candidate (QsGoCandidateList *self, const QsGoAnalysis *analysis, int index, int board_height)
{
  const QsGoCandidate *candidate = &analysis->candidates[index];
  float loss = -qs_go_analysis_get_gain (analysis, index);
  g_autofree char *move = qs_go_words_for_move (candidate->line.points[0], board_height);
  g_autofree char *points = qs_go_words_for_points (loss);
  g_autofree char *chance = g_strdup_printf (_ ("%.0f%%"), 100 * candidate->win_rate);
  g_autofree char *visits = g_strdup_printf ("%u", candidate->visits);
  g_autofree char *spoken =
      g_strdup_printf (_ ("%s: points %s, chance %s, visits %s"), move, points, chance, visits);
  QsGoTableRow row = {
    .css_class = index == 0 ? "grade-best" : qs_go_css_class_for_loss (loss),
    .texts = { move, points, chance, visits },
    .spoken = spoken,
  };

  qs_go_table_set_row (self->table, index, &row);
}

static void
qs_go_candidate_list_dispose (GObject *object)
{
  g_clear_object (&QS_GO_CANDIDATE_LIST (object)->analyst);

  G_OBJECT_CLASS (qs_go_candidate_list_parent_class)->dispose (object);
}

static void
qs_go_candidate_list_class_init (QsGoCandidateListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_go_candidate_list_dispose;
}

static void
qs_go_candidate_list_init (QsGoCandidateList *self)
{
  const char *headings[] = { _ ("Move"), _ ("Points"), _ ("Chance"), _ ("Visits") };

  self->table = g_object_new (QS_TYPE_GO_TABLE, NULL);
  qs_go_table_set_headings (self->table, headings);
  g_signal_connect_swapped (self->table, "row-activated", G_CALLBACK (row_activated_cb), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->table));
}

void
qs_go_candidate_list_show (QsGoCandidateList *self, QsGoAnalyst *analyst, QsGoGame *game)
{
  g_return_if_fail (QS_IS_GO_CANDIDATE_LIST (self));

  const QsGoAnalysis *analysis = qs_go_analyst_get_analysis (analyst);
  QsGoPreview *preview = qs_go_analyst_get_preview (analyst);
  QsGoPoint previewed = qs_go_preview_is_active (preview)
                            ? qs_go_preview_get_shown (preview).points[0]
                            : QS_GO_NO_POINT;
  int n_candidates = analysis != NULL ? analysis->n_candidates : 0;
  int highlighted = -1;

  g_set_object (&self->analyst, analyst);
  g_object_set (self->table, "placeholder",
                qs_go_analyst_is_active (analyst)
                    ? _ ("Analysing…")
                    : _ ("The engine’s moves appear here while it analyses the position"),
                NULL);
  qs_go_table_truncate (self->table, n_candidates);
  for (int i = 0; i < n_candidates; i++) {
    show_candidate (self, analysis, i, qs_go_game_get_setup (game)->height);
    if (analysis->candidates[i].line.points[0] == previewed)
      highlighted = i;
  }
  qs_go_table_highlight (self->table, highlighted);
}
