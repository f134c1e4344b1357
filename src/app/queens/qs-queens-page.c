#include "qs-queens-page.h"

#include "qs-announcer.h"
#include "qs-compat.h"
#include "qs-notifier.h"
#include "qs-queens-browse.h"
#include "qs-queens-solve-mode.h"
#include "qs-queens-watch.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

#define TOAST_SECONDS 3

typedef enum {
  MODE_BROWSE,
  MODE_WATCH,
  MODE_SOLVE,
} QsQueensPageMode;

static GType qs_queens_page_mode_get_type (void);

G_DEFINE_ENUM_TYPE (QsQueensPageMode, qs_queens_page_mode,
                    G_DEFINE_ENUM_VALUE (MODE_BROWSE, "browse"),
                    G_DEFINE_ENUM_VALUE (MODE_WATCH, "watch"),
                    G_DEFINE_ENUM_VALUE (MODE_SOLVE, "solve"))

static const struct {
  const char *name;
  const char *keys;
  GtkWidget *(*make) (GSettings *settings);
} modes[] = {
  [MODE_BROWSE] = { .name = "browse", .keys = "<Control>1", .make = qs_queens_browse_new },
  [MODE_WATCH] = { .name = "watch", .keys = "<Control>2", .make = qs_queens_watch_new },
  [MODE_SOLVE] = { .name = "solve", .keys = "<Control>3", .make = qs_queens_solve_mode_new },
};

struct _QsQueensPage {
  AdwBin parent_instance;

  GSettings *settings;
  QsQueensPageMode mode;

  AdwToastOverlay *toasts;
  GtkStack *stack;
};

G_DEFINE_FINAL_TYPE (QsQueensPage, qs_queens_page, ADW_TYPE_BIN)

enum {
  PROP_MODE = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void
show_mode (QsQueensPage *self)
{
  const char *name = modes[self->mode].name;
  GtkWidget *before = gtk_stack_get_visible_child (self->stack);
  GtkWidget *mode = gtk_stack_get_child_by_name (self->stack, name);

  if (mode == NULL) {
    mode = modes[self->mode].make (self->settings);
    gtk_stack_add_named (self->stack, mode, name);
  }
  if (mode == before)
    return;

  if (before != NULL)
    qs_compat_drop_focus_within (GTK_WIDGET (self));
  gtk_stack_set_visible_child (self->stack, mode);
  if (before != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
set_mode (QsQueensPage *self, QsQueensPageMode mode)
{
  if (self->mode == mode)
    return;

  self->mode = mode;
  show_mode (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODE]);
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
  if (id == PROP_MODE)
    g_value_set_enum (value, QS_QUEENS_PAGE (object)->mode);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_queens_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_MODE)
    set_mode (QS_QUEENS_PAGE (object), g_value_get_enum (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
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
  GTK_WIDGET_CLASS (klass)->focus = qs_widget_focus_child;

  properties[PROP_MODE] = g_param_spec_enum ("mode", NULL, NULL, qs_queens_page_mode_get_type (),
                                             MODE_BROWSE, QS_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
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
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsQueensPage *self = g_object_new (QS_TYPE_QUEENS_PAGE, NULL);

  self->settings = g_object_ref (settings);
  g_settings_bind (settings, "queens-mode", self, "mode",
                   G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES);
  show_mode (self);
  return GTK_WIDGET (self);
}

QsQueensPicture *
qs_queens_page_take_picture (QsQueensPage *self)
{
  g_return_val_if_fail (QS_IS_QUEENS_PAGE (self), NULL);

  QsQueensMode *mode = QS_QUEENS_MODE (gtk_stack_get_visible_child (self->stack));
  g_autofree QsQueensPicture *picture = g_new0 (QsQueensPicture, 1);

  if (QS_QUEENS_MODE_GET_CLASS (mode)->take_picture (mode, picture))
    return g_steal_pointer (&picture);
  qs_queens_page_say (self, _ ("There is no board to show"));
  return NULL;
}

GtkWidget *
qs_queens_page_new_sheet_dialog (QsQueensPage *self, gboolean for_printing)
{
  g_return_val_if_fail (QS_IS_QUEENS_PAGE (self), NULL);

  if (!for_printing)
    set_mode (self, MODE_BROWSE);
  if (self->mode != MODE_BROWSE)
    return NULL;
  return qs_queens_browse_new_sheet_dialog (
      QS_QUEENS_BROWSE (gtk_stack_get_visible_child (self->stack)), for_printing);
}

void
qs_queens_page_say (QsQueensPage *self, const char *text)
{
  g_return_if_fail (QS_IS_QUEENS_PAGE (self));
  g_return_if_fail (text != NULL);

  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_toast_overlay_add_toast (
      self->toasts, g_object_new (ADW_TYPE_TOAST, "title", markup, "timeout", TOAST_SECONDS, NULL));
  qs_announce (GTK_WIDGET (self), text);
}
