#include "qs-queens-watch.h"

#include "config.h"
#include "qs-announcer.h"
#include "qs-button.h"
#include "qs-label.h"
#include "qs-queens-code-view.h"
#include "qs-queens-cost-table.h"
#include "qs-queens-playback-view.h"
#include "qs-queens-playback-words.h"
#include "qs-queens-tree-view.h"
#include "qs-spin.h"
#include "qs-stepper.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

#define MIN_SIZE 4

/* In steps a second, for each notch of the slider. */
static const guint speeds[] = { 1, 2, 4, 8, 15, 30, 60, 150, 500, 2000, 10000, 50000, 500000 };

struct _QsQueensWatch {
  QsQueensMode parent_instance;

  QsQueensPlayback *show;

  QsQueensPlaybackView *view;
  GtkLabel *narration;
  QsStepper *stepper;
  GtkButton *play_button;

  GtkWidget *sidebar;
  GtkDropDown *method;
  GtkSpinButton *size;
  GtkRange *speed;
  GtkLabel *speed_label;
  QsQueensCodeView *code;
  GtkLabel *tests;
  GtkLabel *placements;
  GtkLabel *dead_ends;
  GtkLabel *solutions;
  GtkWidget *recursion;
  GtkBox *calls;
  GtkWidget *reshuffle_button;
  GtkLabel *tree_heading;
  QsQueensTreeView *tree;
  QsQueensCostTable *costs;
};

G_DEFINE_FINAL_TYPE (QsQueensWatch, qs_queens_watch, QS_TYPE_QUEENS_MODE)

/* The show's signals */

static void
show_calls (QsQueensWatch *self, const QsQueensReplay *replay, int size)
{
  GtkWidget *slot = gtk_widget_get_first_child (GTK_WIDGET (self->calls));

  for (int i = 0; slot != NULL; i++, slot = gtk_widget_get_next_sibling (slot)) {
    QsQueensSquare square = replay->calls[i].square;

    gtk_widget_set_visible (slot, i < size);
    gtk_widget_set_css_classes (slot, (const char *[]){ i == replay->n_calls - 1 ? "current"
                                                        : i < replay->n_calls    ? "waiting"
                                                                                 : NULL,
                                                        NULL });
    qs_label_take_text (GTK_LABEL (slot), i >= replay->n_calls ? g_strdup ("·")
                                          : square.column == QS_QUEENS_NO_COLUMN
                                              ? g_strdup_printf ("?%d", square.row + 1)
                                              : g_strdup (qs_queens_name_square (square).text));
  }
}

static void
changed_cb (QsQueensWatch *self)
{
  const QsQueensTrace *trace = qs_queens_playback_get_trace (self->show);
  const QsQueensReplay *replay = qs_queens_playback_get_replay (self->show);
  gboolean playing = qs_queens_playback_is_playing (self->show);
  guint last = trace->steps->len;
  g_autofree char *caption = g_strdup_printf (_ ("Step %'u of %'u"), replay->n_steps, last);
  g_autofree char *longest_caption = g_strdup_printf (_ ("Step %'u of %'u"), last, last);

  qs_stepper_show (self->stepper, replay->n_steps, last, caption, longest_caption);
  qs_button_show_playing (self->play_button, playing,
                          playing ? _ ("Pause") : C_ ("animation", "Play"));
  qs_label_take_text (self->narration, qs_queens_words_for_step (trace, replay));
  if (!playing)
    qs_announce (self, gtk_label_get_text (self->narration));

  qs_queens_code_view_show (self->code, trace->method, replay);
  qs_label_take_text (self->tests, g_strdup_printf ("%'u", replay->effort.tests));
  qs_label_take_text (self->placements, g_strdup_printf ("%'u", replay->effort.placements));
  qs_label_take_text (self->dead_ends, g_strdup_printf ("%'u", replay->effort.dead_ends));
  qs_label_take_text (self->solutions, g_strdup_printf ("%'u", replay->effort.solutions));
  show_calls (self, replay, trace->size);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "queens.next-solution",
                                 replay->effort.solutions < trace->in_all.solutions);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "queens.next-dead-end",
                                 replay->effort.dead_ends < trace->in_all.dead_ends);
}

static void
trace_changed_cb (QsQueensWatch *self)
{
  gboolean repairs =
      qs_queens_playback_get_trace (self->show)->method == QS_QUEENS_METHOD_MIN_CONFLICTS;

  gtk_widget_set_visible (self->recursion, !repairs);
  gtk_widget_set_visible (self->reshuffle_button, repairs);
  gtk_label_set_text (self->tree_heading,
                      repairs ? _ ("Attacks After Each Move") : _ ("Search Tree"));
  qs_queens_cost_table_show (self->costs, self->show);
}

/* Controls */

static void
method_changed_cb (QsQueensWatch *self)
{
  qs_queens_playback_set_method (self->show, gtk_drop_down_get_selected (self->method));
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
size_changed_cb (QsQueensWatch *self)
{
  qs_queens_playback_set_size (self->show, gtk_spin_button_get_value_as_int (self->size));
}

static void
speed_changed_cb (QsQueensWatch *self)
{
  guint speed = speeds[(int) gtk_range_get_value (self->speed)];
  g_autofree char *words =
      g_strdup_printf (ngettext ("%'u step a second", "%'u steps a second", speed), speed);

  qs_queens_playback_set_speed (self->show, speed);
  gtk_label_set_text (self->speed_label, words);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->speed), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  words, -1);
}

static void
index_requested_cb (QsQueensWatch *self, guint index)
{
  qs_queens_playback_seek (self->show, index);
}

