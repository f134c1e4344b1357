#include "qs-go-capture-watch.h"

#include "config.h"
#include "qs-go-capture-examples.h"
#include "qs-go-capture-painter.h"
#include "qs-go-capture-view.h"
#include "qs-watch-view.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

/* The game's position follows the examples in their list. */
#define GAME_INDEX QS_GO_N_EXAMPLES

struct _QsGoCaptureWatch {
  AdwBin parent_instance;

  QsGoCapturePlayback *playback;
  QsGoCaptureStart game_start;

  QsGoCaptureView *view;
  GtkWidget *choices;
  GtkDropDown *example;
  GtkToggleButton *black;
  GtkToggleButton *white;
  GtkToggleButton *sets_up;
  GtkWidget *extras;
};

G_DEFINE_FINAL_TYPE (QsGoCaptureWatch, qs_go_capture_watch, ADW_TYPE_BIN)

/* The last move with the stones that it captured, or else the first stone that there is. */
static QsGoCaptureStart
find_start (QsGoGame *game)
{
  QsGoMove move = qs_go_node_get_move (qs_go_game_get_node (game));
  const QsGoBoard *board = qs_go_game_get_board (game);
  guint depth = qs_go_game_get_depth (game);

  if (depth > 0 && move.color != QS_GO_EMPTY && move.point != QS_GO_PASS &&
      qs_go_board_contains (board, move.point)) {
    g_autoptr (QsGoCursor) before = qs_go_game_dup_cursor_at (game, depth - 1);
    QsGoCaptureStart start = { .board =
                                   *qs_go_position_get_board (qs_go_cursor_get_position (before)),
                               .move = move };

    qs_go_board_set (&start.board, move.point, move.color);
    return start;
  }

  for (QsGoPoint point = 0; point < qs_go_board_get_end (board); point++)
    if (qs_go_board_has_stone (board, point))
      return (QsGoCaptureStart){ .board = *board,
                                 .move = qs_go_move (qs_go_board_get (board, point), point) };
  return (QsGoCaptureStart){ .move.color = QS_GO_EMPTY };
}

static void
show_mover (QsGoCaptureWatch *self)
{
  QsGoColor mover = qs_go_capture_playback_get_trace (self->playback)->start.move.color;

  gtk_toggle_button_set_active (mover == QS_GO_BLACK ? self->black : self->white, TRUE);
}

static void
example_chosen_cb (QsGoCaptureWatch *self)
{
  guint index = gtk_drop_down_get_selected (self->example);

  if (index > GAME_INDEX)
    return;

  QsGoCaptureStart start = index == GAME_INDEX ? self->game_start : qs_go_example_get_start (index);
  qs_go_capture_playback_set_move (self->playback, &start.board, start.move);
  show_mover (self);

  /* Away from the list, so that the arrow keys and Space work on the new position. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
point_activated_cb (QsGoCaptureWatch *self, int column, int row)
{
  QsGoColor color = gtk_toggle_button_get_active (self->black) ? QS_GO_BLACK : QS_GO_WHITE;

  if (!gtk_toggle_button_get_active (self->sets_up)) {
    qs_go_capture_playback_choose (self->playback, qs_go_point (column, row), color);
    show_mover (self);
  } else if (!qs_go_capture_playback_toggle_stone (self->playback, qs_go_point (column, row),
                                                   color)) {
    qs_board_view_show_note (QS_BOARD_VIEW (self->view), _ ("The move is played here"), column,
                             row);
  }
}

static gpointer
take_scene (QsPlayback *playback)
{
  return g_memdup2 (qs_go_capture_playback_get_replay (QS_GO_CAPTURE_PLAYBACK (playback)),
                    sizeof (QsGoCaptureReplay));
}

static void
draw_scene (cairo_t *cr, gconstpointer replay, int size)
{
  qs_go_capture_draw_board (cr, replay, size);
}

static gboolean
qs_go_capture_watch_grab_focus (GtkWidget *widget)
{
  GtkWidget *watch_view = adw_bin_get_child (ADW_BIN (widget));

  return watch_view != NULL && gtk_widget_grab_focus (watch_view);
}

static void
qs_go_capture_watch_dispose (GObject *object)
{
  adw_bin_set_child (ADW_BIN (object), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_CAPTURE_WATCH);

  G_OBJECT_CLASS (qs_go_capture_watch_parent_class)->dispose (object);
}

static void
qs_go_capture_watch_class_init (QsGoCaptureWatchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_go_capture_watch_dispose;
  widget_class->grab_focus = qs_go_capture_watch_grab_focus;
  widget_class->focus = qs_widget_focus_child;

  g_type_ensure (QS_TYPE_GO_CAPTURE_PLAYBACK);
  g_type_ensure (QS_TYPE_GO_CAPTURE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/learn/go-capture-watch.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoCaptureWatch, playback);
  gtk_widget_class_bind_template_child (widget_class, QsGoCaptureWatch, view);
  gtk_widget_class_bind_template_child (widget_class, QsGoCaptureWatch, choices);
  gtk_widget_class_bind_template_child (widget_class, QsGoCaptureWatch, example);
  gtk_widget_class_bind_template_child (widget_class, QsGoCaptureWatch, black);
  gtk_widget_class_bind_template_child (widget_class, QsGoCaptureWatch, white);
  gtk_widget_class_bind_template_child (widget_class, QsGoCaptureWatch, sets_up);
  gtk_widget_class_bind_template_child (widget_class, QsGoCaptureWatch, extras);
  gtk_widget_class_bind_template_callback (widget_class, example_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, point_activated_cb);
}

static void
qs_go_capture_watch_init (QsGoCaptureWatch *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  qs_go_capture_view_set_playback (self->view, self->playback);

  /* It is the button inside that takes the focus. */
  qs_widget_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (self->example)),
                                 _ ("Position"));
}

static void
list_positions (QsGoCaptureWatch *self, gboolean begins_with_game)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  gboolean has_game = self->game_start.move.color != QS_GO_EMPTY;

  for (int example = 0; example < QS_GO_N_EXAMPLES; example++)
    gtk_string_list_append (titles, qs_go_example_get_title (example));
  if (has_game)
    gtk_string_list_append (titles, _ ("The Open Game"));
  gtk_drop_down_set_model (self->example, G_LIST_MODEL (titles));
  if (has_game && begins_with_game)
    gtk_drop_down_set_selected (self->example, GAME_INDEX);
}

GtkWidget *
qs_go_capture_watch_new (GSettings *settings, QsGoGame *game, gboolean begins_with_game)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);
  g_return_val_if_fail (QS_IS_GO_GAME (game), NULL);

  QsGoCaptureWatch *self = g_object_new (QS_TYPE_GO_CAPTURE_WATCH, NULL);
  QsWatchSubject subject = {
    .playback = QS_PLAYBACK (self->playback),
    .board = QS_BOARD_VIEW (self->view),
    .choices = self->choices,
    .extras = self->extras,
    .title = _ ("Capture"),
    .file_name = "capture",
    .take_scene = take_scene,
    .draw_scene = draw_scene,
  };

  self->game_start = find_start (game);
  list_positions (self, begins_with_game);
  adw_bin_set_child (ADW_BIN (self), qs_watch_view_new (&subject, settings));
  return GTK_WIDGET (self);
}
