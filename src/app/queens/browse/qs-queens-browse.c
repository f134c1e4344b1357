#include "qs-queens-browse.h"

#include "config.h"
#include "qs-announcer.h"
#include "qs-button.h"
#include "qs-compat.h"
#include "qs-notifier.h"
#include "qs-queens-browse-sidebar.h"
#include "qs-queens-count-panel.h"
#include "qs-queens-gallery.h"
#include "qs-queens-large-board.h"
#include "qs-queens-overview.h"
#include "qs-queens-sheet-dialog.h"
#include "qs-queens-slide-show.h"
#include "qs-queens-view.h"
#include "qs-spin.h"
#include "qs-stepper.h"

#include <glib/gi18n.h>

/* A sidebar that is lower than this, as under the board of a narrow window, is compact. */
#define ROOMY_HEIGHT 300

struct _QsQueensBrowse {
  QsQueensMode parent_instance;

  QsQueensModel *model;
  QsQueensSlideShow *slide_show;
  gboolean compact;
  guint compact_source;

  GtkBox *pages;
  GtkWidget *pane;
  QsQueensOverview *overview; /* Made when it is first shown, in place of the pane. */

  QsQueensView *view;
  QsStepper *stepper;
  GtkButton *slide_show_button;
  QsQueensLargeBoard *large_board;

  GtkWidget *sidebar;
  GtkScrolledWindow *scroller;
  GtkBox *panel;
  GtkWidget *strip; /* Made when the sidebar first is compact. */
  GtkSpinButton *size;
  QsQueensBrowseSidebar *list_panel;
  QsQueensCountPanel *count_panel;
};

G_DEFINE_FINAL_TYPE (QsQueensBrowse, qs_queens_browse, QS_TYPE_QUEENS_MODE)

enum {
  PROP_COMPACT = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static guint
count_solutions (QsQueensBrowse *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->model));
}

static gboolean
is_unsolvable (int size)
{
  return size == 2 || size == 3;
}

static gboolean
lists_solutions (QsQueensBrowse *self)
{
  return qs_queens_model_is_listed (self->model) &&
         !is_unsolvable (qs_queens_model_get_size (self->model));
}

static gboolean
shows_overview (QsQueensBrowse *self)
{
  return self->overview != NULL && !gtk_widget_get_visible (self->pane);
}

static void
update_list_actions (QsQueensBrowse *self)
{
  gboolean shows_board = !shows_overview (self);
  gboolean has_several = count_solutions (self) > 1;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "queens.slide-show",
                                 shows_board && has_several);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "queens.open-overview", lists_solutions (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "queens.go-to",
                                 shows_board &&
                                     (has_several || !qs_queens_model_is_complete (self->model)));
}

static void
update_transform_actions (QsQueensBrowse *self)
{
  gboolean can_turn = !shows_overview (self) && qs_queens_model_get_solution (self->model) != NULL;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "queens.rotate", can_turn);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "queens.flip", can_turn);
}

