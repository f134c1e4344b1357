#include "qs-go-problem.h"

#include "qs-go-value.h"

#include <string.h>

/* A verdict opens a comment. Later on, the same words are as often about another move. */
#define VERDICT(words) "(?i)^\\W*((that|this)( is|'s|’s) )?(" words ")"

typedef enum {
  JUDGED_WRONG,
  NOT_JUDGED,
  JUDGED_RIGHT,
} Judgement;

static gboolean
has_stones (const QsGoNode *node)
{
  for (; node != NULL; node = node->parent)
    if (qs_go_node_get (node, "AB") != NULL || qs_go_node_get (node, "AW") != NULL)
      return TRUE;
  return FALSE;
}

GPtrArray *
qs_go_problem_find_all (QsGoNode *root)
{
  g_return_val_if_fail (root != NULL, NULL);

  GPtrArray *starts = g_ptr_array_new ();
  QsGoNode *node = root;

  while (node != NULL) {
    if (!qs_go_node_has_move (node) && node->first_child != NULL &&
        !qs_go_node_has_move (node->first_child)) {
      node = node->first_child;
      continue;
    }
    if (!qs_go_node_has_move (node) && node->first_child != NULL && has_stones (node))
      g_ptr_array_add (starts, node);

    /* What lies below is its answer. */
    while (node != root && node->next_sibling == NULL)
      node = node->parent;
    node = node != root ? node->next_sibling : NULL;
  }
  return starts;
}

char *
qs_go_problem_dup_key (const QsGoNode *start)
{
  g_return_val_if_fail (start != NULL && start->first_child != NULL, NULL);

  QsGoColor solver = qs_go_node_get_move (start->first_child).color;
  g_autoptr (GString) stones = g_string_new (qs_go_color_letter (solver));

  for (const QsGoNode *node = start; node != NULL; node = node->parent)
    for (QsGoEntry entry = { 0 }; qs_go_node_iterate (node, &entry);)
      if (g_strv_contains ((const char *[]){ "AB", "AW", "AE", NULL }, entry.id))
        g_string_append_printf (stones, "%s%s", entry.id, entry.value);
  return g_compute_checksum_for_string (G_CHECKSUM_SHA1, stones->str, -1);
}

static gboolean
text_matches (const QsGoNode *node, const char *pattern)
{
  static const char *const ids[] = { "C", "N" };

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++) {
    g_autofree char *text = qs_go_node_dup_text (node, ids[i]);

    if (text[0] != '\0' && g_regex_match_simple (pattern, text, 0, 0))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_declared_wrong (const QsGoNode *node)
{
  return qs_go_node_get (node, "WV") != NULL ||
         text_matches (node, VERDICT ("wrong|incorrect|not correct|fail|失敗|失败|不正解|오답"));
}

gboolean
qs_go_problem_is_declared_solved (const QsGoNode *node)
{
  const char *comment = qs_go_node_get (node, "C");

  /* In capitals it is a mark for programs, and often ends a long comment. */
  return (comment != NULL && strstr (comment, "RIGHT") != NULL) ||
         text_matches (node, VERDICT ("correct|正解|정답"));
}

/* TE and BM speak of the solver only on the solver's own moves. */
static Judgement
judge (const QsGoNode *move)
{
  QsGoColor solver = qs_go_node_get_move (move).color;

  if (qs_go_node_get (move, "BM") != NULL)
    return JUDGED_WRONG;

  for (const QsGoNode *node = move; node != NULL; node = qs_go_node_get_following (node, move)) {
    gboolean is_own = qs_go_node_get_move (node).color == solver;

    if (qs_go_problem_is_declared_solved (node) || (is_own && qs_go_node_get (node, "TE") != NULL))
      return JUDGED_RIGHT;
  }
  for (const QsGoNode *node = move; node != NULL; node = node->first_child)
    if (is_declared_wrong (node))
      return JUDGED_WRONG;
  return NOT_JUDGED;
}

gboolean
qs_go_problem_is_good (const QsGoNode *move)
{
  g_return_val_if_fail (move != NULL && move->parent != NULL, FALSE);

  Judgement own = judge (move);
  gboolean others_are_marked_wrong = FALSE;

  if (own != NOT_JUDGED)
    return own == JUDGED_RIGHT;

  for (const QsGoNode *other = move->parent->first_child; other != NULL;
       other = other->next_sibling) {
    Judgement theirs = judge (other);

    if (theirs == JUDGED_RIGHT)
      return FALSE;
    if (theirs == JUDGED_WRONG)
      others_are_marked_wrong = TRUE;
  }

  /* With no marks at all, the main line is the answer. */
  return others_are_marked_wrong || move == move->parent->first_child;
}

const QsGoNode *
qs_go_problem_find_answer (const QsGoNode *node)
{
  g_return_val_if_fail (node != NULL, NULL);

  const QsGoNode *move = node->first_child;

  while (move != NULL && !qs_go_problem_is_good (move))
    move = move->next_sibling;
  return move;
}
