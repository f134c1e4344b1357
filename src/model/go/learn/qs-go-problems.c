#include "qs-go-problems.h"

#include "qs-go-game-properties.h"
#include "qs-go-problem.h"
#include "qs-go-solved.h"
#include "qs-go-value.h"
#include "qs-sgf.h"

#include <glib/gi18n.h>

#define MAX_TEXT_LENGTH 1500

/* As text, so that neither an attempt nor an edit of the original can change it. */
typedef struct {
  char *record;
  guint index; /* Among the problems of that record. */
  char *key;
} Problem;

struct _QsGoProblems {
  QsGoExercise parent_instance;

  GArray *problems;
  GHashTable *solved;

  QsGoColor solver;
  gboolean is_astray;
  QsGoGroup doomed; /* While its capture is spelt out. */
};

G_DEFINE_FINAL_TYPE (QsGoProblems, qs_go_problems, QS_TYPE_GO_EXERCISE)

static const Problem *
get_problem (QsGoProblems *self, guint index)
{
  return &g_array_index (self->problems, Problem, index);
}

static gboolean
is_solved (QsGoProblems *self, guint index)
{
  return g_hash_table_contains (self->solved, get_problem (self, index)->key);
}

/* The current node's comment, or else @fallback. */
static void
say (QsGoProblems *self, const QsGoCard *card, QsGoExerciseState state, const char *fallback)
{
  g_autofree char *comment = qs_go_node_dup_text (qs_go_game_get_node (card->game), "C");
  g_autoptr (GString) text = g_string_new (qs_go_shorten_text (comment, MAX_TEXT_LENGTH));
  guint n_solved = 0;

  for (guint i = 0; i < card->count; i++)
    n_solved += is_solved (self, i);
  qs_go_exercise_set_progress (QS_GO_EXERCISE (self), _ ("%u of %u · solved: %u"), card->index + 1,
                               card->count, n_solved);

  g_string_replace (text, "RIGHT", "", 0);
  qs_go_exercise_say (QS_GO_EXERCISE (self), state,
                      g_strstrip (text->str)[0] != '\0' ? text->str : fallback);
}

static void
qs_go_problems_pose (QsGoExercise *exercise, QsGoCard *card)
{
  QsGoProblems *self = QS_GO_PROBLEMS (exercise);
  const Problem *problem = get_problem (self, card->index);
  g_autoptr (QsCollection) copy = qs_collection_restore (problem->record, NULL);
  QsGoNode *root = qs_collection_get (copy, 0)->root;
  g_autoptr (GPtrArray) starts = qs_go_problem_find_all (root);
  const QsGoNode *start = starts->pdata[problem->index];
  QsGoColor solver = qs_go_node_get_move (start->first_child).color;
  g_autofree char *name = qs_go_node_dup_text (root, "GN");
  const char *task = solver == QS_GO_BLACK ? _ ("Black to Play") : _ ("White to Play");
  gboolean has_name = name[0] != '\0';

  card->task = has_name ? task : NULL;
  card->game = qs_go_game_new_for_record (copy, 0);
  card->heading = g_strdup (has_name ? name : task);
  qs_go_game_go_to_node (card->game, start);
  qs_go_game_set_turn (card->game, solver);
  self->solver = solver;
  self->is_astray = FALSE;
  say (self, card, QS_GO_EXERCISE_ASKING, "");
}

static void
finish (QsGoProblems *self, const QsGoCard *card)
{
  const char *key = get_problem (self, card->index)->key;
  g_autoptr (GError) error = NULL;

  if (!self->is_astray && g_hash_table_add (self->solved, g_strdup (key)))
    qs_go_solved_add (key, &error);
  say (self, card, self->is_astray ? QS_GO_EXERCISE_WRONG : QS_GO_EXERCISE_RIGHT,
       self->is_astray ? _ ("Click the board to start again.") : "");

  if (error != NULL) {
    g_autofree char *message =
        g_strdup_printf (_ ("Could not remember that this is solved. %s."), error->message);

    qs_go_exercise_say (QS_GO_EXERCISE (self), card->state, message);
  }
}

static gboolean
is_at_end (const QsGoCard *card)
{
  const QsGoNode *node = qs_go_game_get_node (card->game);

  return node->first_child == NULL || qs_go_problem_is_declared_solved (node);
}

static void
reply (QsGoExercise *exercise, QsGoCard *card)
{
  QsGoProblems *self = QS_GO_PROBLEMS (exercise);

  /* Nodes without a move go with it. */
  do
    qs_go_game_go_to_node (card->game, qs_go_game_get_node (card->game)->first_child);
  while (!is_at_end (card) &&
         qs_go_node_get_move (qs_go_game_get_node (card->game)->first_child).color != self->solver);

  if (is_at_end (card))
    finish (self, card);
  else
    say (self, card, QS_GO_EXERCISE_ASKING, NULL);
}

static void
go_on (QsGoProblems *self, const QsGoCard *card)
{
  if (is_at_end (card)) {
    finish (self, card);
    return;
  }
  qs_go_exercise_after_a_moment (QS_GO_EXERCISE (self), reply);
  say (self, card, QS_GO_EXERCISE_BUSY, NULL);
}

