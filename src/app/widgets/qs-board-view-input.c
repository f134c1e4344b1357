/* The pointer, touch and the keyboard. */
#include "qs-board-view-private.h"
#include "qs-widget.h"

#include <glib/gi18n.h>
#include <string.h>

#define FINGERTIP 36 /* Logical pixels. */

/* As in the settings schema. */
typedef enum {
  CONFIRM_NEVER,
  CONFIRM_ON_TOUCH,
  CONFIRM_ALWAYS,
} Confirming;

static gboolean
is_same_place (QsBoardPlace a, QsBoardPlace b)
{
  return a.column == b.column && a.row == b.row;
}

static void
activate_point (QsBoardView *self, QsBoardPlace place)
{
  qs_board_view_get_private (self)->unconfirmed = QS_BOARD_NOWHERE;
  g_signal_emit_by_name (self, "point-activated", place.column, place.row);
}

/* GTK's own focus ring times out, and a player may think for longer than that. */
void
qs_board_view_show_cursor (QsBoardView *self, gboolean shown)
{
  QsBoardViewPrivate *priv = qs_board_view_get_private (self);

  priv->cursor_shown = shown;
  qs_widget_toggle_css_class (self, "keyboard", shown);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
qs_board_view_stop_typing (QsBoardView *self)
{
  QsBoardViewPrivate *priv = qs_board_view_get_private (self);

  if (priv->typed[0] != '\0')
    qs_board_note_hide (&priv->note);
  priv->typed[0] = '\0';
}

/* The pointer */

static QsBoardPlace
pick (QsBoardView *self, double x, double y)
{
  QsBoardLayout layout = qs_board_view_get_layout (self);
  QsBoardPlace place;

  return qs_board_layout_pick (&layout, x, y, &place.column, &place.row) ? place : QS_BOARD_NOWHERE;
}

static void
hover (QsBoardView *self, QsBoardPlace place)
{
  QsBoardViewPrivate *priv = qs_board_view_get_private (self);

  if (is_same_place (priv->hovered, place))
    return;
  priv->hovered = place;
  if (place.column >= 0 && !is_same_place (place, priv->unconfirmed))
    priv->unconfirmed = QS_BOARD_NOWHERE;
  qs_board_view_show_cursor (self, priv->cursor_shown && place.column < 0);
}

static void
motion_cb (QsBoardView *self, double x, double y)
{
  hover (self, pick (self, x, y));
}

static void
leave_cb (QsBoardView *self)
{
  hover (self, QS_BOARD_NOWHERE);
}

static void
pressed_cb (QsBoardView *self, int n_presses, double x, double y)
{
  QsBoardViewPrivate *priv = qs_board_view_get_private (self);

  priv->pressed = pick (self, x, y);
}

static gboolean
needs_confirming (QsBoardView *self, GtkEventController *click)
{
  GSettings *settings = qs_board_view_get_private (self)->settings;
  Confirming confirming =
      settings != NULL ? g_settings_get_enum (settings, "confirm-moves") : CONFIRM_NEVER;
  GdkEvent *event = gtk_event_controller_get_current_event (click);
  QsBoardLayout layout = qs_board_view_get_layout (self);

  if (confirming != CONFIRM_ON_TOUCH)
    return confirming == CONFIRM_ALWAYS;
  return event != NULL && gdk_event_get_event_type (event) == GDK_TOUCH_END &&
         layout.cell < FINGERTIP * layout.scale;
}

/* Sliding off the point before letting go is a way to change one's mind. */
static void
released_cb (QsBoardView *self, int n_presses, double x, double y, GtkEventController *click)
{
  QsBoardViewPrivate *priv = qs_board_view_get_private (self);
  GtkWidget *widget = GTK_WIDGET (self);
  QsBoardPlace place = pick (self, x, y);

  if (place.column < 0 || !is_same_place (place, priv->pressed))
    return;

  gboolean waits = needs_confirming (self, click) && !is_same_place (place, priv->unconfirmed);
  qs_board_view_stop_typing (self);
  qs_board_view_move_cursor (self, place,
                             gtk_widget_get_focus_on_click (widget) ||
                                 gtk_widget_get_focus_child (widget) != NULL);
  qs_board_view_show_cursor (self, waits);
  if (!waits) {
    activate_point (self, place);
    return;
  }

  priv->unconfirmed = place;
  if (!priv->has_explained_confirming)
    qs_board_view_show_note (self, _ ("Press the same point again to confirm"), -1, -1);
  priv->has_explained_confirming = TRUE;
}

/* The keyboard */

/* The point that has this name or, if @whole is FALSE, the first whose name begins so. */
static QsBoardPlace
find_named (QsBoardView *self, const char *text, gboolean whole)
{
  QsBoardShape shape = qs_board_view_get_private (self)->shape;

  for (int row = 0; row < shape.rows; row++) {
    for (int column = 0; column < shape.columns; column++) {
      g_autofree char *name = QS_BOARD_VIEW_GET_CLASS (self)->name_point (self, column, row);

      if (g_ascii_strncasecmp (name, text, strlen (text) + whole) == 0)
        return (QsBoardPlace){ column, row };
    }
  }
  return QS_BOARD_NOWHERE;
}

static char
match_case (QsBoardView *self, char character)
{
  g_autofree char *name = QS_BOARD_VIEW_GET_CLASS (self)->name_point (self, 0, 0);

  return g_ascii_islower (name[0]) ? g_ascii_tolower (character) : g_ascii_toupper (character);
}

/* A letter begins a new name, unless it continues a column such as AB. */
static void
type_character (QsBoardView *self, char character)
{
  QsBoardViewPrivate *priv = qs_board_view_get_private (self);

  g_strlcat (priv->typed, (char[]){ character, '\0' }, sizeof priv->typed);
  if (g_ascii_isalpha (character) && find_named (self, priv->typed, FALSE).column < 0)
    g_snprintf (priv->typed, sizeof priv->typed, "%c", character);
}

static gboolean
key_pressed_cb (QsBoardView *self, guint key, guint code, GdkModifierType modifiers)
{
  QsBoardViewPrivate *priv = qs_board_view_get_private (self);
  gunichar character = gdk_keyval_to_unicode (key);
  gsize length = strlen (priv->typed);

  if (modifiers & gtk_accelerator_get_default_mod_mask () & ~GDK_SHIFT_MASK)
    return FALSE;
  if (character < 128 && g_ascii_isalnum (character))
    type_character (self, match_case (self, (char) character));
  else if (length > 0 && (key == GDK_KEY_BackSpace || key == GDK_KEY_Escape))
    priv->typed[key == GDK_KEY_Escape ? 0 : length - 1] = '\0';
  else
    return FALSE;

  QsBoardPlace place = find_named (self, priv->typed, TRUE);
  if (place.column >= 0) {
    qs_board_view_move_cursor (self, place, TRUE);
    qs_board_view_show_cursor (self, TRUE);
  }
  qs_board_note_hide (&priv->note);
  if (priv->typed[0] != '\0') {
    qs_board_note_show (&priv->note, GTK_WIDGET (self), priv->typed, -1, -1);
    qs_board_note_hold (&priv->note);
  }
  return TRUE;
}

/* A menu that is open keeps its letters. */
static gboolean
stray_key_pressed_cb (QsBoardView *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  gunichar character = gdk_keyval_to_unicode (key);

  if (character >= 128 || !g_ascii_isalpha (character) ||
      modifiers & gtk_accelerator_get_default_mod_mask () & ~GDK_SHIFT_MASK ||
      (focus != NULL && gtk_widget_get_native (focus) != gtk_widget_get_native (widget)))
    return FALSE;
  gtk_widget_grab_focus (widget);
  return key_pressed_cb (self, key, code, modifiers);
}

void
qs_board_view_take_typing (QsBoardView *self, GtkWidget *page)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (stray_key_pressed_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (page, keys);
}

static gboolean
arrow_key_cb (GtkWidget *widget, GVariant *step, gpointer user_data)
{
  QsBoardView *self = QS_BOARD_VIEW (widget);
  QsBoardViewPrivate *priv = qs_board_view_get_private (self);
  QsBoardPlace place;

  g_variant_get (step, "(ii)", &place.column, &place.row);
  place.column = CLAMP (priv->cursor.column + place.column, 0, priv->shape.columns - 1);
  place.row = CLAMP (priv->cursor.row + place.row, 0, priv->shape.rows - 1);
  qs_board_view_stop_typing (self);
  qs_board_view_move_cursor (self, place, TRUE);
  qs_board_view_show_cursor (self, TRUE);
  return TRUE;
}

static gboolean
activate_key_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  QsBoardView *self = QS_BOARD_VIEW (widget);
  QsBoardViewPrivate *priv = qs_board_view_get_private (self);
  g_autofree char *typed = g_strdup (priv->typed);

  qs_board_view_stop_typing (self);
  if (typed[0] != '\0' && find_named (self, typed, TRUE).column < 0) {
    g_autofree char *refusal = g_strdup_printf (_ ("This board has no %s"), typed);

    qs_board_view_show_note (self, refusal, -1, -1);
    return TRUE;
  }
  qs_board_view_show_cursor (self, TRUE);
  activate_point (self, priv->cursor);
  return TRUE;
}

