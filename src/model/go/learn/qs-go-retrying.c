#include "qs-go-retrying.h"

#include "qs-engine-settings.h"
#include "qs-go-game-properties.h"

#include <glib/gi18n.h>

#define N_MISTAKES 5
#define SHOWN_MOVES 6
#define VISITS 100
#define LONGEST_SECONDS 3

struct _QsGoRetrying {
  QsGoExercise parent_instance;

  QsGoGame *line; /* A copy of the main line, which the steps are of. */
  GArray *steps;
  GArray *mistakes; /* Indices of steps. */
  QsGoEngine *engine;
};

G_DEFINE_FINAL_TYPE (QsGoRetrying, qs_go_retrying, QS_TYPE_GO_EXERCISE)

static guint
get_index (QsGoRetrying *self)
{
  return g_array_index (self->mistakes, guint,
                        qs_go_exercise_get_card (QS_GO_EXERCISE (self))->index);
}

static const QsGoStep *
get_mistake (QsGoRetrying *self)
{
  return &g_array_index (self->steps, QsGoStep, get_index (self));
}

/* Of the position in which the mistake was made. */
static const QsGoRating *
get_rating_before (QsGoRetrying *self)
{
  return &g_array_index (self->steps, QsGoStep, get_index (self) - 1).rating;
}

static void
qs_go_retrying_pose (QsGoExercise *exercise, QsGoCard *card)
{
  QsGoRetrying *self = QS_GO_RETRYING (exercise);
  const QsGoStep *mistake = get_mistake (self);
  gboolean black = qs_go_node_get_move (mistake->node).color == QS_GO_BLACK;

  card->game = qs_go_game_new_for_line (mistake->node->parent);

  g_autofree char *text = g_strdup_printf (
      _ ("Move %u, at %s, lost %.1f points. Find a better one."), mistake->move_number,
      qs_go_move_name (qs_go_node_get_move (mistake->node).point,
                       qs_go_game_get_setup (card->game)->height)
          .text,
      qs_go_steps_get_loss (self->steps, get_index (self)));
  card->heading = g_strdup (black ? _ ("Black to Play") : _ ("White to Play"));
  qs_go_game_go_to_depth (card->game, G_MAXUINT);
  qs_go_game_set_turn (card->game, black ? QS_GO_BLACK : QS_GO_WHITE);
  qs_go_exercise_set_progress (exercise, _ ("%u of %u"), card->index + 1, card->count);
  qs_go_exercise_set_state (exercise, QS_GO_EXERCISE_ASKING, text);
}

/* Plays out the moves of @line from the one at @first. */
static void
conclude (QsGoExercise *exercise, QsGoExerciseState state, const char *text,
          const QsGoSequence *line, int first)
{
  QsGoSequence shown = { 0 };

  for (int i = first; i < line->length && shown.length < SHOWN_MOVES; i++)
    shown.points[shown.length++] = line->points[i];
  qs_go_exercise_play_out (exercise, &shown);
  qs_go_exercise_set_state (exercise, state, text);
}

static void
rated_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  QsGoExercise *exercise = user_data;
  g_autoptr (GError) error = NULL;
  const QsGoAnalysis *analysis =
      qs_go_engine_analyse_finish (QS_GO_ENGINE (source), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (analysis == NULL) {
    g_autofree char *message =
        g_strdup_printf (_ ("The engine cannot analyse. %s."), error->message);
    g_autofree char *whole = qs_go_engine_explain (QS_GO_ENGINE (source), message);

    qs_go_exercise_set_state (exercise, QS_GO_EXERCISE_UNJUDGED, whole);
    return;
  }

  QsGoRating rating = qs_go_rating_from_analysis (analysis);
  float change = rating.lead - get_rating_before (QS_GO_RETRYING (exercise))->lead;
  float loss = analysis->turn == QS_GO_WHITE ? -change : change;

  if (loss < QS_GO_MIN_MISTAKE_LOSS) {
    conclude (exercise, QS_GO_EXERCISE_RIGHT, _ ("That is about as good as the engine’s move."),
              &rating.best, 0);
  } else {
    g_autofree char *text = g_strdup_printf (_ ("That loses %.1f points."), loss);

    conclude (exercise, QS_GO_EXERCISE_WRONG, text, &rating.best, 0);
  }
}

