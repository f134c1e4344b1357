#include "qs-go-graph.h"

#include "qs-canvas.h"
#include "qs-go-graph-painter.h"
#include "qs-go-study-words.h"

#include <glib/gi18n.h>

struct _QsGoGraph {
  GtkDrawingArea parent_instance;

  QsGoSession *session;
  gboolean has_pointer;
  double pointer_x;
};

G_DEFINE_FINAL_TYPE (QsGoGraph, qs_go_graph, GTK_TYPE_DRAWING_AREA)

static QsGoPlot
get_plot (QsGoGraph *self)
{
  QsGoReviewer *reviewer = qs_go_session_get_reviewer (self->session);

  return (QsGoPlot){
    .steps = qs_go_reviewer_get_steps (reviewer),
    .width = gtk_widget_get_width (GTK_WIDGET (self)),
    .height = gtk_widget_get_height (GTK_WIDGET (self)),
    .shows_chance =
        g_settings_get_boolean (qs_go_session_get_settings (self->session), "graph-shows-chance"),
    .current = qs_go_reviewer_find_place (reviewer),
    .black = _ ("Black"),
    .white = _ ("White"),
  };
}

static char *
dup_readout (const QsGoPlot *plot)
{
  const QsGoStep *step = &g_array_index (plot->steps, QsGoStep, plot->pointed);

  if (step->rating.visits == 0)
    return NULL;

  g_autofree char *standing = plot->shows_chance ? qs_go_words_for_chance (&step->rating)
                                                 : qs_go_words_for_lead (&step->rating);
  return g_strdup_printf ("%u · %s", step->move_number, standing);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  QsGoGraph *self = QS_GO_GRAPH (area);
  QsBoardStyle style = qs_canvas_get_style (GTK_WIDGET (self));
  QsGoPlot plot = get_plot (self);

  plot.pointed = qs_go_plot_pick (&plot, self->pointer_x);

  g_autofree char *readout = self->has_pointer ? dup_readout (&plot) : NULL;
  plot.readout = readout;
  qs_go_plot_draw (&plot, cr, &style);
}

static void
dragged_cb (GtkGestureDrag *drag, double x, double y, QsGoGraph *self)
{
  QsGoPlot plot = get_plot (self);
  double start = 0;
  double offset = 0;

  gtk_gesture_drag_get_start_point (drag, &start, NULL);
  gtk_gesture_drag_get_offset (drag, &offset, NULL);
  qs_go_game_go_to_node (
      qs_go_session_get_game (self->session),
      g_array_index (plot.steps, QsGoStep, qs_go_plot_pick (&plot, start + offset)).node);
}

static void
pointer_moved_cb (QsGoGraph *self, double x)
{
  self->has_pointer = TRUE;
  self->pointer_x = x;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
pointer_left_cb (QsGoGraph *self)
{
  self->has_pointer = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
qs_go_graph_dispose (GObject *object)
{
  g_clear_object (&QS_GO_GRAPH (object)->session);

  G_OBJECT_CLASS (qs_go_graph_parent_class)->dispose (object);
}

static void
qs_go_graph_class_init (QsGoGraphClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_go_graph_dispose;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
qs_go_graph_init (QsGoGraph *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_signal_connect (drag, "drag-begin", G_CALLBACK (dragged_cb), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (dragged_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (pointer_moved_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (pointer_left_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_cb, NULL, NULL);
  qs_canvas_follow_style (GTK_WIDGET (self));
}

void
qs_go_graph_show (QsGoGraph *self, QsGoSession *session)
{
  g_return_if_fail (QS_IS_GO_GRAPH (self));
  g_return_if_fail (QS_IS_GO_SESSION (session));

  g_set_object (&self->session, session);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
