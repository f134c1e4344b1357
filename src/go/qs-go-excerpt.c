#include "qs-go-excerpt.h"

#include "qs-go-figure.h"
#include "qs-go-problem.h"
#include "qs-go-value.h"

#include <glib/gi18n.h>

#define MOVES_IN_STRETCH 50
#define MAX_NAME_LENGTH 80

/* Set-up stones with a longer line after them are a game, and no problem. */
#define MAX_PROBLEM_NODES 60

static void
free_excerpt (gpointer data)
{
  QsGoExcerpt *self = data;

  g_free (self->title);
  g_free (self);
}

GPtrArray *
qs_go_excerpts_new (void)
{
  return g_ptr_array_new_with_free_func (free_excerpt);
}

static gboolean
is_full (const GPtrArray *excerpts)
{
  return excerpts->len >= QS_GO_MAX_EXCERPTS;
}

/* Takes over the title. */
static void
add (GPtrArray *excerpts, QsGoExcerpt excerpt)
{
  g_ptr_array_add (excerpts, g_memdup2 (&excerpt, sizeof excerpt));
}

/* Returns: (transfer full) (nullable) */
static char *
dup_name (const QsGoNode *node)
{
  g_autofree char *name = g_strstrip (qs_go_node_dup_text (node, "N"));

  return name[0] != '\0' ? qs_go_shorten_text (g_steal_pointer (&name), MAX_NAME_LENGTH) : NULL;
}

/* Positions */

static gboolean
is_annotated (const QsGoNode *node)
{
  static const char *const ids[] = {
    "C", "N", "HO", "LB", "TR", "SQ", "CR", "MA", "AR", "LN", NULL
  };

  for (QsGoEntry entry = { 0 }; qs_go_node_iterate (node, &entry);)
    if (g_strv_contains (ids, entry.id) && entry.value[0] != '\0')
      return TRUE;
  return FALSE;
}

/* @number is that of the last move, or 0 if there is none or it is not known. */
static void
add_position (GPtrArray *excerpts, QsGoNode *root, QsGoNode *node, guint number)
{
  char *title = dup_name (node);

  if (title == NULL && number > 0)
    title = g_strdup_printf (_ ("After move %u"), number);
  add (excerpts, (QsGoExcerpt){
                     .kind = QS_GO_EXCERPT_POSITION,
                     .root = root,
                     .first = node,
                     .last = node,
                     .first_own = node,
                     .title = title != NULL ? title : g_strdup (""),
                     .is_suggested = is_annotated (node),
                 });
}

/* Lines */

/* Adds the stretch that begins at @first, after move @previous. Returns its last node. */
static QsGoNode *
add_stretch (GPtrArray *excerpts, QsGoNode *root, QsGoNode *first, guint previous)
{
  guint first_number = qs_go_node_number_move (first, previous);
  guint last_number = first_number;
  QsGoNode *last = first;

  for (int n_moves = 1; n_moves < MOVES_IN_STRETCH && last->first_child != NULL;) {
    last = last->first_child;
    last_number = qs_go_node_number_move (last, last_number);
    if (qs_go_node_has_move (last))
      n_moves++;
  }
  add (excerpts, (QsGoExcerpt){
                     .kind = QS_GO_EXCERPT_MOVES,
                     .root = root,
                     .first = first,
                     .last = last,
                     .first_own = first,
                     .title = qs_go_figure_name_moves (first_number, last_number),
                 });
  return last;
}

static char *
name_variation (const QsGoNode *first_own, guint number)
{
  char *name = dup_name (first_own);

  return name != NULL ? name : g_strdup_printf (_ ("Variation at move %u"), number);
}

/* One for each end that lies below @branch, which takes the place of move @number. */
static void
add_variations (GPtrArray *excerpts, QsGoNode *root, QsGoNode *branch, guint number)
{
  QsGoNode *first_own = branch;

  while (first_own != NULL && !is_full (excerpts)) {
    QsGoNode *last = first_own;

    while (last->first_child != NULL)
      last = last->first_child;
    add (excerpts, (QsGoExcerpt){
                       .kind = QS_GO_EXCERPT_VARIATION,
                       .root = root,
                       .first = branch,
                       .last = last,
                       .first_own = first_own,
                       .title = name_variation (first_own, number),
                       .is_suggested = TRUE,
                   });
    first_own = qs_go_node_get_following (last, branch);
  }
}

static void
add_main_line (GPtrArray *excerpts, QsGoNode *root, QsGoNode *current)
{
  const QsGoNode *end_of_stretch = NULL;
  guint number = 0;

  for (QsGoNode *node = root; node != NULL && !is_full (excerpts); node = node->first_child) {
    if (end_of_stretch == NULL && qs_go_node_has_move (node))
      end_of_stretch = add_stretch (excerpts, root, node, number);
    if (node == end_of_stretch)
      end_of_stretch = NULL;

    guint previous = number;
    number = qs_go_node_number_move (node, previous);

    gboolean has_stones = number > 0 || qs_go_node_adds_stones (node);
    if (has_stones && (node == current || is_annotated (node)))
      add_position (excerpts, root, node, number);
    for (QsGoNode *branch = node->next_sibling; branch != NULL; branch = branch->next_sibling)
      add_variations (excerpts, root, branch, previous + 1);
  }
}

gboolean
qs_go_excerpts_have_position (const GPtrArray *excerpts, const QsGoNode *node)
{
  for (guint i = 0; i < excerpts->len; i++) {
    const QsGoExcerpt *excerpt = g_ptr_array_index (excerpts, i);

    if (excerpt->kind == QS_GO_EXCERPT_POSITION && excerpt->last == node)
      return TRUE;
  }
  return FALSE;
}

void
qs_go_excerpts_add_game (GPtrArray *excerpts, QsGoNode *root, QsGoNode *current)
{
  g_return_if_fail (excerpts != NULL && root != NULL && current != NULL);

  add_main_line (excerpts, root, current);
  if (excerpts->len >= QS_GO_MAX_EXCERPTS)
    g_ptr_array_set_size (excerpts, QS_GO_MAX_EXCERPTS - 1);
  if (qs_go_excerpts_have_position (excerpts, current))
    return;

  add_position (excerpts, root, current, 0);

  QsGoExcerpt *added = g_ptr_array_steal_index (excerpts, excerpts->len - 1);
  added->is_suggested = FALSE;
  g_ptr_array_insert (excerpts, 0, added);
}

/* Problems */

static gboolean
has_short_line (const QsGoNode *node)
{
  for (int i = 0; node != NULL && i < MAX_PROBLEM_NODES; i++)
    node = node->first_child;
  return node == NULL;
}

void
qs_go_excerpts_add_problems (GPtrArray *excerpts, QsGoNode *root)
{
  g_return_if_fail (excerpts != NULL && root != NULL);

  g_autoptr (GPtrArray) starts = qs_go_problem_find_all (root);

  for (guint i = 0; i < starts->len && !is_full (excerpts); i++) {
    QsGoNode *start = g_ptr_array_index (starts, i);

    if (!qs_go_problem_has_answers (start) || !has_short_line (start) ||
        qs_go_setup_read_named_handicap (root) >= 2)
      continue;
    add (excerpts, (QsGoExcerpt){
                       .kind = QS_GO_EXCERPT_PROBLEM,
                       .root = root,
                       .first = start,
                       .last = start,
                       .first_own = start,
                       .title = g_strdup_printf (_ ("Problem %u"), excerpts->len + 1),
                       .is_suggested = TRUE,
                   });
  }
}
