#include "qs-queens-page.h"

#include "config.h"
#include "qs-board-pane.h"
#include "qs-queens-gallery.h"
#include "qs-queens-view.h"
#include "qs-spin.h"
#include "qs-stepper.h"

#include <glib/gi18n.h>

#define SLIDE_MILLISECONDS 1400

struct _QsQueensPage {
  AdwBin parent_instance;

  QsQueensModel *model;
  guint slide_source;

  GtkStack *board_stack;
  QsQueensView *view;
  AdwStatusPage *empty_state;
  QsStepper *stepper;
  GtkButton *slide_show_button;
  GtkWidget *sidebar;
  GtkSpinButton *size;
  AdwActionRow *distinct_row;
  GtkSwitch *distinct;
  GtkLabel *heading;
  QsQueensGallery *gallery;
};

G_DEFINE_FINAL_TYPE (QsQueensPage, qs_queens_page, ADW_TYPE_BIN)

static guint
count_solutions (QsQueensPage *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->model));
}

static gboolean
next_slide_cb (gpointer user_data)
{
  QsQueensPage *self = user_data;

  qs_queens_model_set_index (self->model, (qs_queens_model_get_index (self->model) + 1) %
                                              count_solutions (self));
  return G_SOURCE_CONTINUE;
}

static void
run_slide_show (QsQueensPage *self, gboolean running)
{
  GtkWidget *button = GTK_WIDGET (self->slide_show_button);
  const char *name = running ? _ ("Pause Slide Show") : _ ("Start Slide Show");

  g_clear_handle_id (&self->slide_source, g_source_remove);
  if (running) {
    next_slide_cb (self);
    self->slide_source = g_timeout_add (SLIDE_MILLISECONDS, next_slide_cb, self);
  }

  gtk_button_set_icon_name (self->slide_show_button, running ? "media-playback-pause-symbolic"
                                                             : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (button, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static char *
describe_number (guint number, guint total)
{
  if (total == 0)
    return g_strdup (_ ("No solution"));
  return g_strdup_printf (_ ("Solution %u of %u"), number, total);
}

static void
solution_changed_cb (QsQueensPage *self)
{
  guint index = qs_queens_model_get_index (self->model);
  guint total = count_solutions (self);
  g_autofree char *caption = describe_number (index + 1, total);
  g_autofree char *longest_caption = describe_number (total, total);

  qs_stepper_show (self->stepper, index, MAX (total, 1) - 1, caption, longest_caption);
}

static void
show_totals (QsQueensPage *self)
{
  guint total = count_solutions (self);
  guint n_classes = qs_queens_model_get_n_classes (self->model);
  g_autofree char *classes = g_strdup_printf (
      ngettext ("%u up to rotation and reflection", "%u up to rotation and reflection", n_classes),
      n_classes);
  g_autofree char *heading =
      g_strdup_printf (qs_queens_model_get_distinct (self->model)
                           ? ngettext ("%u Distinct Solution", "%u Distinct Solutions", total)
                           : ngettext ("%u Solution", "%u Solutions", total),
                       total);

  adw_action_row_set_subtitle (self->distinct_row,
                               total > 0 ? classes : _ ("Ignores rotation and reflection"));
  gtk_label_set_text (self->heading, heading);
}

static void
items_changed_cb (QsQueensPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  guint total = count_solutions (self);

  run_slide_show (self, FALSE);
  show_totals (self);

  /* Only two sizes have no solution. */
  adw_status_page_set_description (
      self->empty_state,
      qs_queens_model_get_size (self->model) == 2
          ? _ ("On a 2 × 2 board, one queen attacks every other square.")
          : _ ("On a 3 × 3 board, two queens leave no safe square for a third."));
  gtk_stack_set_visible_child (self->board_stack, total > 0 ? GTK_WIDGET (self->view)
                                                            : GTK_WIDGET (self->empty_state));

  gtk_widget_action_set_enabled (widget, "queens.rotate", total > 0);
  gtk_widget_action_set_enabled (widget, "queens.flip", total > 0);
  gtk_widget_action_set_enabled (widget, "queens.slide-show", total > 1);
}

/* A click on the size leaves the focus in its entry, where the arrow keys would not browse. */
static void
size_changed_cb (QsQueensPage *self)
{
  if (gtk_widget_get_state_flags (GTK_WIDGET (self->size)) & GTK_STATE_FLAG_PRELIGHT)
    qs_stepper_focus_slider (self->stepper);
}

/* Whoever picks a solution wants to look at it, so the slide show stops. */
static void
index_requested_cb (QsQueensPage *self, guint index)
{
  run_slide_show (self, FALSE);
  qs_queens_model_set_index (self->model, index);
}

static void
transform_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsQueensPage *self = QS_QUEENS_PAGE (widget);

  run_slide_show (self, FALSE);
  qs_queens_model_transform (
      self->model, g_str_equal (action, "queens.flip") ? QS_QUEENS_FLIP : QS_QUEENS_QUARTER_TURN);
}

static void
slide_show_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsQueensPage *self = QS_QUEENS_PAGE (widget);

  run_slide_show (self, self->slide_source == 0);
}

static void
set_size_cb (GtkWidget *widget, const char *action, GVariant *size)
{
  qs_queens_model_set_size (QS_QUEENS_PAGE (widget)->model, g_variant_get_int32 (size));
  qs_queens_page_focus (QS_QUEENS_PAGE (widget));
}

static gboolean
arrow_key_cb (GtkWidget *widget, GVariant *rightward, gpointer user_data)
{
  gboolean rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;

  qs_stepper_step (QS_QUEENS_PAGE (widget)->stepper,
                   g_variant_get_boolean (rightward) != rtl ? 1 : -1);
  return TRUE;
}

static void
qs_queens_page_unmap (GtkWidget *widget)
{
  run_slide_show (QS_QUEENS_PAGE (widget), FALSE);

  GTK_WIDGET_CLASS (qs_queens_page_parent_class)->unmap (widget);
}

static void
qs_queens_page_dispose (GObject *object)
{
  QsQueensPage *self = QS_QUEENS_PAGE (object);

  g_clear_handle_id (&self->slide_source, g_source_remove);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (qs_queens_page_parent_class)->dispose (object);
}

static void
qs_queens_page_class_init (QsQueensPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_queens_page_dispose;
  widget_class->unmap = qs_queens_page_unmap;

  gtk_widget_class_install_action (widget_class, "queens.rotate", NULL, transform_cb);
  gtk_widget_class_install_action (widget_class, "queens.flip", NULL, transform_cb);
  gtk_widget_class_install_action (widget_class, "queens.slide-show", NULL, slide_show_cb);
  gtk_widget_class_install_action (widget_class, "queens.set-size", "i", set_size_cb);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, arrow_key_cb, "b", FALSE);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, arrow_key_cb, "b", TRUE);

  g_type_ensure (QS_TYPE_BOARD_PANE);
  g_type_ensure (QS_TYPE_QUEENS_GALLERY);
  g_type_ensure (QS_TYPE_QUEENS_VIEW);
  g_type_ensure (QS_TYPE_STEPPER);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/queens-page.ui");
  gtk_widget_class_bind_template_child (widget_class, QsQueensPage, board_stack);
  gtk_widget_class_bind_template_child (widget_class, QsQueensPage, view);
  gtk_widget_class_bind_template_child (widget_class, QsQueensPage, empty_state);
  gtk_widget_class_bind_template_child (widget_class, QsQueensPage, stepper);
  gtk_widget_class_bind_template_child (widget_class, QsQueensPage, slide_show_button);
  gtk_widget_class_bind_template_child (widget_class, QsQueensPage, sidebar);
  gtk_widget_class_bind_template_child (widget_class, QsQueensPage, size);
  gtk_widget_class_bind_template_child (widget_class, QsQueensPage, distinct_row);
  gtk_widget_class_bind_template_child (widget_class, QsQueensPage, distinct);
  gtk_widget_class_bind_template_child (widget_class, QsQueensPage, heading);
  gtk_widget_class_bind_template_child (widget_class, QsQueensPage, gallery);
  gtk_widget_class_bind_template_callback (widget_class, index_requested_cb);
}

