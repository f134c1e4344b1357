#include "qs-queens-browse.h"

#include "config.h"
#include "qs-announcer.h"
#include "qs-button.h"
#include "qs-queens-browse-sidebar.h"
#include "qs-queens-count-panel.h"
#include "qs-queens-large-board.h"
#include "qs-queens-view.h"
#include "qs-spin.h"
#include "qs-stepper.h"

#include <glib/gi18n.h>

#define SLIDE_MILLISECONDS 1400

struct _QsQueensBrowse {
  QsQueensMode parent_instance;

  QsQueensModel *model;
  guint slide_source;

  GtkStack *content;
  GtkStack *board_stack;
  QsQueensView *view;
  AdwStatusPage *empty_state;
  QsStepper *stepper;
  GtkButton *slide_show_button;
  QsQueensLargeBoard *large_board;

  GtkWidget *sidebar;
  GtkSpinButton *size;
  AdwActionRow *distinct_row;
  GtkSwitch *distinct;
  GtkStack *panels;
  QsQueensBrowseSidebar *shelf;
  QsQueensCountPanel *count_panel;
};

G_DEFINE_FINAL_TYPE (QsQueensBrowse, qs_queens_browse, QS_TYPE_QUEENS_MODE)

static guint
count_solutions (QsQueensBrowse *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->model));
}

static gboolean
is_large (QsQueensBrowse *self)
{
  return qs_queens_model_get_counts (self->model) == NULL;
}

static gboolean
has_no_room (QsQueensBrowse *self)
{
  int size = qs_queens_model_get_size (self->model);

  return size == 2 || size == 3;
}

static gboolean
next_slide_cb (gpointer user_data)
{
  QsQueensBrowse *self = user_data;

  qs_queens_model_set_index (self->model, (qs_queens_model_get_index (self->model) + 1) %
                                              count_solutions (self));
  return G_SOURCE_CONTINUE;
}

static void
run_slide_show (QsQueensBrowse *self, gboolean running)
{
  g_clear_handle_id (&self->slide_source, g_source_remove);
  if (running) {
    next_slide_cb (self);
    self->slide_source = g_timeout_add (SLIDE_MILLISECONDS, next_slide_cb, self);
  }
  qs_button_show_playing (self->slide_show_button, running,
                          running ? _ ("Pause Slide Show") : _ ("Start Slide Show"));
}

/* The model's signals */

static char *
describe_number (guint number, guint total, gboolean complete)
{
  if (number == 0)
    return g_strdup (complete ? _ ("No solution") : _ ("Counting…"));
  if (!complete)
    return g_strdup_printf (_ ("Solution %'u"), number);
  return g_strdup_printf (_ ("Solution %'u of %'u"), number, total);
}

static void
show_position (QsQueensBrowse *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  guint index = qs_queens_model_get_index (self->model);
  guint number = index != QS_QUEENS_UNNUMBERED ? index + 1 : 0;
  guint total = count_solutions (self);
  gboolean complete = is_large (self) || qs_queens_model_get_counts (self->model)->done;
  gboolean has_solution = qs_queens_model_get_solution (self->model) != NULL;
  guint awaited = qs_queens_model_get_awaited_index (self->model);
  g_autofree char *caption = awaited != QS_QUEENS_UNNUMBERED && !complete
                                 ? g_strdup_printf (_ ("Counting to %'u…"), awaited + 1)
                                 : describe_number (number, total, complete);
  g_autofree char *longest_caption = describe_number (total, total, complete);

  /* There is more past the end of an unfinished count, and the slider can keep the focus. */
  guint last = complete ? MAX (total, 1) - 1 : MAX (total, 1);
  qs_stepper_show (self->stepper, MIN (index, last), last, caption, longest_caption);

  gtk_widget_action_set_enabled (widget, "queens.rotate", has_solution);
  gtk_widget_action_set_enabled (widget, "queens.flip", has_solution);
  gtk_widget_action_set_enabled (widget, "queens.slide-show", total > 1);
  gtk_widget_action_set_enabled (widget, "queens.go-to", total > 1 || !complete);
  gtk_widget_action_set_enabled (widget, "queens.find", is_large (self));
}

static void
solution_changed_cb (QsQueensBrowse *self)
{
  guint index = qs_queens_model_get_index (self->model);

  show_position (self);
  if (index == QS_QUEENS_UNNUMBERED || self->slide_source != 0)
    return;

  g_autofree char *words = describe_number (index + 1, count_solutions (self),
                                            qs_queens_model_get_counts (self->model)->done);
  qs_announce (self, words);
}

