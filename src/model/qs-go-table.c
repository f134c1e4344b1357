#include "qs-go-table.h"

struct _QsGoTable {
  GObject parent_instance;

  GPtrArray *games;
  guint current;
  gboolean in_history; /* While a game's undo or redo is running. */
};

G_DEFINE_FINAL_TYPE (QsGoTable, qs_go_table, G_TYPE_OBJECT)

enum {
  GAME_CHANGED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
switch_to (QsGoTable *self, guint index)
{
  self->current = index;
  g_signal_emit (self, signals[GAME_CHANGED], 0);
}

static void
tree_changed_cb (QsGoTable *self)
{
  if (!self->in_history)
    g_ptr_array_set_size (self->games, (int) self->current + 1);
}

static void
add_game (QsGoTable *self, const QsGoSetup *setup)
{
  QsGoGame *game = qs_go_game_new (setup);

  g_signal_connect_object (game, "tree-changed", G_CALLBACK (tree_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_ptr_array_add (self->games, game);
}

static void
run_history (QsGoTable *self, void (*step) (QsGoGame *))
{
  self->in_history = TRUE;
  step (qs_go_table_get_game (self));
  self->in_history = FALSE;
}

static void
qs_go_table_finalize (GObject *object)
{
  g_ptr_array_unref (QS_GO_TABLE (object)->games);

  G_OBJECT_CLASS (qs_go_table_parent_class)->finalize (object);
}

static void
qs_go_table_class_init (QsGoTableClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_go_table_finalize;

  signals[GAME_CHANGED] = g_signal_new ("game-changed", QS_TYPE_GO_TABLE, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
qs_go_table_init (QsGoTable *self)
{
  self->games = g_ptr_array_new_with_free_func (g_object_unref);
}

QsGoTable *
qs_go_table_new (const QsGoSetup *setup)
{
  QsGoTable *self = g_object_new (QS_TYPE_GO_TABLE, NULL);

  add_game (self, setup);
  return self;
}

QsGoGame *
qs_go_table_get_game (QsGoTable *self)
{
  return g_ptr_array_index (self->games, self->current);
}

void
qs_go_table_start_game (QsGoTable *self, const QsGoSetup *setup)
{
  QsGoGame *old = qs_go_table_get_game (self);
  gboolean untouched = !qs_go_game_can_undo (old) && !qs_go_game_can_redo (old);
  guint index = untouched ? self->current : self->current + 1;

  /* Those listening may use the old game until they have heard of the new one. */
  g_object_ref (old);
  g_ptr_array_set_size (self->games, (int) index);
  add_game (self, setup);
  switch_to (self, index);
  g_object_unref (old);
}

gboolean
qs_go_table_can_undo (QsGoTable *self)
{
  return qs_go_game_can_undo (qs_go_table_get_game (self)) || self->current > 0;
}

gboolean
qs_go_table_can_redo (QsGoTable *self)
{
  return qs_go_game_can_redo (qs_go_table_get_game (self)) || self->current + 1 < self->games->len;
}

void
qs_go_table_undo (QsGoTable *self)
{
  g_return_if_fail (qs_go_table_can_undo (self));

  if (qs_go_game_can_undo (qs_go_table_get_game (self)))
    run_history (self, qs_go_game_undo);
  else
    switch_to (self, self->current - 1);
}

void
qs_go_table_redo (QsGoTable *self)
{
  g_return_if_fail (qs_go_table_can_redo (self));

  if (qs_go_game_can_redo (qs_go_table_get_game (self)))
    run_history (self, qs_go_game_redo);
  else
    switch_to (self, self->current + 1);
}
