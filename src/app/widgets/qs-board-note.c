#include "qs-board-note.h"

#define SHOWN_MILLISECONDS 3500
#define LEAST_ROOM 180
#define GAP 6

static void
timeout_cb (gpointer user_data)
{
  QsBoardNote *self = user_data;

  self->timeout = 0;
  qs_board_note_hide (self);
}

void
qs_board_note_show (QsBoardNote *self, GtkWidget *board, const char *text, int column, int row)
{
  g_return_if_fail (GTK_IS_WIDGET (board));

  qs_board_note_hide (self);

  self->label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify",
                              GTK_JUSTIFY_CENTER, "can-target", FALSE, NULL);
  self->column = column;
  self->row = row;
  self->timeout = g_timeout_add_once (SHOWN_MILLISECONDS, timeout_cb, self);
  gtk_widget_set_parent (self->label, board);
  gtk_widget_queue_draw (board);
}

void
qs_board_note_hold (QsBoardNote *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
}

void
qs_board_note_hide (QsBoardNote *self)
{
  if (self->label != NULL)
    gtk_widget_queue_draw (gtk_widget_get_parent (self->label));
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_pointer (&self->label, gtk_widget_unparent);
}

void
qs_board_note_allocate (QsBoardNote *self, const QsBoardLayout *layout, int width)
{
  GtkAllocation box;
  int min_width = 0;

  if (self->label == NULL)
    return;

  /* Within the cells, and so clear of the coordinates. */
  cairo_rectangle_int_t corner = qs_board_layout_get_cell (layout, 0, 0);
  int left = (int) (corner.x / layout->scale);
  int top = (int) (corner.y / layout->scale);
  int room = (int) (layout->columns * layout->cell / layout->scale);

  if (room < LEAST_ROOM) {
    left = GAP;
    room = width - 2 * GAP;
  }

  gtk_widget_measure (self->label, GTK_ORIENTATION_HORIZONTAL, -1, &min_width, &box.width, NULL,
                      NULL);
  box.width = MAX (MIN (box.width, room), min_width);
  gtk_widget_measure (self->label, GTK_ORIENTATION_VERTICAL, box.width, NULL, &box.height, NULL,
                      NULL);
  box.x = (width - box.width) / 2;

  box.y = top + GAP;

  /* Above the point or else below it, and clear of its neighbours, which explain a refusal. */
  if (self->column >= 0) {
    cairo_rectangle_int_t cell = qs_board_layout_get_cell (layout, self->column, self->row);
    int clearance = layout->rows > 4 ? cell.height : 0;
    int centred = (int) ((cell.x + cell.width / 2.0) / layout->scale) - box.width / 2;
    int above = (int) ((cell.y - clearance) / layout->scale) - GAP - box.height;
    int below = (int) ((cell.y + cell.height + clearance) / layout->scale) + GAP;

    box.x = MAX (MIN (centred, left + room - box.width), left);
    box.y = above >= top ? above : below;
  }
  gtk_widget_size_allocate (self->label, &box, -1);
}