static void
step_cb (GtkWidget *widget, const char *action, GVariant *distance)
{
  qs_stepper_step (QS_QUEENS_WATCH (widget)->stepper, g_variant_get_int32 (distance));
}

static void
play_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsQueensPlayback *show = QS_QUEENS_WATCH (widget)->show;

  qs_queens_playback_set_playing (show, !qs_queens_playback_is_playing (show));
}

static void
run_to_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsQueensPlayback *show = QS_QUEENS_WATCH (widget)->show;

  qs_queens_playback_seek (
      show, (g_str_equal (action, "queens.next-solution")
                 ? qs_queens_trace_find_solution
                 : qs_queens_trace_find_dead_end) (qs_queens_playback_get_trace (show),
                                                   qs_queens_playback_get_replay (show)->n_steps));
}

static void
reshuffle_cb (QsQueensWatch *self)
{
  qs_queens_playback_reshuffle (self->show);
}

/* Overrides */

static gboolean
qs_queens_watch_take_picture (QsQueensMode *mode, QsQueensPicture *picture)
{
  picture->scene = *qs_chess_view_get_scene (QS_CHESS_VIEW (QS_QUEENS_WATCH (mode)->view));
  return TRUE;
}

static gboolean
qs_queens_watch_grab_focus (GtkWidget *widget)
{
  return qs_stepper_focus_slider (QS_QUEENS_WATCH (widget)->stepper);
}

static void
qs_queens_watch_unmap (GtkWidget *widget)
{
  QsQueensPlayback *show = QS_QUEENS_WATCH (widget)->show;

  if (show != NULL && qs_queens_playback_is_playing (show))
    qs_queens_playback_set_playing (show, FALSE);

  GTK_WIDGET_CLASS (qs_queens_watch_parent_class)->unmap (widget);
}

static void
qs_queens_watch_dispose (GObject *object)
{
  g_clear_object (&QS_QUEENS_WATCH (object)->show);

  G_OBJECT_CLASS (qs_queens_watch_parent_class)->dispose (object);
}

static void
qs_queens_watch_class_init (QsQueensWatchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_queens_watch_dispose;
  widget_class->grab_focus = qs_queens_watch_grab_focus;
  widget_class->unmap = qs_queens_watch_unmap;
  QS_QUEENS_MODE_CLASS (klass)->take_picture = qs_queens_watch_take_picture;

  gtk_widget_class_install_action (widget_class, "queens.step", "i", step_cb);
  gtk_widget_class_install_action (widget_class, "queens.play", NULL, play_cb);
  gtk_widget_class_install_action (widget_class, "queens.next-solution", NULL, run_to_cb);
  gtk_widget_class_install_action (widget_class, "queens.next-dead-end", NULL, run_to_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_space, 0, "queens.play", NULL);
  qs_queens_mode_class_bind_arrows (klass);

  g_type_ensure (QS_TYPE_QUEENS_CODE_VIEW);
  g_type_ensure (QS_TYPE_QUEENS_COST_TABLE);
  g_type_ensure (QS_TYPE_QUEENS_PLAYBACK_VIEW);
  g_type_ensure (QS_TYPE_QUEENS_TREE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/queens/watch/queens-watch.ui");
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, view);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, narration);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, stepper);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, play_button);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, sidebar);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, method);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, size);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, speed);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, speed_label);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, code);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, tests);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, placements);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, dead_ends);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, solutions);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, recursion);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, calls);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, reshuffle_button);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, tree_heading);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, tree);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, costs);
  gtk_widget_class_bind_template_callback (widget_class, index_requested_cb);
  gtk_widget_class_bind_template_callback (widget_class, reshuffle_cb);
}

static void
qs_queens_watch_init (QsQueensWatch *self)
{
  g_autoptr (GtkStringList) methods = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));

  self->show = qs_queens_playback_new ();
  qs_queens_playback_view_set_show (self->view, self->show);
  qs_queens_tree_view_set_show (self->tree, self->show);

  for (int method = 0; method < QS_QUEENS_N_METHODS; method++)
    gtk_string_list_append (methods, qs_queens_words_for_method (method));
  gtk_drop_down_set_model (self->method, G_LIST_MODEL (methods));
  /* It is the button inside that takes the focus. */
  qs_widget_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (self->method)),
                                 _ ("Method"));

  for (int i = 0; i < QS_QUEENS_MAX_WATCHED_SIZE; i++)
    gtk_box_append (self->calls, gtk_label_new (NULL));
  gtk_spin_button_set_range (self->size, MIN_SIZE, QS_QUEENS_MAX_WATCHED_SIZE);
  gtk_spin_button_set_value (self->size, qs_queens_playback_get_trace (self->show)->size);
  qs_spin_make_forgiving (self->size);
  gtk_range_set_range (self->speed, 0, G_N_ELEMENTS (speeds) - 1);

  g_signal_connect_swapped (self->method, "notify::selected", G_CALLBACK (method_changed_cb), self);
  g_signal_connect_swapped (self->size, "value-changed", G_CALLBACK (size_changed_cb), self);
  g_signal_connect_swapped (self->speed, "value-changed", G_CALLBACK (speed_changed_cb), self);
  g_signal_connect_object (self->show, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->show, "trace-changed", G_CALLBACK (trace_changed_cb), self,
                           G_CONNECT_SWAPPED);
  speed_changed_cb (self);
  trace_changed_cb (self);
  changed_cb (self);
}

GtkWidget *
qs_queens_watch_new (GSettings *settings)
{
  QsQueensWatch *self = g_object_new (QS_TYPE_QUEENS_WATCH, NULL);

  qs_queens_mode_follow_settings (settings, self->view, self->sidebar);
  return GTK_WIDGET (self);
}
