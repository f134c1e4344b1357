#include "qs-queens-page.h"

#include "qs-queens-browse.h"
#include "qs-queens-solve-mode.h"
#include "qs-queens-watch.h"

#include <glib/gi18n.h>

#define TOAST_SECONDS 3

static const struct {
  const char *name;
  const char *keys;
  GtkWidget *(*make) (GSettings *settings);
} modes[] = {
  { "browse", "<Control>1", qs_queens_browse_new },
  { "watch", "<Control>2", qs_queens_watch_new },
  { "solve", "<Control>3", qs_queens_solve_mode_new },
};

struct _QsQueensPage {
  AdwBin parent_instance;

  GSettings *settings;
  AdwToastOverlay *toasts;
  GtkStack *stack;
};

G_DEFINE_FINAL_TYPE (QsQueensPage, qs_queens_page, ADW_TYPE_BIN)

enum {
  PROP_MODE = 1
};

/* Each is made on first use. One that is left is hidden, or a screen reader would still find it. */
static void
show_mode (QsQueensPage *self, const char *name)
{
  GtkWidget *before = gtk_stack_get_visible_child (self->stack);

  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    if (g_strcmp0 (name, modes[i].name) == 0 &&
        gtk_stack_get_child_by_name (self->stack, name) == NULL)
      gtk_stack_add_named (self->stack, modes[i].make (self->settings), name);

  GtkWidget *mode = gtk_stack_get_child_by_name (self->stack, name);
  if (mode == NULL || mode == before)
    return;

  /* Older GTK leaks a widget that is hidden twice over while it has the focus. */
  if (before != NULL && gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  gtk_widget_set_visible (mode, TRUE);
  gtk_stack_set_visible_child (self->stack, mode);
  if (before != NULL) {
    gtk_widget_set_visible (before, FALSE);
    gtk_widget_grab_focus (GTK_WIDGET (self));
  }
}

static gboolean
qs_queens_page_grab_focus (GtkWidget *widget)
{
  GtkWidget *mode = gtk_stack_get_visible_child (QS_QUEENS_PAGE (widget)->stack);

  return gtk_widget_grab_focus (mode) || gtk_widget_child_focus (mode, GTK_DIR_TAB_FORWARD);
}

static void
qs_queens_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const char *name = gtk_stack_get_visible_child_name (QS_QUEENS_PAGE (object)->stack);

  g_assert (id == PROP_MODE);
  g_value_set_string (value, name != NULL ? name : modes[0].name);
}

static void
qs_queens_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_assert (id == PROP_MODE);
  show_mode (QS_QUEENS_PAGE (object), g_value_get_string (value));
}

static void
qs_queens_page_dispose (GObject *object)
{
  g_clear_object (&QS_QUEENS_PAGE (object)->settings);

  G_OBJECT_CLASS (qs_queens_page_parent_class)->dispose (object);
}

static void
qs_queens_page_class_init (QsQueensPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = qs_queens_page_get_property;
  object_class->set_property = qs_queens_page_set_property;
  object_class->dispose = qs_queens_page_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = qs_queens_page_grab_focus;

  g_object_class_install_property (
      object_class, PROP_MODE,
      g_param_spec_string ("mode", NULL, NULL, NULL, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_install_property_action (GTK_WIDGET_CLASS (klass), "queens.mode", "mode");
}

static void
qs_queens_page_init (QsQueensPage *self)
{
  GtkShortcutController *shortcuts =
      g_object_new (GTK_TYPE_SHORTCUT_CONTROLLER, "scope", GTK_SHORTCUT_SCOPE_GLOBAL, NULL);

  self->stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  self->toasts = g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", self->stack, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->toasts));

  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    gtk_shortcut_controller_add_shortcut (
        shortcuts,
        gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (modes[i].keys),
                                         gtk_named_action_new ("queens.mode"), "s", modes[i].name));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (shortcuts));
}

GtkWidget *
qs_queens_page_new (GSettings *settings)
{
  QsQueensPage *self = g_object_new (QS_TYPE_QUEENS_PAGE, NULL);

  self->settings = g_object_ref (settings);
  g_settings_bind (settings, "queens-mode", self, "mode",
                   G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES);
  return GTK_WIDGET (self);
}

QsQueensPicture *
qs_queens_page_take_picture (QsQueensPage *self)
{
  QsQueensMode *mode = QS_QUEENS_MODE (gtk_stack_get_visible_child (self->stack));
  g_autofree QsQueensPicture *picture = g_new0 (QsQueensPicture, 1);

  if (QS_QUEENS_MODE_GET_CLASS (mode)->take_picture (mode, picture))
    return g_steal_pointer (&picture);
  qs_queens_page_say (self, _ ("There is no board to show"));
  return NULL;
}

void
qs_queens_page_say (QsQueensPage *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_toast_overlay_add_toast (
      self->toasts, g_object_new (ADW_TYPE_TOAST, "title", markup, "timeout", TOAST_SECONDS, NULL));
}