static void
show_overview (QsQueensBrowse *self, gboolean shown)
{
  if (shown == shows_overview (self))
    return;

  qs_compat_drop_focus_within (GTK_WIDGET (self));
  gtk_widget_set_visible (self->pane, !shown);
  gtk_widget_set_visible (GTK_WIDGET (self->overview), shown);
  update_list_actions (self);
  update_transform_actions (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* For the template's bindings */

static char *
choose_page (QsQueensBrowse *self, gboolean listed)
{
  return g_strdup (listed ? "listed" : "large");
}

static char *
choose_board_page (QsQueensBrowse *self, int size)
{
  return g_strdup (is_unsolvable (size) ? "unsolvable" : "board");
}

static char *
explain_unsolvable (QsQueensBrowse *self, int size)
{
  if (size == 2)
    return g_strdup (_ ("On a 2 × 2 board, one queen attacks every other square."));
  return g_strdup (_ ("On a 3 × 3 board, two queens leave no safe square for a third."));
}

static char *
describe_classes (QsQueensBrowse *self, guint n_classes, gboolean complete, const QsQueensSet *pins)
{
  if (n_classes == 0 || !complete || !qs_queens_set_is_empty (pins))
    return g_strdup (_ ("Ignores rotation and reflection"));
  return g_strdup_printf (ngettext ("%'u up to rotation and reflection",
                                    "%'u up to rotation and reflection", n_classes),
                          n_classes);
}

static gboolean
has_text (QsQueensBrowse *self, const char *text)
{
  return text[0] != '\0';
}

static gboolean
is_heat_map_waiting (QsQueensBrowse *self, gboolean shows_heat_map, gboolean complete)
{
  return shows_heat_map && !complete;
}

static char *
describe_wait (QsQueensBrowse *self, gboolean indexing, double progress)
{
  if (!indexing)
    return g_strdup (_ ("The heat map is waiting for the count, which is paused"));
  return g_strdup_printf (_ ("The heat map is waiting for the count: %d%%"),
                          (int) (progress * 100));
}

/* The models' signals */

/* @number counts from 1, and is 0 if there is no solution to number. */
static char *
describe_number (QsQueensBrowse *self, guint number)
{
  gboolean complete = qs_queens_model_is_complete (self->model);

  if (number == 0)
    return g_strdup (complete ? _ ("No solution") : _ ("Counting…"));
  if (!complete)
    return g_strdup_printf (_ ("Solution %'u"), number);
  return g_strdup_printf (_ ("Solution %'u of %'u"), number, count_solutions (self));
}

static char *
describe_position (QsQueensBrowse *self)
{
  guint index = qs_queens_model_get_index (self->model);
  guint awaited = qs_queens_model_get_awaited_index (self->model);

  if (awaited != QS_QUEENS_UNNUMBERED)
    return g_strdup_printf (_ ("Counting to %'u…"), awaited + 1);
  return describe_number (self, index != QS_QUEENS_UNNUMBERED ? index + 1 : 0);
}

static void
update_stepper (QsQueensBrowse *self)
{
  g_autofree char *caption = describe_position (self);
  g_autofree char *longest_caption = describe_number (self, count_solutions (self));
  guint last = MAX (count_solutions (self), 1) - 1;

  /* There is more past the end of an unfinished count, and the slider can keep the focus. */
  if (!qs_queens_model_is_complete (self->model))
    last++;
  qs_stepper_show (self->stepper, MIN (qs_queens_model_get_index (self->model), last), last,
                   caption, longest_caption);
}

static void
update_find_action (QsQueensBrowse *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "queens.find",
                                 !qs_queens_model_is_listed (self->model));
}

static void
update_slide_show_button (QsQueensBrowse *self)
{
  gboolean running = qs_queens_slide_show_is_running (self->slide_show);

  qs_button_show_playing (self->slide_show_button, running,
                          running ? _ ("Pause Slide Show") : _ ("Start Slide Show"));
}

static void
solution_changed_cb (QsQueensBrowse *self)
{
  guint index = qs_queens_model_get_index (self->model);

  if (index == QS_QUEENS_UNNUMBERED || qs_queens_slide_show_is_running (self->slide_show))
    return;

  g_autofree char *words = describe_number (self, index + 1);

  qs_announce (GTK_WIDGET (self), words);
}

static void
size_changed_cb (QsQueensBrowse *self)
{
  int size = qs_queens_model_get_size (self->model);
  gboolean pointer_on_size =
      (gtk_widget_get_state_flags (GTK_WIDGET (self->size)) & GTK_STATE_FLAG_PRELIGHT) != 0;

  show_overview (self, FALSE);
  qs_queens_large_board_set_size (self->large_board, size);
  qs_queens_count_panel_set_size (self->count_panel, size);

  /* A click on the size leaves the focus in its entry, where the arrow keys would not browse. The
   * slider can take it only once it has the new range. */
  if (pointer_on_size && qs_queens_model_is_listed (self->model)) {
    update_stepper (self);
    qs_stepper_focus_slider (self->stepper);
  }
}

/* Controls. Whoever picks a solution wants to look at it, so they stop the slide show. */

static void
index_requested_cb (QsQueensBrowse *self, guint index)
{
  qs_queens_slide_show_set_running (self->slide_show, FALSE);
  qs_queens_model_set_index (self->model, index);
}

/* A low sidebar begins with the thumbnails, in one row. */
static void
update_strip (QsQueensBrowse *self)
{
  if (self->compact && self->strip == NULL) {
    self->strip = GTK_WIDGET (qs_queens_gallery_new_strip (self->model));
    g_signal_connect_swapped (self->strip, "index-requested", G_CALLBACK (index_requested_cb),
                              self);
    gtk_box_prepend (self->panel, self->strip);
  }
  if (self->strip != NULL)
    gtk_widget_set_visible (self->strip, self->compact && qs_queens_model_is_listed (self->model));
  qs_queens_browse_sidebar_show_gallery (self->list_panel, !self->compact);
}

static gboolean
is_sidebar_low (QsQueensBrowse *self)
{
  return gtk_adjustment_get_page_size (gtk_scrolled_window_get_vadjustment (self->scroller)) <
         ROOMY_HEIGHT;
}

static void
update_compact_cb (gpointer user_data)
{
  QsQueensBrowse *self = user_data;

  self->compact_source = 0;
  self->compact = is_sidebar_low (self);
  update_strip (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_COMPACT]);
}