/* One more stone of the group, in the order in which the rules engine found them. */
static void
trace (QsGoExercise *exercise, QsGoCard *card)
{
  QsGoProblems *self = QS_GO_PROBLEMS (exercise);
  QsGoPoints *found = &card->traced.stones;

  if (found->length == self->doomed.stones.length) {
    g_clear_pointer (&card->traced_board, g_free);
    go_on (self, card);
    return;
  }

  qs_go_points_add (found, self->doomed.stones.items[found->length]);

  g_autofree char *text = g_strdup_printf (_ ("Stones found: %d. Liberties beside them: %d."),
                                           found->length, self->doomed.liberties.length);
  qs_go_exercise_after_a_moment (exercise, trace);
  qs_go_exercise_say (exercise, QS_GO_EXERCISE_BUSY, text);
}

static gboolean
begin_trace (QsGoProblems *self, QsGoCard *card, QsGoMove move)
{
  QsGoBoard board = *qs_go_game_get_board (card->game);
  QsGoBoard after = board;
  QsGoCapture capture;

  if (qs_go_board_get (&board, move.point) != QS_GO_EMPTY)
    return FALSE;
  qs_go_board_play (&after, move, &capture);
  if (capture.stones.length == 0)
    return FALSE;

  qs_go_board_set (&board, move.point, move.color);
  qs_go_board_find_group (&board, capture.stones.items[0], &self->doomed);
  card->traced_board = g_memdup2 (&board, sizeof board);
  card->traced.stones.length = 0;
  return TRUE;
}

static void
qs_go_problems_judge (QsGoExercise *exercise, QsGoCard *card, QsGoPoint point)
{
  QsGoProblems *self = QS_GO_PROBLEMS (exercise);
  QsGoMove move = { qs_go_position_get_turn (qs_go_game_get_position (card->game)), point };
  const QsGoNode *known = qs_go_node_find_child (qs_go_game_get_node (card->game), move);
  gboolean traces = known != NULL && qs_go_node_get (known, QS_GO_TRACE_ID) != NULL &&
                    begin_trace (self, card, move);

  self->is_astray |= known == NULL || !qs_go_problem_is_good (known);
  if (known != NULL)
    qs_go_game_go_to_node (card->game, known);
  else
    qs_go_game_play (card->game, point, NULL);

  if (traces)
    trace (exercise, card);
  else
    go_on (self, card);
}

static QsGoPoint
qs_go_problems_find_answer (QsGoExercise *exercise, const QsGoCard *card)
{
  const QsGoNode *answer = qs_go_problem_find_answer (qs_go_game_get_node (card->game));

  return answer != NULL && !QS_GO_PROBLEMS (exercise)->is_astray
             ? qs_go_node_get_move (answer).point
             : QS_GO_NO_POINT;
}

static void
qs_go_problems_finalize (GObject *object)
{
  g_array_unref (QS_GO_PROBLEMS (object)->problems);
  g_hash_table_unref (QS_GO_PROBLEMS (object)->solved);

  G_OBJECT_CLASS (qs_go_problems_parent_class)->finalize (object);
}

static void
qs_go_problems_class_init (QsGoProblemsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_go_problems_finalize;
  QS_GO_EXERCISE_CLASS (klass)->pose = qs_go_problems_pose;
  QS_GO_EXERCISE_CLASS (klass)->judge = qs_go_problems_judge;
  QS_GO_EXERCISE_CLASS (klass)->find_answer = qs_go_problems_find_answer;
}

static void
clear_problem (gpointer problem)
{
  g_ref_string_release (((Problem *) problem)->record);
  g_free (((Problem *) problem)->key);
}

static void
qs_go_problems_init (QsGoProblems *self)
{
  self->problems = g_array_new (FALSE, FALSE, sizeof (Problem));
  g_array_set_clear_func (self->problems, clear_problem);
  self->solved = qs_go_solved_load ();
}

static void
add_record (QsGoProblems *self, const QsRecord *record)
{
  g_autoptr (GPtrArray) starts = qs_go_problem_find_all (record->root);
  g_autoptr (GString) text = g_string_new (NULL);
  QsGoSetup setup;

  /* A handicap game also begins with stones. */
  if (starts->len == 0 || !qs_record_get_setup (record, &setup, NULL) || setup.handicap > 1)
    return;

  qs_sgf_write (record->root, text);

  g_autoptr (GRefString) shared = g_ref_string_new (text->str);
  for (guint i = 0; i < starts->len; i++) {
    Problem problem = { g_ref_string_acquire (shared), i,
                        qs_go_problem_dup_key (starts->pdata[i]) };

    g_array_append_val (self->problems, problem);
  }
}

QsGoExercise *
qs_go_problems_new (QsCollection *collection)
{
  g_autoptr (QsGoProblems) self = g_object_new (QS_TYPE_GO_PROBLEMS, NULL);
  QsGoCard *card = qs_go_exercise_get_card (QS_GO_EXERCISE (self));
  guint first = 0;

  for (guint i = 0; i < collection->records->len; i++)
    add_record (self, qs_collection_get (collection, i));
  if (self->problems->len == 0)
    return NULL;

  card->count = self->problems->len;
  card->shows_markup = card->zooms = TRUE;
  while (first < card->count && is_solved (self, first))
    first++;
  qs_go_exercise_go_to (QS_GO_EXERCISE (self), first % card->count);
  return QS_GO_EXERCISE (g_steal_pointer (&self));
}
