#include "qs-go-stage-table.h"

#include "qs-label.h"

#include <glib/gi18n.h>
#include <math.h>

void
qs_go_stage_table_fill (GtkGrid *grid)
{
  const char *titles[] = { _ ("Mean Loss"), C_ ("stage of a game", "Opening"), _ ("Middle Game"),
                           _ ("Endgame") };

  for (int row = 0; row <= QS_GO_N_STAGES; row++)
    qs_label_add_color_row (grid, row, titles[row], NULL);
}

gboolean
qs_go_stage_table_show (GtkGrid *grid, QsGoSession *session)
{
  const GArray *steps = qs_go_reviewer_get_steps (qs_go_session_get_reviewer (session));
  const QsGoSetup *setup = qs_go_game_get_setup (qs_go_session_get_game (session));
  gboolean is_known = FALSE;

  QS_GO_FOREACH_PLAYER (color) {
    for (QsGoStage stage = 0; stage < QS_GO_N_STAGES; stage++) {
      float loss = qs_go_steps_get_mean_loss (steps, color, stage, setup->width * setup->height);

      if (!isnan (loss))
        is_known = TRUE;
      qs_label_take_text (GTK_LABEL (gtk_grid_get_child_at (grid, (int) color, (int) stage + 1)),
                          isnan (loss) ? g_strdup ("–") : g_strdup_printf ("%.1f", loss));
    }
  }
  return is_known;
}