/* Widgets must not be rearranged during an allocation. */
static void
sidebar_resized_cb (QsQueensBrowse *self)
{
  if (self->compact != is_sidebar_low (self) && self->compact_source == 0)
    self->compact_source = g_idle_add_once (update_compact_cb, self);
}

static void
transform (QsQueensBrowse *self, QsQueensSymmetry symmetry)
{
  qs_queens_slide_show_set_running (self->slide_show, FALSE);
  qs_queens_model_transform (self->model, symmetry);
}

static void
rotate_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  transform (QS_QUEENS_BROWSE (widget), QS_QUEENS_QUARTER_TURN);
}

static void
flip_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  transform (QS_QUEENS_BROWSE (widget), QS_QUEENS_FLIP);
}

static void
transform_cb (GtkWidget *widget, const char *action, GVariant *symmetry)
{
  transform (QS_QUEENS_BROWSE (widget), g_variant_get_uint32 (symmetry) % QS_QUEENS_N_SYMMETRIES);
}

static void
slide_show_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsQueensSlideShow *slide_show = QS_QUEENS_BROWSE (widget)->slide_show;

  qs_queens_slide_show_set_running (slide_show, !qs_queens_slide_show_is_running (slide_show));
}

static void
step_cb (GtkWidget *widget, const char *action, GVariant *distance)
{
  qs_stepper_step (QS_QUEENS_BROWSE (widget)->stepper, g_variant_get_int32 (distance));
}

static gboolean
arrow_key_cb (GtkWidget *widget, GVariant *rightward_distance, gpointer user_data)
{
  int distance = g_variant_get_int32 (rightward_distance);

  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    distance = -distance;
  return gtk_widget_activate_action (widget, "queens.step", "i", distance);
}

static void
go_to_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsQueensBrowse *self = QS_QUEENS_BROWSE (widget);

  qs_queens_slide_show_set_running (self->slide_show, FALSE);
  qs_queens_browse_sidebar_ask_for_number (self->list_panel);
}

static void
clear_pins_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_queens_model_clear_pins (QS_QUEENS_BROWSE (widget)->model);
}

static void
solution_chosen_cb (QsQueensBrowse *self)
{
  show_overview (self, FALSE);
}

static void
open_overview_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsQueensBrowse *self = QS_QUEENS_BROWSE (widget);

  if (self->overview == NULL) {
    self->overview = qs_queens_overview_new (self->model);
    g_signal_connect_swapped (self->overview, "solution-chosen", G_CALLBACK (solution_chosen_cb),
                              self);
    gtk_box_append (self->pages, GTK_WIDGET (self->overview));
  }
  qs_queens_slide_show_set_running (self->slide_show, FALSE);
  show_overview (self, TRUE);
}

static void
close_overview_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  show_overview (QS_QUEENS_BROWSE (widget), FALSE);
}