static void
indexed_cb (QsQueensBrowse *self)
{
  guint n_classes = qs_queens_model_get_n_classes (self->model);
  gboolean meaningful = n_classes > 0 && qs_queens_model_get_counts (self->model)->done &&
                        qs_queens_set_is_empty (qs_queens_model_get_pins (self->model));
  g_autofree char *classes =
      g_strdup_printf (ngettext ("%'u up to rotation and reflection",
                                 "%'u up to rotation and reflection", n_classes),
                       n_classes);

  adw_action_row_set_subtitle (self->distinct_row,
                               meaningful ? classes : _ ("Ignores rotation and reflection"));
  show_position (self);
}

static void
items_changed_cb (QsQueensBrowse *self, guint position, guint n_removed)
{
  if (n_removed > 0)
    run_slide_show (self, FALSE);
}

static void
size_changed_cb (QsQueensBrowse *self)
{
  int size = qs_queens_model_get_size (self->model);
  const char *page = is_large (self) ? "large" : "listed";

  adw_status_page_set_description (
      self->empty_state,
      size == 2 ? _ ("On a 2 × 2 board, one queen attacks every other square.")
                : _ ("On a 3 × 3 board, two queens leave no safe square for a third."));
  gtk_stack_set_visible_child (self->board_stack, has_no_room (self)
                                                      ? GTK_WIDGET (self->empty_state)
                                                      : GTK_WIDGET (self->view));
  qs_queens_large_board_set_size (self->large_board, size);
  qs_queens_count_panel_set_size (self->count_panel, size);
  gtk_stack_set_visible_child_name (self->content, page);
  gtk_stack_set_visible_child_name (self->panels, page);
  gtk_widget_set_visible (GTK_WIDGET (self->distinct_row), !is_large (self));

  /* A click on the size leaves the focus in its entry, where the arrow keys would not browse. */
  if (!is_large (self) &&
      gtk_widget_get_state_flags (GTK_WIDGET (self->size)) & GTK_STATE_FLAG_PRELIGHT)
    qs_stepper_focus_slider (self->stepper);
}

/* Controls */

/* Whoever picks a solution wants to look at it, so the slide show stops. */
static void
index_requested_cb (QsQueensBrowse *self, guint index)
{
  run_slide_show (self, FALSE);
  qs_queens_model_set_index (self->model, index);
}

static void
transform_cb (GtkWidget *widget, const char *action, GVariant *symmetry)
{
  QsQueensBrowse *self = QS_QUEENS_BROWSE (widget);

  run_slide_show (self, FALSE);
  qs_queens_model_transform (
      self->model, symmetry != NULL ? g_variant_get_uint32 (symmetry) % QS_QUEENS_N_SYMMETRIES
                   : g_str_equal (action, "queens.flip") ? QS_QUEENS_FLIP
                                                         : QS_QUEENS_QUARTER_TURN);
}

static void
slide_show_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsQueensBrowse *self = QS_QUEENS_BROWSE (widget);

  run_slide_show (self, self->slide_source == 0);
}

static void
step_cb (GtkWidget *widget, const char *action, GVariant *distance)
{
  qs_stepper_step (QS_QUEENS_BROWSE (widget)->stepper, g_variant_get_int32 (distance));
}

static void
go_to_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  run_slide_show (QS_QUEENS_BROWSE (widget), FALSE);
  qs_queens_browse_sidebar_ask_for_number (QS_QUEENS_BROWSE (widget)->shelf);
}

static void
clear_pins_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_queens_model_clear_pins (QS_QUEENS_BROWSE (widget)->model);
}

static void
find_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_queens_large_board_find (QS_QUEENS_BROWSE (widget)->large_board);
}

static void
set_size_cb (GtkWidget *widget, const char *action, GVariant *size)
{
  QsQueensBrowse *self = QS_QUEENS_BROWSE (widget);

  qs_queens_model_set_size (self->model, g_variant_get_int32 (size));
  if (is_large (self))
    qs_queens_large_board_find (self->large_board);
  gtk_widget_grab_focus (widget);
}

static void
heat_toggled_cb (QsQueensBrowse *self, gboolean shown)
{
  qs_queens_view_show_heat (self->view, shown);
}

/* Overrides */

