#include "monkey-moves.h"

#include "qs-board-view.h"
#include "qs-window.h"

#define MOST_WINDOWS 4
#define MOST_SPIN_STEPS 12 /* Boards and counts that are a little larger make it wait. */
#define LARGE_SPIN_VALUE 20

#define PICK(self, array) ((array)[roll (self, G_N_ELEMENTS (array))])

static const char *const records[] = {
  ("(;SZ[9]KM[6.5]DT[2020]PB[<b>&]C[%s%n];B[ee];W[cc]C[x]"
   "(;B[gc]TR[ee];W[];B[])(;B[cg]LB[aa:A];W[gg]))"),
  "(;SZ[19]HA[2]AB[dp][pd]TM[60];W[dd];B[pp];W[qq];B[qp];W[pq]RE[W+R])(;SZ[5:3];B[aa])",
  "(;SZ[9]QSA[1 9 0 0.5 ee];B[aa]QSA[1 9 -9 0.1 ee];W[ee]QSA[1 9 -9 0.1 cc];B[cc])",
  "(;AB[sr]AW[rr](;B[rs];W[qs];B[ss]C[RIGHT])(;B[ss];W[rs]))(;AB[as]AW[bs][ar];B[br]TE[1])",
  "(;SZ[25];B[aa];W[aa];B[zz",
  "no record",
};
static const char *const texts[] = { "", "7", "-1", "1e99", "Q1-8-a1", "<i>&%s\\]", "围棋" };

static int
roll (Monkey *self, guint n_sides)
{
  return g_rand_int_range (self->random, 0, (int) n_sides);
}

static const char *
pick_record (Monkey *self)
{
  if (self->own_record != NULL && roll (self, 2) == 0)
    return self->own_record;
  return PICK (self, records);
}

GFile *
monkey_pick_file (Monkey *self, const char *name)
{
  g_autofree char *own_name = g_strdup_printf ("%d.sgf", roll (self, 5));
  g_autofree char *path =
      g_build_filename (g_get_user_runtime_dir (), roll (self, 8) == 0 ? "missing" : "",
                        name != NULL ? name : own_name, NULL);

  if (name == NULL)
    g_file_set_contents_full (path, pick_record (self), -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
  return roll (self, 5) > 0 ? g_file_new_for_path (path) : NULL;
}

/* Looking around */

static gboolean
is_blocked (GtkWindow *window, GList *windows)
{
  for (GList *each = windows; each != NULL; each = each->next)
    if (gtk_window_get_transient_for (each->data) == window && gtk_window_get_modal (each->data) &&
        gtk_widget_get_visible (each->data))
      return TRUE;
  return FALSE;
}

static GtkWindow *
pick_window (Monkey *self, int *n_windows)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GtkWindow *picked = NULL;

  *n_windows = 0;
  for (GList *each = windows; each != NULL; each = each->next)
    if (gtk_widget_get_mapped (each->data) && !is_blocked (each->data, windows) &&
        roll (self, ++*n_windows) == 0)
      picked = each->data;
  return picked;
}

static GtkPopover *
find_open_popover (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (GTK_IS_POPOVER (widget) && gtk_popover_get_autohide (GTK_POPOVER (widget)))
    return GTK_POPOVER (widget);

  GtkPopover *popover = NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && popover == NULL;
       child = gtk_widget_get_next_sibling (child))
    popover = find_open_popover (child);
  return popover;
}

typedef struct {
  GPtrArray *boards;
  GPtrArray *controls;
  GPtrArray *key_holders; /* GtkShortcutController */
} Sights;

/* The type is private to GTK, and is no GtkButton. */
static gboolean
is_menu_item (GtkWidget *widget)
{
  return g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton");
}

static gboolean
is_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || is_menu_item (widget) || GTK_IS_CHECK_BUTTON (widget) ||
         GTK_IS_SWITCH (widget) || GTK_IS_SCALE (widget) || GTK_IS_SPIN_BUTTON (widget) ||
         GTK_IS_DROP_DOWN (widget) || ADW_IS_COMBO_ROW (widget) || GTK_IS_TEXT (widget) ||
         GTK_IS_TEXT_VIEW (widget) || GTK_IS_MENU_BUTTON (widget) ||
         (GTK_IS_LIST_BOX_ROW (widget) &&
          gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (widget)));
}