static void
escape_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsQueensBrowse *self = QS_QUEENS_BROWSE (widget);

  if (shows_overview (self))
    show_overview (self, FALSE);
  else
    qs_queens_model_clear_pins (self->model);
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
  if (!qs_queens_model_is_listed (self->model))
    qs_queens_large_board_find (self->large_board);
  gtk_widget_grab_focus (widget);
}

/* Overrides */

static gboolean
qs_queens_browse_take_picture (QsQueensMode *mode, QsQueensPicture *picture)
{
  QsQueensBrowse *self = QS_QUEENS_BROWSE (mode);

  if (!qs_queens_model_is_listed (self->model))
    return qs_queens_large_board_take_picture (self->large_board, picture);

  const QsQueensSolution *solution = qs_queens_model_get_solution (self->model);
  guint index =
      solution != NULL ? qs_queens_model_look_up (self->model, solution) : QS_QUEENS_UNNUMBERED;

  picture->scene = *qs_chess_view_get_scene (QS_CHESS_VIEW (self->view));
  picture->number = index != QS_QUEENS_UNNUMBERED ? index + 1 : 0;
  return !is_unsolvable (qs_queens_model_get_size (self->model));
}

/* On the slider the arrow keys browse. On the board they would go from square to square. */
static gboolean
qs_queens_browse_grab_focus (GtkWidget *widget)
{
  QsQueensBrowse *self = QS_QUEENS_BROWSE (widget);

  if (shows_overview (self))
    return gtk_widget_grab_focus (GTK_WIDGET (self->overview));
  if (!qs_queens_model_is_listed (self->model))
    return gtk_widget_grab_focus (GTK_WIDGET (self->large_board));
  return qs_stepper_focus_slider (self->stepper);
}

static void
qs_queens_browse_unmap (GtkWidget *widget)
{
  QsQueensBrowse *self = QS_QUEENS_BROWSE (widget);

  if (self->slide_show != NULL)
    qs_queens_slide_show_set_running (self->slide_show, FALSE);

  GTK_WIDGET_CLASS (qs_queens_browse_parent_class)->unmap (widget);
}

static void
qs_queens_browse_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_COMPACT)
    g_value_set_boolean (value, QS_QUEENS_BROWSE (object)->compact);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_queens_browse_dispose (GObject *object)
{
  QsQueensBrowse *self = QS_QUEENS_BROWSE (object);

  if (self->scroller != NULL)
    g_signal_handlers_disconnect_by_data (gtk_scrolled_window_get_vadjustment (self->scroller),
                                          self);
  g_clear_handle_id (&self->compact_source, g_source_remove);
  g_clear_object (&self->slide_show);
  /* The bin must let go of the pages first, or it would unparent them a second time. */
  adw_bin_set_child (ADW_BIN (object), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_QUEENS_BROWSE);

  G_OBJECT_CLASS (qs_queens_browse_parent_class)->dispose (object);
}

