#include "qs-queens-watch.h"

#include "config.h"
#include "qs-announcer.h"
#include "qs-button.h"
#include "qs-queens-call-stack.h"
#include "qs-queens-code-view.h"
#include "qs-queens-cost-table.h"
#include "qs-queens-playback-view.h"
#include "qs-queens-playback-words.h"
#include "qs-queens-tree-view.h"
#include "qs-spin.h"
#include "qs-stepper.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

/* In steps a second, for each notch of the slider. */
static const guint speeds[] = { 1, 2, 4, 8, 15, 30, 60, 150, 500, 2000, 10000, 50000, 500000 };

struct _QsQueensWatch {
  QsQueensMode parent_instance;

  QsQueensPlayback *playback;

  QsQueensPlaybackView *view;
  GtkLabel *narration;
  QsStepper *stepper;
  GtkButton *play_button;

  GtkWidget *sidebar;
  GtkScrolledWindow *scroller;
  GtkDropDown *method;
  GtkSpinButton *size;
  GtkRange *speed;
  GtkLabel *speed_label;
  QsQueensCodeView *code;
  QsQueensCallStack *calls;
  QsQueensTreeView *tree;
  QsQueensCostTable *costs;
};

G_DEFINE_FINAL_TYPE (QsQueensWatch, qs_queens_watch, QS_TYPE_QUEENS_MODE)

/* For the bindings */

static char *
format_count (QsQueensWatch *self, guint count)
{
  return g_strdup_printf ("%'u", count);
}

static gboolean
is_random (QsQueensWatch *self, QsQueensMethod method)
{
  return method == QS_QUEENS_METHOD_MIN_CONFLICTS;
}

static gboolean
is_recursive (QsQueensWatch *self, QsQueensMethod method)
{
  return method != QS_QUEENS_METHOD_MIN_CONFLICTS;
}

static char *
make_tree_heading (QsQueensWatch *self, QsQueensMethod method)
{
  return g_strdup (is_recursive (self, method) ? _ ("Search Tree") : _ ("Attacks After Each Move"));
}

static gboolean
speed_to_notch (GBinding *binding, const GValue *speed, GValue *notch, gpointer user_data)
{
  guint index = 0;

  while (index + 1 < G_N_ELEMENTS (speeds) && speeds[index] < g_value_get_uint (speed))
    index++;
  g_value_set_double (notch, index);
  return TRUE;
}

static gboolean
notch_to_speed (GBinding *binding, const GValue *notch, GValue *speed, gpointer user_data)
{
  g_value_set_uint (speed, speeds[(int) g_value_get_double (notch)]);
  return TRUE;
}

/* The playback's signals */

static void
update_stepper (QsQueensWatch *self)
{
  guint position = qs_queens_playback_get_replay (self->playback)->n_steps;
  guint last = qs_queens_playback_get_trace (self->playback)->steps->len;
  g_autofree char *caption = g_strdup_printf (_ ("Step %'u of %'u"), position, last);
  g_autofree char *longest_caption = g_strdup_printf (_ ("Step %'u of %'u"), last, last);

  qs_stepper_show (self->stepper, position, last, caption, longest_caption);
}

/* A screen reader could not keep up with the playing, so it speaks only during a pause. */
static void
update_narration (QsQueensWatch *self)
{
  g_autofree char *words =
      qs_queens_words_for_step (qs_queens_playback_get_trace (self->playback),
                                qs_queens_playback_get_replay (self->playback));

  gtk_label_set_text (self->narration, words);
  if (!qs_queens_playback_is_playing (self->playback))
    qs_announce (GTK_WIDGET (self), words);
}

static void
update_play_button (QsQueensWatch *self)
{
  gboolean playing = qs_queens_playback_is_playing (self->playback);

  qs_button_show_playing (self->play_button, playing,
                          playing ? _ ("Pause") : C_ ("animation", "Play"));
}

static void
update_skip_actions (QsQueensWatch *self)
{
  const QsQueensEffort *so_far = &qs_queens_playback_get_replay (self->playback)->effort;
  const QsQueensEffort *in_all = &qs_queens_playback_get_trace (self->playback)->in_all;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "queens.next-solution",
                                 so_far->solutions < in_all->solutions);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "queens.next-dead-end",
                                 so_far->dead_ends < in_all->dead_ends);
}

static void
update_speed_label (QsQueensWatch *self)
{
  guint speed = qs_queens_playback_get_speed (self->playback);
  g_autofree char *words =
      g_strdup_printf (ngettext ("%'u step a second", "%'u steps a second", speed), speed);

  gtk_label_set_text (self->speed_label, words);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->speed), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  words, -1);
}

/* Away from the list of methods, so that the arrow keys and Space work on the new search. */
static void
method_changed_cb (QsQueensWatch *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* Controls */

static void
index_requested_cb (QsQueensWatch *self, guint index)
{
  qs_queens_playback_set_position (self->playback, index);
}

static void
reshuffle_cb (QsQueensWatch *self)
{
  qs_queens_playback_reshuffle (self->playback);
}

static void
step_cb (GtkWidget *widget, const char *action, GVariant *distance)
{
  qs_stepper_step (QS_QUEENS_WATCH (widget)->stepper, g_variant_get_int32 (distance));
}

static void
play_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsQueensPlayback *playback = QS_QUEENS_WATCH (widget)->playback;

  qs_queens_playback_set_playing (playback, !qs_queens_playback_is_playing (playback));
}