static void
qs_queens_page_init (QsQueensPage *self)
{
  GBindingFlags both_ways = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;

  gtk_widget_init_template (GTK_WIDGET (self));

  self->model = qs_queens_model_new ();
  qs_queens_view_set_model (self->view, self->model);
  qs_queens_gallery_set_model (self->gallery, self->model);
  gtk_spin_button_set_range (self->size, 1, QS_QUEENS_MODEL_MAX_SIZE);
  qs_spin_make_forgiving (self->size);
  g_object_bind_property (self->model, "size", self->size, "value", both_ways);
  g_object_bind_property (self->model, "distinct", self->distinct, "active", both_ways);

  g_signal_connect_object (self->model, "items-changed", G_CALLBACK (items_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "solution-changed", G_CALLBACK (solution_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "notify::size", G_CALLBACK (size_changed_cb), self,
                           G_CONNECT_SWAPPED);
  items_changed_cb (self);
  solution_changed_cb (self);
}

GtkWidget *
qs_queens_page_new (GSettings *settings)
{
  QsQueensPage *self = g_object_new (QS_TYPE_QUEENS_PAGE, NULL);

  g_settings_bind (settings, "show-coordinates", self->view, "show-coordinates",
                   G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "show-sidebar", self->sidebar, "visible", G_SETTINGS_BIND_GET);
  return GTK_WIDGET (self);
}

void
qs_queens_page_focus (QsQueensPage *self)
{
  if (!qs_stepper_focus_slider (self->stepper))
    gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}
