#include "qs-go-preview.h"

#include "qs-go-annotator.h"
#include "qs-notifier.h"

struct _QsGoPreview {
  GObject parent_instance;

  QsGoGame *game;
  GSignalGroup *game_signals;
  QsGoColor turn;
  QsGoSequence line;
  int n_shown; /* 0 while it is not active. */
};

G_DEFINE_FINAL_TYPE (QsGoPreview, qs_go_preview, G_TYPE_OBJECT)

enum {
  PROP_ACTIVE = 1,
  PROP_N_SHOWN,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void
show (QsGoPreview *self, int n_shown)
{
  gboolean was_active = qs_go_preview_is_active (self);

  self->n_shown = n_shown;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_N_SHOWN]);
  if (qs_go_preview_is_active (self) != was_active)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ACTIVE]);
}

static void
qs_go_preview_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsGoPreview *self = QS_GO_PREVIEW (object);

  switch (id) {
  case PROP_ACTIVE:
    g_value_set_boolean (value, qs_go_preview_is_active (self));
    break;
  case PROP_N_SHOWN:
    g_value_set_int (value, self->n_shown);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
qs_go_preview_dispose (GObject *object)
{
  g_clear_object (&QS_GO_PREVIEW (object)->game_signals);
  g_clear_object (&QS_GO_PREVIEW (object)->game);

  G_OBJECT_CLASS (qs_go_preview_parent_class)->dispose (object);
}

static void
qs_go_preview_class_init (QsGoPreviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_go_preview_get_property;
  object_class->dispose = qs_go_preview_dispose;

  properties[PROP_ACTIVE] = g_param_spec_boolean ("active", NULL, NULL, FALSE, QS_PARAM_READABLE);
  properties[PROP_N_SHOWN] =
      g_param_spec_int ("n-shown", NULL, NULL, 0, QS_GO_MAX_LINE, 0, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_go_preview_init (QsGoPreview *self)
{
  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed",
                                  G_CALLBACK (qs_go_preview_end), self);
}

QsGoPreview *
qs_go_preview_new (void)
{
  return g_object_new (QS_TYPE_GO_PREVIEW, NULL);
}

void
qs_go_preview_set_game (QsGoPreview *self, QsGoGame *game)
{
  g_return_if_fail (QS_IS_GO_PREVIEW (self));
  g_return_if_fail (QS_IS_GO_GAME (game));

  g_signal_group_set_target (self->game_signals, game);
  g_set_object (&self->game, game);
  qs_go_preview_end (self);
}

void
qs_go_preview_begin (QsGoPreview *self, QsGoColor turn, const QsGoSequence *line)
{
  g_return_if_fail (QS_IS_GO_PREVIEW (self));
  g_return_if_fail (line != NULL && line->length > 0);

  self->turn = turn;
  self->line = *line;
  show (self, line->length);
}

void
qs_go_preview_end (QsGoPreview *self)
{
  g_return_if_fail (QS_IS_GO_PREVIEW (self));

  if (qs_go_preview_is_active (self))
    show (self, 0);
}

gboolean
qs_go_preview_is_active (QsGoPreview *self)
{
  g_return_val_if_fail (QS_IS_GO_PREVIEW (self), FALSE);

  return self->n_shown > 0;
}

QsGoColor
qs_go_preview_get_turn (QsGoPreview *self)
{
  g_return_val_if_fail (QS_IS_GO_PREVIEW (self), QS_GO_BLACK);

  return self->turn;
}

int
qs_go_preview_get_length (QsGoPreview *self)
{
  g_return_val_if_fail (QS_IS_GO_PREVIEW (self), 0);

  return self->line.length;
}

QsGoSequence
qs_go_preview_get_shown (QsGoPreview *self)
{
  g_return_val_if_fail (QS_IS_GO_PREVIEW (self), (QsGoSequence){ 0 });

  QsGoSequence shown = self->line;

  shown.length = self->n_shown;
  return shown;
}

void
qs_go_preview_step (QsGoPreview *self, int distance)
{
  g_return_if_fail (qs_go_preview_is_active (self));

  /* It begins with the whole line, from which a step forward should show something too. */
  if (distance == 1 && self->n_shown == self->line.length)
    show (self, 1);
  else
    show (self, CLAMP (self->n_shown + distance, 1, self->line.length));
}

void
qs_go_preview_keep (QsGoPreview *self)
{
  g_return_if_fail (qs_go_preview_is_active (self));

  QsGoEdit *edit = qs_go_game_begin_edit (self->game);
  QsGoNode *last = qs_go_annotator_add_line (edit->history, edit->node, self->turn, &self->line);
  QsGoNode *first =
      qs_go_node_find_child (edit->node, qs_go_move (self->turn, self->line.points[0]));

  edit->destination.leaf = last;
  edit->needs_replay = TRUE;
  qs_go_game_end_edit (self->game);
  qs_go_game_go_to_node (self->game, first);
}
