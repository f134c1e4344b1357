/* The style of a board, and drawing helpers that both games use. Colours are 0xRRGGBB. */
#pragma once

#include "qs-board-layout.h"

#include <pango/pangocairo.h>

/* Of the Go board. The settings schema has the same values. */
typedef enum {
  QS_WOOD_KAYA,
  QS_WOOD_MAPLE,
  QS_WOOD_CHERRY,
  QS_WOOD_FLAT,
  QS_N_WOODS,
} QsWood;

typedef enum {
  QS_STONES_SLATE_AND_SHELL,
  QS_STONES_YUNZI,
  QS_STONES_FLAT,
  QS_N_STONES,
} QsStones;

typedef struct {
  gboolean dark;
  gboolean coordinates;
  gboolean plain;          /* Black and white, for paper. */
  const char *font_family; /* From g_intern_string(). */
  gboolean high_contrast;
  QsWood wood;
  QsStones stones;
} QsBoardStyle;

/* A place on a canvas. */
typedef struct {
  double x;
  double y;
} QsSpot;

void qs_paint_set_color (cairo_t *cr, guint32 rgb, double alpha);
void qs_paint_add_stop (cairo_pattern_t *gradient, double offset, guint32 rgb, double alpha);

/* Fills the current path.
 * @gradient: (transfer full) */
void qs_paint_fill_gradient (cairo_t *cr, cairo_pattern_t *gradient);

/* These add to the current path. */
void qs_paint_circle (cairo_t *cr, QsSpot centre, double radius);
void qs_paint_board_outline (cairo_t *cr, const QsBoardLayout *layout, double inset);

/* A layout for qs_paint_text(), in the style's font at a size of @pixels.
 * Returns: (transfer full) */
PangoLayout *qs_paint_new_text (cairo_t *cr, const QsBoardStyle *style, double pixels,
                                PangoWeight weight);

/* Like pango_layout_set_text(), but safe for every kind of surface. */
void qs_paint_set_text (PangoLayout *layout, const char *text);

/* It is 0 for the empty text. */
double qs_paint_get_text_height (PangoLayout *layout);

/* Sets @text in @layout, and draws it so that capitals and digits are centred on @centre. */
void qs_paint_text (cairo_t *cr, PangoLayout *layout, const char *text, QsSpot centre);

/* The same, but narrowed and shrunk if it is wider than @width. */
void qs_paint_text_within (cairo_t *cr, PangoLayout *layout, const char *text, QsSpot centre,
                           double width);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