static gboolean
qs_queens_browse_take_picture (QsQueensMode *mode, QsQueensPicture *picture)
{
  QsQueensBrowse *self = QS_QUEENS_BROWSE (mode);

  if (is_large (self))
    return qs_queens_large_board_take_picture (self->large_board, picture);
  picture->scene = *qs_chess_view_get_scene (QS_CHESS_VIEW (self->view));
  return !has_no_room (self);
}

/* On the slider the arrow keys browse. On the board they would go from square to square. */
static gboolean
qs_queens_browse_grab_focus (GtkWidget *widget)
{
  QsQueensBrowse *self = QS_QUEENS_BROWSE (widget);

  if (is_large (self))
    return gtk_widget_grab_focus (GTK_WIDGET (self->large_board));
  return qs_stepper_focus_slider (self->stepper);
}

static void
qs_queens_browse_unmap (GtkWidget *widget)
{
  run_slide_show (QS_QUEENS_BROWSE (widget), FALSE);

  GTK_WIDGET_CLASS (qs_queens_browse_parent_class)->unmap (widget);
}

static void
qs_queens_browse_dispose (GObject *object)
{
  QsQueensBrowse *self = QS_QUEENS_BROWSE (object);

  g_clear_handle_id (&self->slide_source, g_source_remove);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (qs_queens_browse_parent_class)->dispose (object);
}

static void
qs_queens_browse_class_init (QsQueensBrowseClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_queens_browse_dispose;
  widget_class->grab_focus = qs_queens_browse_grab_focus;
  widget_class->unmap = qs_queens_browse_unmap;
  QS_QUEENS_MODE_CLASS (klass)->take_picture = qs_queens_browse_take_picture;

  gtk_widget_class_install_action (widget_class, "queens.rotate", NULL, transform_cb);
  gtk_widget_class_install_action (widget_class, "queens.flip", NULL, transform_cb);
  gtk_widget_class_install_action (widget_class, "queens.transform", "u", transform_cb);
  gtk_widget_class_install_action (widget_class, "queens.slide-show", NULL, slide_show_cb);
  gtk_widget_class_install_action (widget_class, "queens.step", "i", step_cb);
  gtk_widget_class_install_action (widget_class, "queens.go-to", NULL, go_to_cb);
  gtk_widget_class_install_action (widget_class, "queens.clear-pins", NULL, clear_pins_cb);
  gtk_widget_class_install_action (widget_class, "queens.find", NULL, find_cb);
  gtk_widget_class_install_action (widget_class, "queens.set-size", "i", set_size_cb);
  qs_queens_mode_class_bind_arrows (klass);

  g_type_ensure (QS_TYPE_QUEENS_COUNT_PANEL);
  g_type_ensure (QS_TYPE_QUEENS_LARGE_BOARD);
  g_type_ensure (QS_TYPE_QUEENS_BROWSE_SIDEBAR);
  g_type_ensure (QS_TYPE_QUEENS_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/queens/browse/queens-browse.ui");
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, content);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, board_stack);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, view);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, empty_state);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, stepper);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, slide_show_button);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, large_board);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, sidebar);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, size);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, distinct_row);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, distinct);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, panels);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, shelf);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, count_panel);
  gtk_widget_class_bind_template_callback (widget_class, index_requested_cb);
  gtk_widget_class_bind_template_callback (widget_class, heat_toggled_cb);
}

static void
qs_queens_browse_init (QsQueensBrowse *self)
{
  GBindingFlags both_ways = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;

  gtk_widget_init_template (GTK_WIDGET (self));

  self->model = qs_queens_model_new ();
  qs_queens_view_set_model (self->view, self->model);
  qs_queens_browse_sidebar_set_model (self->shelf, self->model);
  gtk_spin_button_set_range (self->size, 1, QS_QUEENS_MODEL_MAX_SIZE);
  qs_spin_make_forgiving (self->size);
  g_object_bind_property (self->model, "size", self->size, "value", both_ways);
  g_object_bind_property (self->model, "distinct", self->distinct, "active", both_ways);

  g_signal_connect_object (self->model, "items-changed", G_CALLBACK (items_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "solution-changed", G_CALLBACK (solution_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "indexed", G_CALLBACK (indexed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "notify::size", G_CALLBACK (size_changed_cb), self,
                           G_CONNECT_SWAPPED);
  run_slide_show (self, FALSE);
  indexed_cb (self);
}

GtkWidget *
qs_queens_browse_new (GSettings *settings)
{
  QsQueensBrowse *self = g_object_new (QS_TYPE_QUEENS_BROWSE, NULL);

  qs_queens_mode_follow_settings (settings, self->view, self->sidebar);
  return GTK_WIDGET (self);
}