static void
stalled_changed_cb (QsGoRetrying *self)
{
  if (!qs_go_engine_is_stalled (self->engine))
    return;

  g_autofree char *message =
      qs_go_engine_explain (self->engine, _ ("It has not answered yet, and may be stuck."));
  qs_go_exercise_set_state (QS_GO_EXERCISE (self), QS_GO_EXERCISE_BUSY, message);
}

static QsGoPoint
qs_go_retrying_find_answer (QsGoExercise *exercise, const QsGoCard *card)
{
  return get_rating_before (QS_GO_RETRYING (exercise))->best.points[0];
}

static void
qs_go_retrying_judge (QsGoExercise *exercise, QsGoCard *card, QsGoPoint point)
{
  QsGoRetrying *self = QS_GO_RETRYING (exercise);

  qs_go_game_play (card->game, point, NULL);
  if (point == qs_go_retrying_find_answer (exercise, card)) {
    conclude (exercise, QS_GO_EXERCISE_RIGHT, _ ("That is the engine’s move."),
              &get_rating_before (self)->best, 1);
  } else if (point == qs_go_node_get_move (get_mistake (self)->node).point) {
    conclude (exercise, QS_GO_EXERCISE_WRONG, _ ("That is the move of the game."),
              &get_mistake (self)->rating.best, 0);
  } else {
    QsBotGame game = qs_go_game_to_bot_game (card->game);
    QsBotLimits limits = { .visits = VISITS, .seconds = LONGEST_SECONDS };

    qs_go_engine_analyse_async (self->engine, &game, limits,
                                qs_go_exercise_get_cancellable (exercise), rated_cb, self);
    qs_go_exercise_set_state (exercise, QS_GO_EXERCISE_BUSY, _ ("Analysing…"));
  }
}

static void
qs_go_retrying_finalize (GObject *object)
{
  QsGoRetrying *self = QS_GO_RETRYING (object);

  g_object_unref (self->line);
  g_array_unref (self->steps);
  g_array_unref (self->mistakes);
  g_object_unref (self->engine);

  G_OBJECT_CLASS (qs_go_retrying_parent_class)->finalize (object);
}

static void
qs_go_retrying_class_init (QsGoRetryingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_go_retrying_finalize;
  QS_GO_EXERCISE_CLASS (klass)->pose = qs_go_retrying_pose;
  QS_GO_EXERCISE_CLASS (klass)->judge = qs_go_retrying_judge;
  QS_GO_EXERCISE_CLASS (klass)->find_answer = qs_go_retrying_find_answer;
}

static void
qs_go_retrying_init (QsGoRetrying *self)
{
}

guint
qs_go_retrying_count (QsGoGame *game, QsGoColor color)
{
  g_return_val_if_fail (QS_IS_GO_GAME (game), 0);

  g_autoptr (GArray) steps = qs_go_steps_new ((QsGoNode *) qs_go_game_get_root (game));
  g_autoptr (GArray) mistakes = qs_go_steps_find_mistakes (steps, color, N_MISTAKES);

  return mistakes->len;
}

QsGoExercise *
qs_go_retrying_new (QsGoGame *game, QsGoColor color, GSettings *settings)
{
  g_return_val_if_fail (QS_IS_GO_GAME (game), NULL);
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  g_autoptr (QsGoRetrying) self = g_object_new (QS_TYPE_GO_RETRYING, NULL);
  g_autoptr (GArray) steps = qs_go_steps_new ((QsGoNode *) qs_go_game_get_root (game));

  self->line = qs_go_game_new_for_line (g_array_index (steps, QsGoStep, steps->len - 1).node);
  self->steps = qs_go_steps_new ((QsGoNode *) qs_go_game_get_root (self->line));
  self->engine = qs_engine_settings_new_analyser (settings);
  g_signal_connect_object (self->engine, "notify::stalled", G_CALLBACK (stalled_changed_cb), self,
                           G_CONNECT_SWAPPED);
  self->mistakes = qs_go_steps_find_mistakes (self->steps, color, N_MISTAKES);
  if (self->mistakes->len == 0)
    return NULL;

  QsGoCard *card = qs_go_exercise_get_card (QS_GO_EXERCISE (self));
  card->title = _ ("Retry My Mistakes");
  card->count = self->mistakes->len;
  card->allows_pass = TRUE;
  qs_go_exercise_go_to (QS_GO_EXERCISE (self), 0);
  return QS_GO_EXERCISE (g_steal_pointer (&self));
}