static void
focus_left_cb (QsBoardView *self)
{
  qs_board_view_stop_typing (self);
  qs_board_view_get_private (self)->unconfirmed = QS_BOARD_NOWHERE;
  qs_board_view_show_cursor (self, FALSE);
}

void
qs_board_view_class_bind_keys (GtkWidgetClass *widget_class)
{
  static const guint activate_keys[] = { GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_ISO_Enter,
                                         GDK_KEY_space };
  static const struct {
    guint key;
    guint keypad_key;
    QsBoardPlace step;
  } arrows[] = {
    { GDK_KEY_Left, GDK_KEY_KP_Left, { -1, 0 } },
    { GDK_KEY_Right, GDK_KEY_KP_Right, { 1, 0 } },
    { GDK_KEY_Up, GDK_KEY_KP_Up, { 0, -1 } },
    { GDK_KEY_Down, GDK_KEY_KP_Down, { 0, 1 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (activate_keys); i++)
    gtk_widget_class_add_binding (widget_class, activate_keys[i], 0, activate_key_cb, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (arrows); i++) {
    QsBoardPlace step = arrows[i].step;

    gtk_widget_class_add_binding (widget_class, arrows[i].key, 0, arrow_key_cb, "(ii)", step.column,
                                  step.row);
    gtk_widget_class_add_binding (widget_class, arrows[i].keypad_key, 0, arrow_key_cb, "(ii)",
                                  step.column, step.row);
  }
}

void
qs_board_view_init_input (QsBoardView *self)
{
  QsBoardViewPrivate *priv = qs_board_view_get_private (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  priv->hovered = priv->unconfirmed = QS_BOARD_NOWHERE;

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (focus_left_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed_cb), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}
