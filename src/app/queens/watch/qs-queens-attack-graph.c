#include "qs-queens-attack-graph.h"

#include "qs-canvas.h"
#include "qs-compat.h"

#include <glib/gi18n.h>

#define PADDING 12
#define TEXT_HEIGHT 12
#define LEAST_MOVES 10

struct _QsQueensAttackGraph {
  GtkWidget parent_instance;

  QsQueensPlayback *playback;
};

G_DEFINE_FINAL_TYPE (QsQueensAttackGraph, qs_queens_attack_graph, GTK_TYPE_WIDGET)

static void
draw (cairo_t *cr, const GArray *all, guint position, QsSpot size, const QsBoardStyle *style)
{
  const QsQueensAttackCount *attack_counts = (const QsQueensAttackCount *) all->data;
  g_autoptr (PangoLayout) text = qs_paint_new_text (cr, style, TEXT_HEIGHT, PANGO_WEIGHT_NORMAL);
  double top = PADDING + 2 * TEXT_HEIGHT;
  guint n_shown = 0;
  int most = 1;

  for (guint i = 0; i < all->len; i++) {
    most = MAX (most, attack_counts[i].n_attacking_pairs);
    if (attack_counts[i].position <= position)
      n_shown++;
  }

  qs_paint_set_color (cr, style->dark ? 0xb0afac : 0x67666c, 1);
  qs_paint_text (cr, text, _ ("Attacks After Each Move"),
                 (QsSpot){ .x = size.x / 2, .y = PADDING });

  QsSpot spot = { 0 };
  cairo_new_path (cr);
  for (guint i = 0; i < n_shown; i++) {
    spot.x = PADDING + i * (size.x - 2 * PADDING) / MAX (n_shown - 1, LEAST_MOVES);
    spot.y =
        size.y - PADDING - attack_counts[i].n_attacking_pairs * (size.y - PADDING - top) / most;
    cairo_line_to (cr, spot.x, spot.y);
  }
  qs_paint_set_color (cr, style->dark ? 0x78aeed : 0x1c71d8, 1);
  cairo_stroke (cr);

  if (n_shown > 0) {
    g_autofree char *count = g_strdup_printf ("%d", attack_counts[n_shown - 1].n_attacking_pairs);

    qs_paint_circle (cr, spot, TEXT_HEIGHT / 4.0);
    cairo_fill (cr);
    qs_paint_text (cr, text, count, (QsSpot){ .x = spot.x, .y = spot.y - TEXT_HEIGHT });
  }
}

static void
qs_queens_attack_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  QsQueensPlayback *playback = QS_QUEENS_ATTACK_GRAPH (widget)->playback;
  QsBoardStyle style = qs_canvas_get_style (widget);
  cairo_t *cr = qs_canvas_begin (widget);

  cairo_scale (cr, qs_compat_get_scale (widget), qs_compat_get_scale (widget));
  draw (cr, qs_queens_playback_get_trace (playback)->attack_counts,
        qs_playback_get_position (QS_PLAYBACK (playback)),
        (QsSpot){ .x = gtk_widget_get_width (widget), .y = gtk_widget_get_height (widget) },
        &style);
  qs_canvas_end (cr, widget, snapshot);
}

static void
qs_queens_attack_graph_dispose (GObject *object)
{
  QsQueensAttackGraph *self = QS_QUEENS_ATTACK_GRAPH (object);

  g_clear_object (&self->playback);

  G_OBJECT_CLASS (qs_queens_attack_graph_parent_class)->dispose (object);
}

static void
qs_queens_attack_graph_class_init (QsQueensAttackGraphClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_queens_attack_graph_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = qs_queens_attack_graph_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
qs_queens_attack_graph_init (QsQueensAttackGraph *self)
{
  qs_canvas_follow_style (GTK_WIDGET (self));
}

void
qs_queens_attack_graph_set_playback (QsQueensAttackGraph *self, QsQueensPlayback *playback)
{
  g_return_if_fail (QS_IS_QUEENS_ATTACK_GRAPH (self));
  g_return_if_fail (QS_IS_QUEENS_PLAYBACK (playback));

  self->playback = g_object_ref (playback);
  g_signal_connect_object (playback, "moved", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "loaded", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}
