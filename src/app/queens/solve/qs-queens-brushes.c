#include "qs-queens-brushes.h"

#include "qs-paint.h"
#include "qs-queens-palette.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

#define SWATCH_SIZE 28
#define MAX_SWATCHES_IN_LINE 10

struct _QsQueensBrushes {
  AdwBin parent_instance;

  QsQueensDesign *design;
  GtkFlowBox *swatches;
};

G_DEFINE_FINAL_TYPE (QsQueensBrushes, qs_queens_brushes, ADW_TYPE_BIN)

static void
draw_swatch_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer region)
{
  qs_paint_circle (cr, (QsSpot){ .x = width / 2.0, .y = height / 2.0 }, height / 2.0 - 1);
  qs_paint_set_color (cr, qs_queens_palette_get_color (GPOINTER_TO_INT (region)), 1);
  cairo_fill_preserve (cr);
  qs_paint_set_color (cr, 0, 0.3);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static GtkWidget *
new_swatch (int region)
{
  const char letter[] = { (char) ('A' + region), '\0' };
  g_autofree char *name =
      g_strdup_printf (_ ("Region %s, %s"), letter, qs_queens_palette_get_name (region));
  GtkDrawingArea *disc = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE,
                                       "content-height", SWATCH_SIZE, NULL);
  GtkOverlay *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", disc, NULL);
  GtkWidget *swatch = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", overlay, "tooltip-text", name,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL);

  gtk_drawing_area_set_draw_func (disc, draw_swatch_cb, GINT_TO_POINTER (region), NULL);
  gtk_overlay_add_overlay (overlay, gtk_label_new (letter));
  qs_widget_set_accessible_name (swatch, name);
  return swatch;
}

static void
show_brushes (QsQueensBrushes *self)
{
  int size = qs_queens_design_get_puzzle (self->design)->size;
  int brush = 0;

  g_object_get (self->design, "brush", &brush, NULL);
  for (int region = 0; region < QS_QUEENS_MAX_REGIONS; region++)
    gtk_widget_set_visible (GTK_WIDGET (gtk_flow_box_get_child_at_index (self->swatches, region)),
                            region < size);
  gtk_flow_box_set_max_children_per_line (self->swatches,
                                          size <= MAX_SWATCHES_IN_LINE ? size : (size + 1) / 2);
  gtk_flow_box_select_child (self->swatches,
                             gtk_flow_box_get_child_at_index (self->swatches, brush));
}

static void
selection_changed_cb (QsQueensBrushes *self)
{
  g_autoptr (GList) selected = gtk_flow_box_get_selected_children (self->swatches);

  if (selected != NULL && self->design != NULL)
    g_object_set (self->design, "brush", gtk_flow_box_child_get_index (selected->data), NULL);
}

static void
qs_queens_brushes_dispose (GObject *object)
{
  g_clear_object (&QS_QUEENS_BRUSHES (object)->design);

  G_OBJECT_CLASS (qs_queens_brushes_parent_class)->dispose (object);
}

static void
qs_queens_brushes_class_init (QsQueensBrushesClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_queens_brushes_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "brushes");
}

static void
qs_queens_brushes_init (QsQueensBrushes *self)
{
  self->swatches = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_BROWSE,
                                 "halign", GTK_ALIGN_CENTER, "min-children-per-line", 4,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_LIST, NULL);
  qs_widget_set_accessible_name (GTK_WIDGET (self->swatches), _ ("Regions"));
  for (int region = 0; region < QS_QUEENS_MAX_REGIONS; region++)
    gtk_flow_box_append (self->swatches, new_swatch (region));
  g_signal_connect_object (self->swatches, "selected-children-changed",
                           G_CALLBACK (selection_changed_cb), self, G_CONNECT_SWAPPED);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->swatches));
}

void
qs_queens_brushes_set_design (QsQueensBrushes *self, QsQueensDesign *design)
{
  g_return_if_fail (QS_IS_QUEENS_BRUSHES (self));
  g_return_if_fail (QS_IS_QUEENS_DESIGN (design));
  g_return_if_fail (self->design == NULL);

  self->design = g_object_ref (design);
  g_signal_connect_object (design, "notify::size", G_CALLBACK (show_brushes), self,
                           G_CONNECT_SWAPPED);
  show_brushes (self);
}