static void
look_for_keys (GtkWidget *widget, Sights *sights)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (!GTK_IS_SHORTCUT_CONTROLLER (controller))
      continue;
    /* Once for each key, so that all keys are as likely. */
    for (guint j = 0; j < g_list_model_get_n_items (G_LIST_MODEL (controller)); j++)
      g_ptr_array_add (sights->key_holders, controller);
  }
}

static void
look (GtkWidget *widget, Sights *sights)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      GTK_IS_WINDOW_CONTROLS (widget))
    return;
  if (QS_IS_BOARD_VIEW (widget)) {
    g_ptr_array_add (sights->boards, widget);
    look_for_keys (widget, sights);
    return;
  }
  if (is_control (widget))
    g_ptr_array_add (sights->controls, widget);
  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Qs") && !GTK_IS_WINDOW (widget))
    look_for_keys (widget, sights);
  if (GTK_IS_SPIN_BUTTON (widget) || GTK_IS_DROP_DOWN (widget) || GTK_IS_MENU_BUTTON (widget))
    return;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    look (child, sights);
}

/* Acting */

static char *
click_board (Monkey *self, QsBoardView *board)
{
  QsBoardShape shape = qs_board_view_get_shape (board);
  char *words = g_strconcat ("click on ", G_OBJECT_TYPE_NAME (board), NULL);
  int column = roll (self, shape.columns);

  g_signal_emit_by_name (board, "point-activated", column, roll (self, shape.rows));
  return words;
}

static char *
type_on_board (Monkey *self, GtkWidget *board)
{
  static const guint keys[] = { GDK_KEY_a, GDK_KEY_c, GDK_KEY_1, GDK_KEY_3, GDK_KEY_BackSpace };
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (board);
  gboolean handled = FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_KEY (controller))
      g_signal_emit_by_name (controller, "key-pressed", PICK (self, keys), 0, 0, &handled);
  }
  return g_strdup ("type");
}

static void
choose (Monkey *self, GObject *list)
{
  g_autoptr (GListModel) model = NULL;

  g_object_get (list, "model", &model, NULL);
  if (model != NULL && g_list_model_get_n_items (model) > 0)
    g_object_set (list, "selected", (guint) roll (self, g_list_model_get_n_items (model)), NULL);
}

static void
slide (Monkey *self, GtkRange *range)
{
  double value =
      g_rand_double (self->random) * gtk_adjustment_get_upper (gtk_range_get_adjustment (range));
  gboolean handled = FALSE;

  g_signal_emit_by_name (range, "change-value", GTK_SCROLL_JUMP, value, &handled);
}

static int
pick_spin_value (Monkey *self)
{
  return roll (self, 2) == 0 ? LARGE_SPIN_VALUE : roll (self, MOST_SPIN_STEPS);
}

/* The focus scrolls it into sight. */
static void
approach_menu_button (Monkey *self, GtkWidget *button)
{
  gtk_widget_grab_focus (button);
  g_set_weak_pointer (&self->menu_button, button);
}

static char *
use_control (Monkey *self, GtkWidget *widget)
{
  const char *action =
      GTK_IS_ACTIONABLE (widget) ? gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) : NULL;
  const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget));
  char *words = g_strjoin (" ", G_OBJECT_TYPE_NAME (gtk_widget_get_root (widget)),
                           G_OBJECT_TYPE_NAME (widget), action != NULL ? action : id, NULL);
  g_autoptr (GtkWidget) kept = g_object_ref (widget);

  if (GTK_IS_BUTTON (kept) || is_menu_item (kept))
    g_signal_emit_by_name (widget, "clicked");
  else if (GTK_IS_MENU_BUTTON (widget))
    approach_menu_button (self, widget);
  else if (GTK_IS_SCALE (widget))
    slide (self, GTK_RANGE (widget));
  else if (GTK_IS_SPIN_BUTTON (widget))
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (widget), pick_spin_value (self));
  else if (GTK_IS_DROP_DOWN (widget) || ADW_IS_COMBO_ROW (widget))
    choose (self, G_OBJECT (widget));
  else if (GTK_IS_TEXT (widget))
    gtk_editable_set_text (GTK_EDITABLE (widget), PICK (self, texts));
  else if (GTK_IS_TEXT_VIEW (widget))
    gtk_text_buffer_insert_interactive_at_cursor (
        gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget)), PICK (self, texts), -1,
        gtk_text_view_get_editable (GTK_TEXT_VIEW (widget)));
  else
    gtk_widget_activate (widget);
  return words;
}

