#include "qs-go-capture-playback.h"

#include "qs-go-capture-examples.h"
#include "qs-go-capture-listing.h"
#include "qs-go-capture-words.h"
#include "qs-notifier.h"

struct _QsGoCapturePlayback {
  QsPlayback parent_instance;

  QsGoCaptureTrace *trace;
  QsGoCaptureReplay replay;
  gboolean is_move_a_stone; /* It was chosen on the board, and so is played when another is. */
};

G_DEFINE_FINAL_TYPE (QsGoCapturePlayback, qs_go_capture_playback, QS_TYPE_PLAYBACK)

enum {
  PROP_LIFTS_EARLY = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void
record (QsGoCapturePlayback *self, const QsGoCaptureStart *start)
{
  QsGoCaptureTrace *trace = qs_go_capture_trace_new (start);

  g_clear_pointer (&self->trace, qs_go_capture_trace_free);
  self->trace = trace;
  self->replay.n_steps = 0;
  qs_playback_load (QS_PLAYBACK (self), self->trace->steps->len);
}

/* QsPlayback */

static QsStep
qs_go_capture_playback_get_step (QsPlayback *playback, guint index)
{
  const QsGoCaptureStep *step =
      qs_go_capture_trace_get_step (QS_GO_CAPTURE_PLAYBACK (playback)->trace, index);

  return (QsStep){
    .kind = step->kind,
    .depth = step->depth,
    .is_detail = step->kind >= QS_GO_CAPTURE_LIFT_ENTER && step->kind != QS_GO_CAPTURE_LIFT_STONE,
    .raises_question = step->kind == QS_GO_CAPTURE_PLAY_ASK ||
                       step->kind == QS_GO_CAPTURE_OWN_ASK ||
                       step->kind == QS_GO_CAPTURE_SEEK_ENTER,
  };
}

static QsListing *
qs_go_capture_playback_dup_listing (QsPlayback *playback, QsLanguage language)
{
  return qs_go_capture_listing_new (&QS_GO_CAPTURE_PLAYBACK (playback)->trace->start, language);
}

static const QsCallTree *
qs_go_capture_playback_get_tree (QsPlayback *playback)
{
  return QS_GO_CAPTURE_PLAYBACK (playback)->trace->tree;
}

static void
qs_go_capture_playback_seek (QsPlayback *playback, guint position)
{
  QsGoCapturePlayback *self = QS_GO_CAPTURE_PLAYBACK (playback);

  qs_go_capture_trace_seek (self->trace, &self->replay, position);
}

static char *
qs_go_capture_playback_narrate (QsPlayback *playback)
{
  QsGoCapturePlayback *self = QS_GO_CAPTURE_PLAYBACK (playback);

  return qs_go_capture_words_for_step (&self->trace->start, &self->replay);
}

static QsFrame
qs_go_capture_playback_get_frame (QsPlayback *playback, guint index)
{
  return qs_go_capture_words_for_frame (&QS_GO_CAPTURE_PLAYBACK (playback)->replay, index);
}

static void
qs_go_capture_playback_show_memory (QsPlayback *playback, QsMemory *memory)
{
  QsGoCapturePlayback *self = QS_GO_CAPTURE_PLAYBACK (playback);

  qs_go_capture_words_for_memory (&self->trace->start, &self->replay, memory);
}

static QsQuizQuestion
qs_go_capture_playback_ask (QsPlayback *playback)
{
  QsGoCapturePlayback *self = QS_GO_CAPTURE_PLAYBACK (playback);
  gboolean is_about_group = self->replay.last_step.kind != QS_GO_CAPTURE_SEEK_ENTER;
  guint position = self->replay.n_steps;
  const QsGoCaptureStep *outcome = NULL;

  /* Past the call that is about to be made, or else past the tests with which this one begins. */
  do {
    position = qs_playback_find_stop (playback, position, QS_STRIDE_OVER, 1);
    outcome = qs_go_capture_trace_get_step (self->trace, position - 1);
  } while (outcome->kind == QS_GO_CAPTURE_SEEK_IS_EMPTY ||
           outcome->kind == QS_GO_CAPTURE_SEEK_IS_OTHER ||
           outcome->kind == QS_GO_CAPTURE_SEEK_IS_MARKED);

  /* The search of a group is not skipped, since its questions come next. */
  QsQuizQuestion question = qs_go_capture_words_for_question (&self->replay, outcome);
  question.revealing_position = is_about_group ? self->replay.n_steps : position;
  return question;
}

/* GObject */

static void
qs_go_capture_playback_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsGoCapturePlayback *self = QS_GO_CAPTURE_PLAYBACK (object);

  if (id == PROP_LIFTS_EARLY)
    g_value_set_boolean (value, self->trace->start.lifts_early);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
set_lifts_early (QsGoCapturePlayback *self, gboolean lifts_early)
{
  QsGoCaptureStart start = self->trace->start;

  if (start.lifts_early == lifts_early)
    return;
  start.lifts_early = lifts_early;
  record (self, &start);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LIFTS_EARLY]);
}

