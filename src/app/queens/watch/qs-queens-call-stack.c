#include "qs-queens-call-stack.h"

#include "qs-label.h"
#include "qs-widget.h"

struct _QsQueensCallStack {
  GtkBox parent_instance;

  GtkWidget *slots[QS_QUEENS_MAX_WATCHED_SIZE];
};

G_DEFINE_FINAL_TYPE (QsQueensCallStack, qs_queens_call_stack, GTK_TYPE_BOX)

static char *
describe_call (const QsQueensReplay *replay, int depth)
{
  QsQueensSquare square = replay->calls[depth].square;

  if (depth >= replay->n_calls)
    return g_strdup ("·");
  if (square.column == QS_QUEENS_NO_COLUMN)
    return g_strdup_printf ("?%d", square.row + 1);
  return g_strdup (qs_queens_name_square (square).text);
}

static void
update_slots (QsQueensCallStack *self, GParamSpec *pspec, QsQueensPlayback *playback)
{
  const QsQueensReplay *replay = qs_queens_playback_get_replay (playback);
  int size = qs_queens_playback_get_trace (playback)->size;

  for (int depth = 0; depth < QS_QUEENS_MAX_WATCHED_SIZE; depth++) {
    GtkWidget *slot = self->slots[depth];

    gtk_widget_set_visible (slot, depth < size);
    qs_widget_toggle_css_class (slot, "waiting", depth < replay->n_calls - 1);
    qs_widget_toggle_css_class (slot, "current", depth == replay->n_calls - 1);
    qs_label_take_text (GTK_LABEL (slot), describe_call (replay, depth));
  }
}

static void
qs_queens_call_stack_class_init (QsQueensCallStackClass *klass)
{
}

static void
qs_queens_call_stack_init (QsQueensCallStack *self)
{
  for (int depth = 0; depth < QS_QUEENS_MAX_WATCHED_SIZE; depth++) {
    self->slots[depth] = gtk_label_new (NULL);
    gtk_box_append (GTK_BOX (self), self->slots[depth]);
  }
}

void
qs_queens_call_stack_set_playback (QsQueensCallStack *self, QsQueensPlayback *playback)
{
  g_return_if_fail (QS_IS_QUEENS_CALL_STACK (self));
  g_return_if_fail (QS_IS_QUEENS_PLAYBACK (playback));

  g_signal_connect_object (playback, "notify::trace", G_CALLBACK (update_slots), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "notify::position", G_CALLBACK (update_slots), self,
                           G_CONNECT_SWAPPED);
  update_slots (self, NULL, playback);
}