static char *
press_key (Monkey *self, GListModel *keys)
{
  g_autoptr (GtkShortcut) key =
      g_list_model_get_item (keys, roll (self, g_list_model_get_n_items (keys)));
  GtkShortcutAction *action = gtk_shortcut_get_action (key);
  char *words = gtk_shortcut_trigger_to_string (gtk_shortcut_get_trigger (key));

  if (GTK_IS_NAMED_ACTION (action) || GTK_IS_CALLBACK_ACTION (action))
    gtk_shortcut_action_activate (action, 0,
                                  gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (keys)),
                                  gtk_shortcut_get_arguments (key));
  return words;
}

static char *
fire_action (Monkey *self, GActionGroup *group)
{
  g_auto (GStrv) names = g_action_group_list_actions (group);
  const char *name = names[roll (self, g_strv_length (names))];

  if (g_action_group_get_action_parameter_type (group, name) == NULL && !g_str_equal (name, "quit"))
    g_action_group_activate_action (group, name, NULL);
  return g_strconcat ("action ", name, NULL);
}

static char *
manage_window (Monkey *self, GtkWindow *window, int n_windows)
{
  int choice = QS_IS_WINDOW (window) && n_windows < MOST_WINDOWS ? roll (self, 12) : 0;

  if (choice == 0) {
    gtk_window_close (window);
    return g_strdup ("close");
  }
  if (choice < 3) {
    int width = 360 + roll (self, 900);

    gtk_window_set_default_size (window, width, 500 + roll (self, 400));
    return g_strdup ("resize");
  }
  if (choice < 5)
    return fire_action (self, G_ACTION_GROUP (self->application));
  if (choice > 7)
    return fire_action (self, G_ACTION_GROUP (window));

  const char *page = roll (self, 3) == 0 ? "queens" : "go";
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-page", "s", page);
  return g_strconcat ("show ", page, NULL);
}

static gpointer
pick_from (Monkey *self, const GPtrArray *array)
{
  return g_ptr_array_index (array, roll (self, array->len));
}

static gboolean
is_in_sight (GtkWidget *widget)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  graphene_rect_t bounds;
  graphene_point_t centre;

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_compute_bounds (widget, window, &bounds))
    return FALSE;
  graphene_rect_get_center (&bounds, &centre);

  GtkWidget *picked = gtk_widget_pick (window, centre.x, centre.y, GTK_PICK_DEFAULT);
  return picked != NULL && gtk_widget_is_ancestor (picked, widget);
}

static char *
open_popover (Monkey *self)
{
  GtkWidget *button = self->menu_button;

  g_clear_weak_pointer (&self->menu_button);
  if (!is_in_sight (button))
    return g_strdup ("leave a popover that is out of sight");
  gtk_menu_button_popup (GTK_MENU_BUTTON (button));
  return g_strdup ("open a popover");
}

static char *
dismiss (GtkPopover *popover)
{
  gtk_popover_popdown (popover);
  return g_strdup ("dismiss");
}

char *
monkey_act (Monkey *self)
{
  if (self->menu_button != NULL)
    return open_popover (self);

  int n_windows = 0;
  GtkWindow *window = pick_window (self, &n_windows);

  if (window == NULL) {
    g_application_activate (self->application);
    return g_strdup ("new window");
  }

  g_autoptr (GPtrArray) boards = g_ptr_array_new ();
  g_autoptr (GPtrArray) controls = g_ptr_array_new ();
  g_autoptr (GPtrArray) key_holders = g_ptr_array_new ();
  GtkPopover *popover = find_open_popover (GTK_WIDGET (window));
  int percent = roll (self, 100);

  /* As for a person, nothing behind a popover is in reach. */
  look (popover != NULL ? GTK_WIDGET (popover) : GTK_WIDGET (window),
        &(Sights){ boards, controls, key_holders });
  if (percent < 4 && boards->len > 0)
    return type_on_board (self, pick_from (self, boards));
  if (percent < 30 && boards->len > 0)
    return click_board (self, pick_from (self, boards));
  if (percent < 55 && key_holders->len > 0)
    return press_key (self, pick_from (self, key_holders));
  if (percent < 82 && controls->len > 0)
    return use_control (self, pick_from (self, controls));
  return popover != NULL ? dismiss (popover) : manage_window (self, window, n_windows);
}
