#include "qs-queens-watch.h"

#include "config.h"
#include "qs-queens-attack-graph.h"
#include "qs-queens-cost-table.h"
#include "qs-queens-painter.h"
#include "qs-queens-playback-view.h"
#include "qs-queens-playback-words.h"
#include "qs-spin.h"
#include "qs-watch-view.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

struct _QsQueensWatch {
  QsQueensMode parent_instance;

  QsQueensPlayback *playback;

  QsQueensPlaybackView *view;
  QsQueensAttackGraph *graph;
  GtkWidget *choices;
  GtkDropDown *method;
  GtkSpinButton *size;
  GtkWidget *extras;
  GtkWidget *comparison;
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
is_backtracking (QsQueensWatch *self, QsQueensMethod method)
{
  return method == QS_QUEENS_METHOD_PLAIN;
}

static gboolean
starts_from_givens (QsQueensWatch *self, QsQueensMethod method, gboolean has_givens)
{
  return is_backtracking (self, method) && has_givens;
}

/* The playback's signals */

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

/* The methods are compared only when they have the same task. */
static void
loaded_cb (QsQueensWatch *self)
{
  const QsQueensStart *start =
      &qs_queens_playback_get_trace_of (self->playback, QS_QUEENS_METHOD_PLAIN)->start;

  gtk_widget_set_sensitive (self->comparison,
                            !start->forgets && qs_queens_set_is_empty (&start->givens));
  update_skip_actions (self);
}

/* Away from the list of methods, so that the arrow keys and Space work on the new search. */
static void
method_changed_cb (QsQueensWatch *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* Controls */

static void
reshuffle_cb (QsQueensWatch *self)
{
  qs_queens_playback_reshuffle (self->playback);
}

static void
clear_givens_cb (QsQueensWatch *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  qs_queens_playback_clear_givens (self->playback);
}

static void
next_solution_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_playback_run_to (QS_PLAYBACK (QS_QUEENS_WATCH (widget)->playback),
                      QS_STEP_BIT (QS_QUEENS_STEP_SOLUTION));
}

static void
next_dead_end_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_playback_run_to (QS_PLAYBACK (QS_QUEENS_WATCH (widget)->playback),
                      QS_STEP_BIT (QS_QUEENS_STEP_DEAD_END) | QS_STEP_BIT (QS_QUEENS_STEP_RESTART));
}

/* Pictures */

static gpointer
take_scene (QsPlayback *playback)
{
  QsQueensScene *scene = g_new0 (QsQueensScene, 1);

  qs_queens_playback_view_compose (QS_QUEENS_PLAYBACK (playback), scene);
  return scene;
}

static void
draw_scene (cairo_t *cr, gconstpointer scene, int size)
{
  qs_queens_draw_board (cr, scene, size / ((const QsQueensScene *) scene)->board.size);
}

static gboolean
qs_queens_watch_take_picture (QsQueensMode *mode, QsQueensPicture *picture)
{
  picture->scene = *qs_chess_view_get_scene (QS_CHESS_VIEW (QS_QUEENS_WATCH (mode)->view));
  return TRUE;
}

/* GObject */

static gboolean
qs_queens_watch_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (widget)));
}

static void
qs_queens_watch_dispose (GObject *object)
{
  adw_bin_set_child (ADW_BIN (object), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_QUEENS_WATCH);

  G_OBJECT_CLASS (qs_queens_watch_parent_class)->dispose (object);
}

static void
qs_queens_watch_class_init (QsQueensWatchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_queens_watch_dispose;
  widget_class->grab_focus = qs_queens_watch_grab_focus;
  QS_QUEENS_MODE_CLASS (klass)->take_picture = qs_queens_watch_take_picture;

  gtk_widget_class_install_action (widget_class, "queens.next-solution", NULL, next_solution_cb);
  gtk_widget_class_install_action (widget_class, "queens.next-dead-end", NULL, next_dead_end_cb);

  g_type_ensure (QS_TYPE_QUEENS_ATTACK_GRAPH);
  g_type_ensure (QS_TYPE_QUEENS_COST_TABLE);
  g_type_ensure (QS_TYPE_QUEENS_PLAYBACK);
  g_type_ensure (QS_TYPE_QUEENS_PLAYBACK_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/queens/watch/queens-watch.ui");
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, playback);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, view);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, graph);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, choices);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, method);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, size);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, extras);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, comparison);
  gtk_widget_class_bind_template_child (widget_class, QsQueensWatch, costs);
  gtk_widget_class_bind_template_callback (widget_class, format_count);
  gtk_widget_class_bind_template_callback (widget_class, is_random);
  gtk_widget_class_bind_template_callback (widget_class, is_backtracking);
  gtk_widget_class_bind_template_callback (widget_class, starts_from_givens);
  gtk_widget_class_bind_template_callback (widget_class, update_skip_actions);
  gtk_widget_class_bind_template_callback (widget_class, loaded_cb);
  gtk_widget_class_bind_template_callback (widget_class, method_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, reshuffle_cb);
  gtk_widget_class_bind_template_callback (widget_class, clear_givens_cb);
}

static void
set_up_choices (QsQueensWatch *self)
{
  g_autoptr (GtkStringList) methods = gtk_string_list_new (NULL);

  for (int method = 0; method < QS_QUEENS_N_METHODS; method++)
    gtk_string_list_append (methods, qs_queens_words_for_method (method));
  gtk_drop_down_set_model (self->method, G_LIST_MODEL (methods));
  g_object_bind_property (self->playback, "method", self->method, "selected",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);

  /* It is the button inside that takes the focus. */
  qs_widget_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (self->method)),
                                 _ ("Method"));

  gtk_spin_button_set_range (self->size, QS_QUEENS_MIN_WATCHED_SIZE, QS_QUEENS_MAX_WATCHED_SIZE);
  qs_spin_make_lenient (self->size);
}

static void
qs_queens_watch_init (QsQueensWatch *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  qs_queens_playback_view_set_playback (self->view, self->playback);
  qs_queens_attack_graph_set_playback (self->graph, self->playback);
  qs_queens_cost_table_set_playback (self->costs, self->playback);
  set_up_choices (self);
}

GtkWidget *
qs_queens_watch_new (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsQueensWatch *self = g_object_new (QS_TYPE_QUEENS_WATCH, NULL);
  QsWatchSubject subject = {
    .playback = QS_PLAYBACK (self->playback),
    .board = QS_BOARD_VIEW (self->view),
    .choices = self->choices,
    .extras = self->extras,
    .graph = GTK_WIDGET (self->graph),
    .title = _ ("Queens"),
    .file_name = "queens",
    .take_scene = take_scene,
    .draw_scene = draw_scene,
  };

  adw_bin_set_child (ADW_BIN (self), qs_watch_view_new (&subject, settings));
  return GTK_WIDGET (self);
}
