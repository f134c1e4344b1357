/* What a screen reader is told about the game, besides the board's notes. */
#include "qs-announcer.h"
#include "qs-go-page-private.h"
#include "qs-go-words.h"

#include <glib/gi18n.h>

static void
remember (char **place, char *words)
{
  g_free (*place);
  *place = words;
}

void
qs_go_page_announce_game (QsGoPage *self)
{
  g_autofree char *board = qs_go_words_for_board (qs_go_game_get_setup (self->game));

  self->announced.node = qs_go_game_get_node (self->game);
  remember (&self->announced.phase, qs_go_words_for_phase (self->game));
  qs_announce (self, board);
  qs_announce (self, self->announced.phase);
}

/* Edits of a comment or of markup are changes of the position too, but are not worth a word. */
void
qs_go_page_announce_position (QsGoPage *self)
{
  const QsGoNode *node = qs_go_game_get_node (self->game);
  guint depth = qs_go_game_get_depth (self->game);
  g_autofree char *phase = qs_go_words_for_phase (self->game);
  gboolean is_notable = qs_go_game_get_phase (self->game) != QS_GO_PHASE_PLAY ||
                        qs_go_game_is_result_at (self->game, node);

  if (node != self->announced.node) {
    /* One undo can take back two moves. */
    if (self->announced.move != NULL && depth < self->announced.depth)
      qs_announce_retract (self, self->announced.move);
    remember (&self->announced.move, qs_go_words_for_last_move (self->game));
    qs_announce (self, self->announced.move);
  }
  if (is_notable && g_strcmp0 (phase, self->announced.phase) != 0) {
    qs_announce_retract (self, self->announced.phase);
    qs_announce (self, phase);
  }
  self->announced.node = node;
  self->announced.depth = depth;
  remember (&self->announced.phase, g_steal_pointer (&phase));
}

void
qs_go_page_announce_capture (QsGoPage *self, const QsGoCapture *capture)
{
  int n_captured = capture->stones.length;
  if (n_captured == 0)
    return;

  g_autofree char *loss = g_strdup_printf (
      capture->color == QS_GO_BLACK
          ? ngettext ("%d black stone captured", "%d black stones captured", n_captured)
          : ngettext ("%d white stone captured", "%d white stones captured", n_captured),
      n_captured);
  qs_announce (self, loss);
}

/* A pause, and the end of a pause or a count. */
void
qs_go_page_announce_interruption (QsGoPage *self)
{
  gboolean counting = qs_go_page_is_counting (self);
  gboolean paused = !counting && qs_go_match_get_status (self->match) == QS_GO_MATCH_PAUSED;

  if (!paused)
    qs_announce_retract (self, _ ("Paused"));
  if (paused && !self->announced.paused) {
    qs_announce (self, _ ("Paused"));
  } else if (!paused && !counting && (self->announced.paused || self->announced.counting)) {
    g_autofree char *phase = qs_go_words_for_phase (self->game);

    qs_announce (self, phase);
  }
  self->announced.paused = paused;
  self->announced.counting = counting;
}