static void
qs_go_capture_playback_set_property (GObject *object, guint id, const GValue *value,
                                     GParamSpec *pspec)
{
  if (id == PROP_LIFTS_EARLY)
    set_lifts_early (QS_GO_CAPTURE_PLAYBACK (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_go_capture_playback_constructed (GObject *object)
{
  QsGoCaptureStart start = qs_go_example_get_start (QS_GO_EXAMPLE_ONE_STONE);

  G_OBJECT_CLASS (qs_go_capture_playback_parent_class)->constructed (object);

  record (QS_GO_CAPTURE_PLAYBACK (object), &start);
}

static void
qs_go_capture_playback_finalize (GObject *object)
{
  qs_go_capture_trace_free (QS_GO_CAPTURE_PLAYBACK (object)->trace);

  G_OBJECT_CLASS (qs_go_capture_playback_parent_class)->finalize (object);
}

static void
qs_go_capture_playback_class_init (QsGoCapturePlaybackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  QsPlaybackClass *playback_class = QS_PLAYBACK_CLASS (klass);

  object_class->get_property = qs_go_capture_playback_get_property;
  object_class->set_property = qs_go_capture_playback_set_property;
  object_class->constructed = qs_go_capture_playback_constructed;
  object_class->finalize = qs_go_capture_playback_finalize;

  playback_class->get_step = qs_go_capture_playback_get_step;
  playback_class->dup_listing = qs_go_capture_playback_dup_listing;
  playback_class->get_tree = qs_go_capture_playback_get_tree;
  playback_class->seek = qs_go_capture_playback_seek;
  playback_class->narrate = qs_go_capture_playback_narrate;
  playback_class->get_frame = qs_go_capture_playback_get_frame;
  playback_class->show_memory = qs_go_capture_playback_show_memory;
  playback_class->ask = qs_go_capture_playback_ask;

  properties[PROP_LIFTS_EARLY] =
      g_param_spec_boolean ("lifts-early", NULL, NULL, FALSE, QS_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_go_capture_playback_init (QsGoCapturePlayback *self)
{
}

QsGoCapturePlayback *
qs_go_capture_playback_new (void)
{
  return g_object_new (QS_TYPE_GO_CAPTURE_PLAYBACK, NULL);
}

void
qs_go_capture_playback_set_move (QsGoCapturePlayback *self, const QsGoBoard *board, QsGoMove move)
{
  g_return_if_fail (QS_IS_GO_CAPTURE_PLAYBACK (self));
  g_return_if_fail (qs_go_board_contains (board, move.point));

  QsGoCaptureStart start = { .board = *board,
                             .move = move,
                             .lifts_early = self->trace->start.lifts_early };

  self->is_move_a_stone = qs_go_board_has_stone (board, move.point);
  qs_go_board_set (&start.board, move.point, QS_GO_EMPTY);
  record (self, &start);
}

void
qs_go_capture_playback_choose (QsGoCapturePlayback *self, QsGoPoint point, QsGoColor color)
{
  g_return_if_fail (QS_IS_GO_CAPTURE_PLAYBACK (self));

  QsGoBoard board = self->trace->start.board;
  QsGoMove old = self->trace->start.move;
  QsGoCapture capture;
  gboolean is_over = self->replay.n_steps == self->trace->steps->len;

  if (point == old.point && (self->is_move_a_stone || is_over))
    qs_go_board_set (&board, old.point, old.color);
  else if (self->is_move_a_stone || is_over)
    qs_go_board_play (&board, old, &capture);
  if (qs_go_board_has_stone (&board, point))
    color = qs_go_board_get (&board, point);
  qs_go_capture_playback_set_move (self, &board, qs_go_move (color, point));
}

gboolean
qs_go_capture_playback_toggle_stone (QsGoCapturePlayback *self, QsGoPoint point, QsGoColor color)
{
  g_return_val_if_fail (QS_IS_GO_CAPTURE_PLAYBACK (self), FALSE);

  QsGoCaptureStart start = self->trace->start;

  if (point == start.move.point)
    return FALSE;
  qs_go_board_set (&start.board, point,
                   qs_go_board_get (&start.board, point) == color ? QS_GO_EMPTY : color);
  record (self, &start);
  return TRUE;
}

const QsGoCaptureTrace *
qs_go_capture_playback_get_trace (QsGoCapturePlayback *self)
{
  g_return_val_if_fail (QS_IS_GO_CAPTURE_PLAYBACK (self), NULL);

  return self->trace;
}

const QsGoCaptureReplay *
qs_go_capture_playback_get_replay (QsGoCapturePlayback *self)
{
  g_return_val_if_fail (QS_IS_GO_CAPTURE_PLAYBACK (self), NULL);

  return &self->replay;
}
