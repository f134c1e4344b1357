#include "qs-window.h"

#include "config.h"
#include "qs-go-page.h"
#include "qs-queens-page.h"

#define NARROW_WIDTH 560

struct _QsWindow {
  AdwApplicationWindow parent_instance;

  GSettings *settings;
  gboolean narrow;

  AdwViewSwitcher *switcher;
  AdwViewStack *stack;
  AdwBin *go_bin;
  AdwBin *queens_bin;
  GtkStack *new_game_buttons;
  GtkWidget *sidebar_button;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
};

G_DEFINE_FINAL_TYPE (QsWindow, qs_window, ADW_TYPE_APPLICATION_WINDOW)

static void
page_changed_cb (QsWindow *self)
{
  GtkWidget *page = adw_view_stack_get_visible_child (self->stack);

  /* Also called while the template is built and torn down. */
  if (page == NULL || self->settings == NULL)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self->new_game_buttons), page == GTK_WIDGET (self->go_bin));
  if (page == GTK_WIDGET (self->go_bin)) {
    qs_go_page_focus (QS_GO_PAGE (adw_bin_get_child (self->go_bin)));
    return;
  }

  /* Made on first use, to keep it out of the start-up time. */
  if (adw_bin_get_child (self->queens_bin) == NULL)
    adw_bin_set_child (self->queens_bin, qs_queens_page_new (self->settings));
  qs_queens_page_focus (QS_QUEENS_PAGE (adw_bin_get_child (self->queens_bin)));
}

static void
new_game_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWindow *self = user_data;

  adw_view_stack_set_visible_child (self->stack, GTK_WIDGET (self->go_bin));
  qs_go_page_offer_new_game (QS_GO_PAGE (adw_bin_get_child (self->go_bin)));
}

static void
show_page_cb (GSimpleAction *action, GVariant *name, gpointer user_data)
{
  QsWindow *self = user_data;
  GtkWidget *page =
      adw_view_stack_get_child_by_name (self->stack, g_variant_get_string (name, NULL));

  if (page != NULL)
    adw_view_stack_set_visible_child (self->stack, page);
}

/* Made on first use too. */
static void
make_menu_cb (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

/* Fits the header bar to a narrow window. The main menu has Show Sidebar too. */
static void
surface_width_changed_cb (QsWindow *self, GParamSpec *pspec, GdkSurface *surface)
{
  gboolean narrow = gdk_surface_get_width (surface) < NARROW_WIDTH;

  if (self->narrow == narrow)
    return;
  self->narrow = narrow;

  gtk_stack_set_visible_child_name (self->new_game_buttons, narrow ? "narrow" : "wide");
  gtk_widget_set_visible (self->sidebar_button, !narrow);
  adw_view_switcher_set_policy (self->switcher, narrow ? ADW_VIEW_SWITCHER_POLICY_NARROW
                                                       : ADW_VIEW_SWITCHER_POLICY_WIDE);
}

/* The wide header bar is no reason to refuse a width at which it will have given way. */
static void
qs_window_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                   int *natural, int *minimum_baseline, int *natural_baseline)
{
  GTK_WIDGET_CLASS (qs_window_parent_class)
      ->measure (widget, orientation, for_size, minimum, natural, minimum_baseline,
                 natural_baseline);

  if (orientation == GTK_ORIENTATION_HORIZONTAL && !QS_WINDOW (widget)->narrow &&
      *minimum < NARROW_WIDTH)
    *minimum = 0;
}

static void
qs_window_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (qs_window_parent_class)->realize (widget);

  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (widget)), "notify::width",
                           G_CALLBACK (surface_width_changed_cb), widget, G_CONNECT_SWAPPED);
}

static void
qs_window_dispose (GObject *object)
{
  g_clear_object (&QS_WINDOW (object)->settings);

  G_OBJECT_CLASS (qs_window_parent_class)->dispose (object);
}

static void
qs_window_class_init (QsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_window_dispose;
  widget_class->measure = qs_window_measure;
  widget_class->realize = qs_window_realize;

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/window.ui");
  gtk_widget_class_bind_template_child (widget_class, QsWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, go_bin);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, queens_bin);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, new_game_buttons);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, sidebar_button);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, QsWindow, main_menu);
  gtk_widget_class_bind_template_callback (widget_class, page_changed_cb);
}

static void
qs_window_init (QsWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "new-game", .activate = new_game_cb },
    { .name = "show-page", .activate = show_page_cb, .parameter_type = "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, make_menu_cb, self->main_menu, NULL);
}

QsWindow *
qs_window_new (GtkApplication *application, GSettings *settings)
{
  QsWindow *self = g_object_new (QS_TYPE_WINDOW, "application", application, NULL);

  self->settings = g_object_ref (settings);
  adw_bin_set_child (self->go_bin, qs_go_page_new (settings));
  page_changed_cb (self);
  return self;
}
