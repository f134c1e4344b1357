#include "qs-chess-view.h"

#include "qs-announcer.h"
#include "qs-notifier.h"
#include "qs-queens-painter.h"
#include "qs-queens-palette.h"

#include <glib/gi18n.h>

typedef struct {
  QsQueensScene scene;
  QsQueensPainter *painter;
  gboolean letters;
  GSettings *letters_settings;
  QsQueensSquare stroke_end; /* Its column is -1 until a drag has met a square. */
} QsChessViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (QsChessView, qs_chess_view, QS_TYPE_BOARD_VIEW)

enum {
  PROP_LETTERS = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

/* The view counts rows from the top, and chess from the bottom. */
static int
invert_row (QsChessView *self, int row)
{
  return qs_chess_view_get_scene (self)->board.size - 1 - row;
}

static QsQueensSquare
get_square (QsChessView *self, int column, int row)
{
  return (QsQueensSquare){ .column = column, .row = invert_row (self, row) };
}

static void
point_activated_cb (QsChessView *self, int column, int row)
{
  QsChessViewClass *klass = QS_CHESS_VIEW_GET_CLASS (self);

  if (klass->activate_square != NULL)
    klass->activate_square (self, get_square (self, column, row));
}

/* Strokes */

/* A quick drag leaps over squares, and those are filled in. */
static void
extend_stroke (QsChessView *self, QsQueensSquare to)
{
  QsChessViewPrivate *priv = qs_chess_view_get_instance_private (self);
  QsChessViewClass *klass = QS_CHESS_VIEW_GET_CLASS (self);
  QsQueensSquare from = priv->stroke_end;

  priv->stroke_end = to;

  /* The drag has only begun, or a smaller board has come up under it. */
  if (from.column < 0 || MAX (from.column, from.row) >= priv->scene.board.size) {
    klass->stroke_square (self, to, TRUE);
    return;
  }

  int n_steps = MAX (ABS (to.column - from.column), ABS (to.row - from.row));

  for (int i = 1; i <= n_steps; i++) {
    QsQueensSquare square = { .column = from.column + (to.column - from.column) * i / n_steps,
                              .row = from.row + (to.row - from.row) * i / n_steps };

    klass->stroke_square (self, square, FALSE);
  }
}

static void
dragged_cb (QsChessView *self, int column, int row)
{
  extend_stroke (self, get_square (self, column, row));
}

static gboolean
drag_begun_cb (QsChessView *self, int column, int row)
{
  QsChessViewPrivate *priv = qs_chess_view_get_instance_private (self);

  priv->stroke_end.column = -1;
  dragged_cb (self, column, row);
  return TRUE;
}

static void
second_button_moved_cb (QsChessView *self)
{
  QsQueensSquare square;

  if (qs_chess_view_get_pointed (self, &square))
    extend_stroke (self, square);
}

static void
second_button_pressed_cb (QsChessView *self)
{
  QsChessViewPrivate *priv = qs_chess_view_get_instance_private (self);

  priv->stroke_end.column = -1;
  second_button_moved_cb (self);
}

static void
listen_for_strokes (QsChessView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect (self, "drag-begun", G_CALLBACK (drag_begun_cb), NULL);
  g_signal_connect (self, "dragged", G_CALLBACK (dragged_cb), NULL);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (second_button_pressed_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (second_button_moved_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (second_button_moved_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}

/* Letters */

static void
set_letters (QsChessView *self, gboolean letters)
{
  QsChessViewPrivate *priv = qs_chess_view_get_instance_private (self);

  if (priv->letters == letters)
    return;
  priv->letters = letters;
  qs_chess_view_refresh (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LETTERS]);
}

static gboolean
read_letters_setting (GValue *value, GVariant *setting, gpointer user_data)
{
  g_autoptr (GVariant) choice = g_variant_get_maybe (setting);

  g_value_set_boolean (value, choice != NULL ? g_variant_get_boolean (choice)
                                             : adw_style_manager_get_high_contrast (
                                                   adw_style_manager_get_default ()));
  return TRUE;
}

static GVariant *
write_letters_setting (const GValue *value, const GVariantType *type, gpointer user_data)
{
  return g_variant_new_maybe (NULL, g_variant_new_boolean (g_value_get_boolean (value)));
}

/* Binding again reads the setting again. */
static void
bind_letters (QsChessView *self)
{
  QsChessViewPrivate *priv = qs_chess_view_get_instance_private (self);

  g_settings_unbind (self, "letters");
  g_settings_bind_with_mapping (priv->letters_settings, "region-letters", self, "letters",
                                G_SETTINGS_BIND_DEFAULT, read_letters_setting,
                                write_letters_setting, NULL, NULL);
}

/* QsBoardView */

static QsBoardShape
qs_chess_view_get_shape (QsBoardView *view, gboolean coordinates)
{
  int size = qs_chess_view_get_scene (QS_CHESS_VIEW (view))->board.size;

  return (QsBoardShape){ .columns = size, .rows = size, .rim = 0 };
}

static void
qs_chess_view_draw (QsBoardView *view, cairo_t *cr, const QsBoardLayout *layout,
                    const QsBoardStyle *style)
{
  QsChessView *self = QS_CHESS_VIEW (view);
  QsChessViewPrivate *priv = qs_chess_view_get_instance_private (self);
  QsQueensScene scene = priv->scene;

  if (QS_CHESS_VIEW_GET_CLASS (self)->compose_frame != NULL)
    QS_CHESS_VIEW_GET_CLASS (self)->compose_frame (self, &scene);
  qs_queens_painter_draw (priv->painter, cr, &scene, layout, style);
}

static char *
qs_chess_view_name_point (QsBoardView *view, int column, int row)
{
  return g_strdup (qs_queens_name_square (get_square (QS_CHESS_VIEW (view), column, row)).text);
}

static const char *
name_content (const QsQueensScene *scene, QsQueensSquare square)
{
  if (qs_queens_set_has (&scene->board.givens, square))
    return C_ ("chess square", "given queen");
  if (qs_queens_set_has (&scene->queens, square))
    return C_ ("chess square", "queen");
  if (qs_queens_set_has (&scene->crosses, square))
    return C_ ("chess square", "crossed out");
  return C_ ("chess square", "empty");
}

static char *
qs_chess_view_describe_point (QsBoardView *view, int column, int row)
{
  const QsQueensScene *scene = qs_chess_view_get_scene (QS_CHESS_VIEW (view));
  QsQueensSquare square = get_square (QS_CHESS_VIEW (view), column, row);
  QsQueensTint tint = scene->tints[square.row][column];
  GString *words = g_string_new (name_content (scene, square));

  if (tint == QS_QUEENS_TINT_BAD || tint == QS_QUEENS_TINT_SHADE)
    g_string_append (words, C_ ("chess square", ", attacked"));
  if (qs_queens_set_has (&scene->rings, square))
    g_string_append (words, C_ ("chess square", ", framed"));
  if (scene->board.has_regions) {
    int region = scene->board.regions[square.row][column];

    g_string_append_printf (words, _ (", region %c"), 'A' + region);
    g_string_append_printf (words, ", %s", qs_queens_palette_get_name (region));
  }
  if (qs_queens_set_has (&scene->numbered, square))
    g_string_append_printf (words, ", %u", scene->numbers[square.row][column]);
  return g_string_free (words, FALSE);
}

/* GObject */

static void
qs_chess_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QsChessViewPrivate *priv = qs_chess_view_get_instance_private (QS_CHESS_VIEW (object));

  if (id == PROP_LETTERS)
    g_value_set_boolean (value, priv->letters);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_chess_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_LETTERS)
    set_letters (QS_CHESS_VIEW (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_chess_view_constructed (GObject *object)
{
  G_OBJECT_CLASS (qs_chess_view_parent_class)->constructed (object);

  if (QS_CHESS_VIEW_GET_CLASS (object)->stroke_square != NULL)
    listen_for_strokes (QS_CHESS_VIEW (object));
}

static void
qs_chess_view_finalize (GObject *object)
{
  QsChessViewPrivate *priv = qs_chess_view_get_instance_private (QS_CHESS_VIEW (object));

  qs_queens_painter_free (priv->painter);
  g_clear_object (&priv->letters_settings);

  G_OBJECT_CLASS (qs_chess_view_parent_class)->finalize (object);
}

static void
qs_chess_view_class_init (QsChessViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  QsBoardViewClass *view_class = QS_BOARD_VIEW_CLASS (klass);

  object_class->get_property = qs_chess_view_get_property;
  object_class->set_property = qs_chess_view_set_property;
  object_class->constructed = qs_chess_view_constructed;
  object_class->finalize = qs_chess_view_finalize;
  view_class->get_shape = qs_chess_view_get_shape;
  view_class->draw = qs_chess_view_draw;
  view_class->name_point = qs_chess_view_name_point;
  view_class->describe_point = qs_chess_view_describe_point;

  properties[PROP_LETTERS] =
      g_param_spec_boolean ("letters", NULL, NULL, FALSE, QS_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qs_chess_view_init (QsChessView *self)
{
  QsChessViewPrivate *priv = qs_chess_view_get_instance_private (self);

  priv->scene.board.size = 1;
  priv->painter = qs_queens_painter_new ();
  g_signal_connect (self, "point-activated", G_CALLBACK (point_activated_cb), NULL);
}

void
qs_chess_view_follow_letters (QsChessView *self, GSettings *settings)
{
  g_return_if_fail (QS_IS_CHESS_VIEW (self));
  g_return_if_fail (G_IS_SETTINGS (settings));

  QsChessViewPrivate *priv = qs_chess_view_get_instance_private (self);

  g_set_object (&priv->letters_settings, settings);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (bind_letters), self, G_CONNECT_SWAPPED);
  bind_letters (self);
}

void
qs_chess_view_refresh (QsChessView *self)
{
  g_return_if_fail (QS_IS_CHESS_VIEW (self));

  QsChessViewPrivate *priv = qs_chess_view_get_instance_private (self);

  priv->scene = (QsQueensScene){ .board.size = 1, .has_letters = priv->letters };
  QS_CHESS_VIEW_GET_CLASS (self)->compose_scene (self, &priv->scene);
  qs_board_view_refresh (QS_BOARD_VIEW (self));
}

const QsQueensScene *
qs_chess_view_get_scene (QsChessView *self)
{
  g_return_val_if_fail (QS_IS_CHESS_VIEW (self), NULL);

  QsChessViewPrivate *priv = qs_chess_view_get_instance_private (self);

  return &priv->scene;
}

gboolean
qs_chess_view_get_pointed (QsChessView *self, QsQueensSquare *square)
{
  g_return_val_if_fail (QS_IS_CHESS_VIEW (self), FALSE);
  g_return_val_if_fail (square != NULL, FALSE);

  gboolean pointed =
      qs_board_view_get_pointed (QS_BOARD_VIEW (self), &square->column, &square->row);

  square->row = invert_row (self, square->row);
  return pointed;
}

void
qs_chess_view_show_note (QsChessView *self, const char *text, QsQueensSquare square)
{
  g_return_if_fail (QS_IS_CHESS_VIEW (self));
  g_return_if_fail (text != NULL);

  qs_board_view_show_note (QS_BOARD_VIEW (self), text, square.column,
                           invert_row (self, square.row));
}

void
qs_chess_view_announce_square (QsChessView *self, QsQueensSquare square)
{
  g_return_if_fail (QS_IS_CHESS_VIEW (self));

  g_autofree char *words = g_strjoin (", ", qs_queens_name_square (square).text,
                                      name_content (qs_chess_view_get_scene (self), square), NULL);

  qs_announce (GTK_WIDGET (self), words);
}