static void
qs_queens_browse_class_init (QsQueensBrowseClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = qs_queens_browse_get_property;
  object_class->dispose = qs_queens_browse_dispose;
  widget_class->grab_focus = qs_queens_browse_grab_focus;
  widget_class->unmap = qs_queens_browse_unmap;
  QS_QUEENS_MODE_CLASS (klass)->take_picture = qs_queens_browse_take_picture;

  properties[PROP_COMPACT] = g_param_spec_boolean ("compact", NULL, NULL, FALSE, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "queens.rotate", NULL, rotate_cb);
  gtk_widget_class_install_action (widget_class, "queens.flip", NULL, flip_cb);
  gtk_widget_class_install_action (widget_class, "queens.transform", "u", transform_cb);
  gtk_widget_class_install_action (widget_class, "queens.slide-show", NULL, slide_show_cb);
  gtk_widget_class_install_action (widget_class, "queens.step", "i", step_cb);
  gtk_widget_class_install_action (widget_class, "queens.go-to", NULL, go_to_cb);
  gtk_widget_class_install_action (widget_class, "queens.clear-pins", NULL, clear_pins_cb);
  gtk_widget_class_install_action (widget_class, "queens.open-overview", NULL, open_overview_cb);
  gtk_widget_class_install_action (widget_class, "queens.close-overview", NULL, close_overview_cb);
  gtk_widget_class_install_action (widget_class, "queens.escape", NULL, escape_cb);
  gtk_widget_class_install_action (widget_class, "queens.find", NULL, find_cb);
  gtk_widget_class_install_action (widget_class, "queens.set-size", "i", set_size_cb);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, arrow_key_cb, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, arrow_key_cb, "i", 1);

  g_type_ensure (QS_TYPE_QUEENS_BROWSE_SIDEBAR);
  g_type_ensure (QS_TYPE_QUEENS_COUNT_PANEL);
  g_type_ensure (QS_TYPE_QUEENS_LARGE_BOARD);
  g_type_ensure (QS_TYPE_QUEENS_MODEL);
  g_type_ensure (QS_TYPE_QUEENS_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/queens/browse/queens-browse.ui");
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, model);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, pages);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, pane);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, view);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, stepper);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, slide_show_button);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, large_board);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, sidebar);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, scroller);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, panel);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, size);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, list_panel);
  gtk_widget_class_bind_template_child (widget_class, QsQueensBrowse, count_panel);
  gtk_widget_class_bind_template_callback (widget_class, choose_page);
  gtk_widget_class_bind_template_callback (widget_class, choose_board_page);
  gtk_widget_class_bind_template_callback (widget_class, explain_unsolvable);
  gtk_widget_class_bind_template_callback (widget_class, describe_classes);
  gtk_widget_class_bind_template_callback (widget_class, has_text);
  gtk_widget_class_bind_template_callback (widget_class, is_heat_map_waiting);
  gtk_widget_class_bind_template_callback (widget_class, describe_wait);
  gtk_widget_class_bind_template_callback (widget_class, update_stepper);
  gtk_widget_class_bind_template_callback (widget_class, update_list_actions);
  gtk_widget_class_bind_template_callback (widget_class, update_transform_actions);
  gtk_widget_class_bind_template_callback (widget_class, update_find_action);
  gtk_widget_class_bind_template_callback (widget_class, solution_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, size_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, index_requested_cb);
}

static void
qs_queens_browse_init (QsQueensBrowse *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  qs_queens_view_set_model (self->view, self->model);
  gtk_spin_button_set_range (self->size, 1, QS_QUEENS_MODEL_MAX_SIZE);
  qs_spin_make_lenient (self->size);

  g_signal_connect_swapped (gtk_scrolled_window_get_vadjustment (self->scroller),
                            "notify::page-size", G_CALLBACK (sidebar_resized_cb), self);
  g_signal_connect_object (self->model, "notify::listed", G_CALLBACK (update_strip), self,
                           G_CONNECT_SWAPPED);

  self->slide_show = qs_queens_slide_show_new (self->model);
  g_signal_connect_object (self->slide_show, "notify::running",
                           G_CALLBACK (update_slide_show_button), self, G_CONNECT_SWAPPED);

  update_stepper (self);
  update_find_action (self);
  update_slide_show_button (self);
}

GtkWidget *
qs_queens_browse_new (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsQueensBrowse *self = g_object_new (QS_TYPE_QUEENS_BROWSE, NULL);

  qs_queens_mode_follow_settings (settings, QS_CHESS_VIEW (self->view), self->sidebar);
  return GTK_WIDGET (self);
}

GtkWidget *
qs_queens_browse_new_sheet_dialog (QsQueensBrowse *self, gboolean for_printing)
{
  g_return_val_if_fail (QS_IS_QUEENS_BROWSE (self), NULL);

  if (!lists_solutions (self))
    return NULL;

  QsQueensList list =
      qs_queens_model_get_distinct (self->model) ? QS_QUEENS_LIST_DISTINCT : QS_QUEENS_LIST_ALL;
  QsQueensPicture *board = NULL;

  qs_queens_slide_show_set_running (self->slide_show, FALSE);
  if (shows_overview (self)) {
    list = qs_queens_overview_get_list (self->overview);
  } else if (for_printing) {
    board = g_new0 (QsQueensPicture, 1);
    qs_queens_browse_take_picture (QS_QUEENS_MODE (self), board);
  }
  return qs_queens_sheet_dialog_new (qs_queens_model_get_size (self->model), list, board,
                                     for_printing);
}
