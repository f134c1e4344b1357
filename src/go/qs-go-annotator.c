#include "qs-go-annotator.h"

#include "qs-go-value.h"

#include <glib/gi18n.h>

#define REMARK N_ ("Loses %.0f points. Better: %s.")

QsGoNode *
qs_go_annotator_add_line (QsGoHistory *history, QsGoNode *node, QsGoColor turn,
                          const QsGoSequence *line)
{
  g_return_val_if_fail (history != NULL && node != NULL && line != NULL, NULL);

  for (int i = 0; i < line->length; i++) {
    QsGoMove move = qs_go_move (turn, line->points[i]);
    QsGoNode *child = qs_go_node_find_child (node, move);

    if (child == NULL) {
      child = qs_go_node_new_move (move);
      qs_go_history_place (history, child, node, G_MAXUINT);
    }
    node = child;
    turn = qs_go_opponent (turn);
  }
  return node;
}

static gboolean
is_judged (const QsGoNode *node)
{
  return qs_go_node_get (node, "BM") != NULL || qs_go_node_get (node, "DO") != NULL ||
         qs_go_node_get (node, "TE") != NULL || qs_go_node_get (node, "IT") != NULL;
}

static void
set_value (QsGoHistory *history, QsGoNode *node, const char *id, const char *value)
{
  const char *values[] = { value, NULL };

  qs_go_history_set_property (history, node, id, g_strdupv ((GStrv) values));
}

static void
add_to_comment (QsGoHistory *history, QsGoNode *node, const char *remark)
{
  g_autofree char *old_text = qs_go_node_dup_text (node, "C");
  g_autofree char *text = g_strconcat (old_text, old_text[0] != '\0' ? "\n\n" : "", remark, NULL);
  g_autofree char *value = qs_go_value_escape (text);

  set_value (history, node, "C", value);
}

guint
qs_go_annotator_mark_mistakes (QsGoHistory *history, const GArray *steps, int board_height,
                               gboolean translated)
{
  g_return_val_if_fail (history != NULL && steps != NULL, 0);

  guint n_marked = 0;

  for (guint i = qs_go_steps_seek_mistake (steps, 0, FALSE); i > 0;
       i = qs_go_steps_seek_mistake (steps, i, FALSE)) {
    QsGoNode *node = g_array_index (steps, QsGoStep, i).node;
    const QsGoSequence *best = &g_array_index (steps, QsGoStep, i - 1).rating.best;
    float loss = qs_go_steps_get_loss (steps, i);

    if (is_judged (node))
      continue;

    g_autofree char *remark =
        g_strdup_printf (translated ? _ (REMARK) : REMARK, loss,
                         qs_go_move_name (best->points[0], board_height).text);
    add_to_comment (history, node, remark);
    if (qs_go_grade_from_loss (loss) == QS_GO_GRADE_DOUBTFUL)
      set_value (history, node, "DO", "");
    else
      set_value (history, node, "BM", "1");
    qs_go_annotator_add_line (history, node->parent, qs_go_node_get_move (node).color, best);
    n_marked++;
  }
  return n_marked;
}