static void
next_solution_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_queens_playback_go_to_next_solution (QS_QUEENS_WATCH (widget)->playback);
}

static void
next_dead_end_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_queens_playback_go_to_next_dead_end (QS_QUEENS_WATCH (widget)->playback);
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
  QsQueensWatch *self = QS_QUEENS_WATCH (widget);

  if (self->playback != NULL)
    qs_queens_playback_set_playing (self->playback, FALSE);

  GTK_WIDGET_CLASS (qs_queens_watch_parent_class)->unmap (widget);
}

static void
qs_queens_watch_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_QUEENS_WATCH);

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
  gtk_widget_class_install_action (widget_class, "queens.next-solution", NULL, next_solution_cb);
  gtk_widget_class_install_action (widget_class, "queens.next-dead-end", NULL, next_dead_end_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_space, 0, "queens.play", NULL);
  qs_queens_mode_class_bind_arrows (QS_QUEENS_MODE_CLASS (klass));

  g_type_ensure (QS_TYPE_QUEENS_CALL_STACK);
  g_type_ensure (QS_TYPE_QUEENS_CODE_VIEW);
  g_type_ensure (QS_TYPE_QUEENS_COST_TABLE);
  g_type_ensure (QS_TYPE_QUEENS_PLAYBACK);
  g_type_ensure (QS_TYPE_QUEENS_PLAYBACK_VIEW);
  g_type_ensure (QS_TYPE_QUEENS_TREE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/queens/watch/queens-watch.ui");
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, playback);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, view);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, narration);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, stepper);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, play_button);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, sidebar);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, scroller);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, method);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, size);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, speed);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, speed_label);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, code);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, calls);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, tree);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, costs);
  gtk_widget_class_bind_template_callback (widget_class, format_count);
  gtk_widget_class_bind_template_callback (widget_class, is_random);
  gtk_widget_class_bind_template_callback (widget_class, is_recursive);
  gtk_widget_class_bind_template_callback (widget_class, make_tree_heading);
  gtk_widget_class_bind_template_callback (widget_class, update_stepper);
  gtk_widget_class_bind_template_callback (widget_class, update_narration);
  gtk_widget_class_bind_template_callback (widget_class, update_play_button);
  gtk_widget_class_bind_template_callback (widget_class, update_skip_actions);
  gtk_widget_class_bind_template_callback (widget_class, update_speed_label);
  gtk_widget_class_bind_template_callback (widget_class, method_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, index_requested_cb);
  gtk_widget_class_bind_template_callback (widget_class, reshuffle_cb);
}

static void
set_up_controls (QsQueensWatch *self)
{
  GBindingFlags both_ways = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;
  g_autoptr (GtkStringList) methods = gtk_string_list_new (NULL);

  for (int method = 0; method < QS_QUEENS_N_METHODS; method++)
    gtk_string_list_append (methods, qs_queens_words_for_method (method));
  gtk_drop_down_set_model (self->method, G_LIST_MODEL (methods));
  g_object_bind_property (self->playback, "method", self->method, "selected", both_ways);

  /* It is the button inside that takes the focus. */
  qs_widget_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (self->method)),
                                 _ ("Method"));

  gtk_spin_button_set_range (self->size, QS_QUEENS_MIN_WATCHED_SIZE, QS_QUEENS_MAX_WATCHED_SIZE);
  qs_spin_make_lenient (self->size);

  qs_spin_ignore_wheel (GTK_WIDGET (self->speed));
  gtk_range_set_range (self->speed, 0, G_N_ELEMENTS (speeds) - 1);
  g_object_bind_property_full (self->playback, "speed", gtk_range_get_adjustment (self->speed),
                               "value", both_ways, speed_to_notch, notch_to_speed, NULL, NULL);
}

static void
qs_queens_watch_init (QsQueensWatch *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  qs_queens_playback_view_set_playback (self->view, self->playback);
  qs_queens_code_view_set_playback (self->code, self->playback);
  qs_queens_call_stack_set_playback (self->calls, self->playback);
  qs_queens_tree_view_set_playback (self->tree, self->playback);
  qs_queens_cost_table_set_playback (self->costs, self->playback);
  set_up_controls (self);
  qs_queens_mode_follow_height (QS_QUEENS_MODE (self), self->scroller);
  g_object_bind_property (self, "compact", self->code, "compact", G_BINDING_DEFAULT);

  update_stepper (self);
  update_narration (self);
  update_play_button (self);
  update_speed_label (self);
}

GtkWidget *
qs_queens_watch_new (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsQueensWatch *self = g_object_new (QS_TYPE_QUEENS_WATCH, NULL);

  qs_queens_mode_follow_settings (settings, QS_CHESS_VIEW (self->view), self->sidebar);
  return GTK_WIDGET (self);
}
