#include "qs-go-narrator.h"

#include "qs-announcer.h"
#include "qs-go-value.h"
#include "qs-go-words.h"

#include <glib/gi18n.h>

/* The rest of a longer comment can be read in its box. */
#define MAX_SPOKEN_COMMENT_LENGTH 500

struct _QsGoNarrator {
  GObject parent_instance;

  QsGoSession *session;
  GtkWidget *widget;
  GSignalGroup *game_signals;
  GSignalGroup *match_signals;

  /* What the listener last heard of, so that only news is spoken. */
  const QsGoNode *node;
  guint depth;
  char *move;
  char *phase;
  gboolean paused;
  gboolean counting;
};

G_DEFINE_FINAL_TYPE (QsGoNarrator, qs_go_narrator, G_TYPE_OBJECT)

static void
announce_game (QsGoNarrator *self)
{
  QsGoGame *game = qs_go_session_get_game (self->session);
  g_autofree char *board = qs_go_words_for_board (game);

  self->node = qs_go_game_get_node (game);
  self->paused = FALSE;
  self->counting = FALSE;
  g_free (self->phase);
  self->phase = qs_go_words_for_phase (game);
  qs_announce (self->widget, board);
  qs_announce (self->widget, self->phase);
}

static void
announce_move (QsGoNarrator *self, QsGoGame *game)
{
  /* One undo can take back two moves. */
  if (self->move != NULL && qs_go_game_get_depth (game) < self->depth)
    qs_announce_retract (self->widget, self->move);

  g_free (self->move);
  self->move = qs_go_words_for_last_move (game);
  qs_announce (self->widget, self->move);
}

static void
announce_comment (QsGoNarrator *self, const QsGoNode *node)
{
  g_autofree char *comment = qs_go_node_dup_text (node, "C");

  qs_announce (self->widget, qs_go_shorten_text (comment, MAX_SPOKEN_COMMENT_LENGTH));
}

static void
announce_position (QsGoNarrator *self)
{
  QsGoGame *game = qs_go_session_get_game (self->session);
  const QsGoNode *node = qs_go_game_get_node (game);
  char *phase = qs_go_words_for_phase (game);
  gboolean is_notable =
      qs_go_game_get_phase (game) != QS_GO_PHASE_PLAY || qs_go_game_is_result_at (game, node);

  if (node != self->node) {
    announce_move (self, game);
    if (qs_go_session_get_mode (self->session) == QS_GO_MODE_STUDY)
      announce_comment (self, node);
  }
  if (is_notable && g_strcmp0 (phase, self->phase) != 0) {
    qs_announce_retract (self->widget, self->phase);
    qs_announce (self->widget, phase);
  }

  self->node = node;
  self->depth = qs_go_game_get_depth (game);
  g_free (self->phase);
  self->phase = phase;
}

static void
announce_capture (QsGoNarrator *self, const QsGoMove *move, const QsGoCapture *capture)
{
  int n_captured = capture->stones.length;
  if (n_captured == 0)
    return;

  g_autofree char *loss = g_strdup_printf (
      capture->color == QS_GO_BLACK
          ? ngettext ("%d black stone captured", "%d black stones captured", n_captured)
          : ngettext ("%d white stone captured", "%d white stones captured", n_captured),
      n_captured);
  qs_announce (self->widget, loss);
}

/* A pause, and the end of a pause or a count. */
static void
announce_interruption (QsGoNarrator *self)
{
  QsGoMatchState state = qs_go_match_get_state (qs_go_session_get_match (self->session));
  gboolean counting = qs_go_scorer_is_counting (qs_go_session_get_scorer (self->session));
  gboolean paused = !counting && state == QS_GO_MATCH_PAUSED;

  if (!paused)
    qs_announce_retract (self->widget, _ ("Paused"));
  if (paused && !self->paused) {
    qs_announce (self->widget, _ ("Paused"));
  } else if (!paused && !counting && (self->paused || self->counting)) {
    g_autofree char *phase = qs_go_words_for_phase (qs_go_session_get_game (self->session));

    qs_announce (self->widget, phase);
  }
  self->paused = paused;
  self->counting = counting;
}

static void
announce_end (QsGoNarrator *self)
{
  qs_announce (self->widget, _ ("The game is over"));
}

static void
qs_go_narrator_finalize (GObject *object)
{
  QsGoNarrator *self = QS_GO_NARRATOR (object);

  g_object_unref (self->game_signals);
  g_object_unref (self->match_signals);
  g_free (self->move);
  g_free (self->phase);

  G_OBJECT_CLASS (qs_go_narrator_parent_class)->finalize (object);
}

static void
qs_go_narrator_class_init (QsGoNarratorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_go_narrator_finalize;
}

static void
qs_go_narrator_init (QsGoNarrator *self)
{
  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_connect_swapped (self->game_signals, "bind", G_CALLBACK (announce_game), self);
  g_signal_group_connect_swapped (self->game_signals, "record-edited",
                                  G_CALLBACK (announce_position), self);
  g_signal_group_connect_swapped (self->game_signals, "position-changed",
                                  G_CALLBACK (announce_position), self);
  g_signal_group_connect_swapped (self->game_signals, "move-played", G_CALLBACK (announce_capture),
                                  self);

  self->match_signals = g_signal_group_new (QS_TYPE_GO_MATCH);
  g_signal_group_connect_swapped (self->match_signals, "notify::state",
                                  G_CALLBACK (announce_interruption), self);
  g_signal_group_connect_swapped (self->match_signals, "ended", G_CALLBACK (announce_end), self);
}

QsGoNarrator *
qs_go_narrator_new (QsGoSession *session, GtkWidget *widget)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (session), NULL);
  g_return_val_if_fail (GTK_IS_WIDGET (widget), NULL);

  QsGoNarrator *self = g_object_new (QS_TYPE_GO_NARRATOR, NULL);

  self->session = session;
  self->widget = widget;
  g_object_bind_property (session, "game", self->game_signals, "target", G_BINDING_SYNC_CREATE);
  g_object_bind_property (session, "match", self->match_signals, "target", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (qs_go_session_get_scorer (session), "notify::counting",
                           G_CALLBACK (announce_interruption), self, G_CONNECT_SWAPPED);
  return self;
}
