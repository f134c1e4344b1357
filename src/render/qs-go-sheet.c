#include "qs-go-sheet.h"

#include "qs-go-figure-painter.h"
#include "qs-go-info.h"
#include "qs-go-units.h"

#include <glib/gi18n.h>
#include <math.h>

#define FIGURE_PIXELS 1000
#define MAX_PICTURE_PIXELS 6000
#define PIXELS_TO_A_POINT 2.5 /* In a picture of a book. */
#define BOOK_PICTURE_MARGIN 20
#define MAX_BOOK_PICTURE_PIXELS 20000
#define TEXT_POINTS 9.5
#define HEADING_LINES 4
#define MAX_NOTES_SHARE 0.3

/* Where figures go: in rows of equal cells under the heading. */
typedef struct {
  guint columns;
  guint rows;
  double width;
  double height;
  double text_size;
} Grid;

static char *
dup_title (const QsGoNode *root)
{
  g_autofree char *black = qs_go_info_dup_player (root, QS_GO_BLACK);
  g_autofree char *white = qs_go_info_dup_player (root, QS_GO_WHITE);

  if (black[0] == '\0' || white[0] == '\0')
    return qs_go_info_dup_title (root);

  g_autofree char *players = qs_go_info_join_players (black, "    ○ ", white);
  return g_strconcat ("● ", players, NULL);
}

static char *
dup_details (const QsGoNode *root)
{
  g_autofree char *known = qs_go_info_dup_details (root);
  GString *details = g_string_new (known);
  QsGoSetup setup = qs_go_setup_from_root (root);

  if (details->len > 0 && setup.komi != 0) {
    g_autofree char *komi = qs_go_units_describe_komi (setup.komi, setup.rule_set);

    g_string_append_printf (details, " · %s", komi);
  }
  return g_string_free (details, FALSE);
}

QsGoSheet *
qs_go_sheet_new (GPtrArray *figures, const QsGoNode *root)
{
  g_return_val_if_fail (figures != NULL, NULL);
  g_return_val_if_fail (root != NULL, NULL);

  QsGoSheet *self = g_new0 (QsGoSheet, 1);

  self->figures = figures;
  self->title = dup_title (root);
  self->details = dup_details (root);
  self->coordinates = TRUE;
  return self;
}

void
qs_go_sheet_free (QsGoSheet *self)
{
  g_clear_pointer (&self->book, qs_go_book_free);
  g_ptr_array_unref (self->figures);
  g_free (self->title);
  g_free (self->details);
  g_free (self);
}

static const QsGoFigure *
get_figure (const QsGoSheet *self, guint index)
{
  return g_ptr_array_index (self->figures, index);
}

/* Text */

static PangoLayout *
new_paragraph (cairo_t *cr, const char *text, double size, double width, PangoWeight weight)
{
  PangoLayout *layout =
      qs_paint_new_text (cr, &(QsBoardStyle){ .font_family = QS_EXPORT_FONT }, size, weight);

  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  qs_paint_set_text (layout, text);
  return layout;
}

static void
show_paragraph (cairo_t *cr, PangoLayout *layout, double x, double y)
{
  qs_paint_set_color (cr, 0x000000, 1);
  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
show_line (cairo_t *cr, const char *text, double size, double y, double width, PangoWeight weight)
{
  g_autoptr (PangoLayout) layout = new_paragraph (cr, text, size, width, weight);

  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  show_paragraph (cr, layout, 0, y);
}

/* A long ko makes many notes, and they shrink rather than crowd the board out. */
static PangoLayout *
new_notes (cairo_t *cr, const QsGoFigure *figure, double size, double width, double max_height)
{
  g_autofree char *text = qs_go_figure_dup_unbroken_notes (figure);

  for (;; size *= 0.85) {
    PangoLayout *layout = new_paragraph (cr, text, size, width, PANGO_WEIGHT_NORMAL);

    if (qs_paint_get_text_height (layout) <= max_height || size < 2)
      return layout;
    g_object_unref (layout);
  }
}

/* Boards */

static void
draw_figure (QsGoSheet *self, cairo_t *cr, guint index, double width, double height,
             double text_size)
{
  const QsGoFigure *figure = get_figure (self, index);
  double notes_width = MIN (width, height * 1.2) * 0.9;
  g_autoptr (PangoLayout) notes =
      new_notes (cr, figure, text_size, notes_width, height * MAX_NOTES_SHARE);
  double caption_height = figure->caption[0] != '\0' ? text_size * 1.5 : 0;

  /* Room for one line is kept in any case, so that most boards come out alike. */
  double notes_height =
      figure->is_numbered ? MAX (qs_paint_get_text_height (notes), text_size * 1.5) : 0;
  QsBoardStyle style = { .plain = !self->wooden,
                         .coordinates = self->coordinates,
                         .font_family = QS_EXPORT_FONT };
  double y = qs_go_figure_draw_within (figure, cr, &style, width,
                                       height - caption_height - notes_height - text_size);

  show_line (cr, figure->caption, text_size, y, width, PANGO_WEIGHT_BOLD);
  show_paragraph (cr, notes, (width - notes_width) / 2, y + caption_height);
  g_atomic_int_inc (&self->n_drawn);
}

void
qs_go_sheet_draw_figure (QsGoSheet *self, cairo_t *cr, guint index, double width, double height)
{
  g_return_if_fail (self != NULL && index < self->figures->len);

  draw_figure (self, cr, index, width, height, MAX (width / 40, 10));
}

/* Books */

static gboolean
needs_book (const QsGoSheet *self)
{
  QsGoRectangle first_view = get_figure (self, 0)->markup->view;

  for (guint i = 0; i < self->figures->len; i++) {
    const QsGoFigure *figure = get_figure (self, i);
    QsGoRectangle view = figure->markup->view;
    gboolean has_other_shape =
        qs_go_rectangle_get_width (view) != qs_go_rectangle_get_width (first_view) ||
        qs_go_rectangle_get_height (view) != qs_go_rectangle_get_height (first_view);

    if (figure->label != NULL || figure->comments->len > 0 ||
        (figure->is_cropped && has_other_shape))
      return TRUE;
  }
  return FALSE;
}

static QsGoBook *
new_book (const QsGoSheet *self, gboolean is_one_page, GCancellable *cancellable)
{
  QsGoBookContent content = {
    .figures = self->figures,
    .title = self->title,
    .details = self->details,
    .coordinates = self->coordinates,
    .columns = self->columns,
    .is_one_page = is_one_page,
  };

  return qs_go_book_new (content, cancellable);
}

void
qs_go_sheet_lay_out (QsGoSheet *self, guint columns, GCancellable *cancellable)
{
  g_return_if_fail (self != NULL && self->figures->len > 0 && self->book == NULL);

  self->columns = columns;
  if (columns > 0 || needs_book (self))
    self->book = new_book (self, FALSE, cancellable);
}

/* Its lines are broken for A4, and other paper gets the same pages, scaled. */
static void
draw_book_page (QsGoSheet *self, cairo_t *cr, guint page, double width, double height)
{
  double scale = MIN (width / QS_GO_BOOK_WIDTH, height / QS_GO_BOOK_HEIGHT);

  cairo_save (cr);
  cairo_translate (cr, (width - scale * QS_GO_BOOK_WIDTH) / 2, 0);
  cairo_scale (cr, scale, scale);
  g_atomic_int_add (
      &self->n_drawn,
      (int) qs_go_book_draw_page (self->book, cr, page, self->wooden ? MAX (scale, 1) : 0, NULL));
  cairo_restore (cr);
}

/* Returns: (nullable) */
static cairo_t *
export_book_picture (QsGoSheet *self, QsExportFormat format, GCancellable *cancellable,
                     GError **error)
{
  g_autoptr (QsGoBook) book = new_book (self, TRUE, cancellable);
  double width = (QS_GO_BOOK_WIDTH + 2 * BOOK_PICTURE_MARGIN) * PIXELS_TO_A_POINT;
  double height = (qs_go_book_get_last_height (book) + 2 * BOOK_PICTURE_MARGIN) * PIXELS_TO_A_POINT;

  if (format == QS_EXPORT_PNG && height > MAX_BOOK_PICTURE_PIXELS) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                         _ ("This is too long for one picture, and needs the pages of a PDF"));
    return NULL;
  }

  cairo_t *cr = qs_export_begin (format, ceil (width), ceil (height));
  qs_paint_set_color (cr, 0xffffff, 1);
  cairo_paint (cr);
  cairo_scale (cr, PIXELS_TO_A_POINT, PIXELS_TO_A_POINT);
  cairo_translate (cr, BOOK_PICTURE_MARGIN, BOOK_PICTURE_MARGIN);
  g_atomic_int_add (
      &self->n_drawn,
      (int) qs_go_book_draw_page (book, cr, 0, self->wooden ? PIXELS_TO_A_POINT : 0, cancellable));
  return cr;
}

/* Grids */

static double
measure_heading (const QsGoSheet *self, double text_size)
{
  return self->title[0] != '\0' || self->details[0] != '\0' ? round (HEADING_LINES * text_size) : 0;
}

static void
draw_grid (QsGoSheet *self, cairo_t *cr, Grid grid, guint first, GCancellable *cancellable)
{
  double top = measure_heading (self, grid.text_size);
  double width = floor (grid.width / grid.columns);
  double height = floor ((grid.height - top) / grid.rows);
  guint count = MIN (grid.columns * grid.rows, self->figures->len - first);

  show_line (cr, self->title, grid.text_size * 1.3, grid.text_size * 0.6, grid.width,
             PANGO_WEIGHT_BOLD);
  show_line (cr, self->details, grid.text_size, grid.text_size * 2.5, grid.width,
             PANGO_WEIGHT_NORMAL);
  for (guint i = 0; i < count && !g_cancellable_is_cancelled (cancellable); i++) {
    guint row = i / grid.columns;

    cairo_save (cr);
    cairo_translate (cr, i % grid.columns * width, top + row * height);
    draw_figure (self, cr, first + i, width, height, grid.text_size);
    cairo_restore (cr);
  }
}

/* As many as leave three digits on a stone legible. */
static guint
count_figures_on_page (const QsGoSheet *self)
{
  QsGoRectangle view = get_figure (self, 0)->markup->view;
  int side = MAX (qs_go_rectangle_get_width (view), qs_go_rectangle_get_height (view));

  if (side > 21 || self->figures->len == 1)
    return 1;
  if (side > 13 || self->figures->len == 2)
    return 2;
  return 4;
}

guint
qs_go_sheet_count_pages (const QsGoSheet *self)
{
  g_return_val_if_fail (self != NULL, 0);

  if (self->book != NULL)
    return qs_go_book_count_pages (self->book);
  return (self->figures->len - 1) / count_figures_on_page (self) + 1;
}

void
qs_go_sheet_draw_page (QsGoSheet *self, cairo_t *cr, guint page, double width, double height)
{
  g_return_if_fail (self != NULL && page < qs_go_sheet_count_pages (self));

  if (self->book != NULL) {
    draw_book_page (self, cr, page, width, height);
    return;
  }

  guint count = count_figures_on_page (self);
  guint columns = count == 4 || (count == 2 && width > height) ? 2 : 1;
  double footer = 1.5 * TEXT_POINTS;
  Grid grid = {
    .columns = columns,
    .rows = count / columns,
    .width = width,
    .height = height - footer,
    .text_size = TEXT_POINTS,
  };

  draw_grid (self, cr, grid, page * count, NULL);
  if (qs_go_sheet_count_pages (self) > 1) {
    g_autofree char *number = g_strdup_printf ("%u / %u", page + 1, qs_go_sheet_count_pages (self));

    show_line (cr, number, TEXT_POINTS, height - footer, width, PANGO_WEIGHT_NORMAL);
  }
}

static cairo_t *
export_pages (QsGoSheet *self, GCancellable *cancellable)
{
  cairo_t *cr = qs_export_begin (QS_EXPORT_PDF, QS_PAPER_WIDTH, QS_PAPER_HEIGHT);

  cairo_translate (cr, QS_PAPER_MARGIN, QS_PAPER_MARGIN);
  for (guint page = 0;
       page < qs_go_sheet_count_pages (self) && !g_cancellable_is_cancelled (cancellable); page++) {
    qs_go_sheet_draw_page (self, cr, page, QS_PAPER_WIDTH - 2 * QS_PAPER_MARGIN,
                           QS_PAPER_HEIGHT - 2 * QS_PAPER_MARGIN);
    cairo_show_page (cr);
  }
  return cr;
}

/* The room that a picture leaves under each board. Only a numbered figure has notes. */
static double
count_text_lines (const QsGoFigure *figure)
{
  if (figure->is_numbered)
    return 4;
  return figure->caption[0] != '\0' ? 2.5 : 1;
}

static cairo_t *
export_picture (QsGoSheet *self, QsExportFormat format, GCancellable *cancellable)
{
  const QsGoFigure *first = get_figure (self, 0);
  guint columns = (guint) ceil (sqrt (self->figures->len));
  guint rows = (self->figures->len - 1) / columns + 1;
  double side = MIN (FIGURE_PIXELS, MAX_PICTURE_PIXELS / columns);
  double text_size = round (side / 42);
  QsGoRectangle view = first->markup->view;
  double proportion =
      (qs_go_rectangle_get_height (view) + 2.5) / (qs_go_rectangle_get_width (view) + 2.5);
  double board_height = side * MIN (proportion, 1);
  double row_height = ceil (board_height + count_text_lines (first) * text_size);
  Grid grid = {
    .columns = columns,
    .rows = rows,
    .width = columns * side,
    .height = rows * row_height + measure_heading (self, text_size),
    .text_size = text_size,
  };
  cairo_t *cr = qs_export_begin (format, grid.width, grid.height);

  qs_paint_set_color (cr, 0xffffff, 1);
  cairo_paint (cr);
  draw_grid (self, cr, grid, 0, cancellable);
  return cr;
}

GBytes *
qs_go_sheet_export (QsGoSheet *self, QsExportFormat format, GCancellable *cancellable,
                    GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_atomic_int_set (&self->n_drawn, 0);

  cairo_t *cr = NULL;
  if (format == QS_EXPORT_PDF)
    cr = export_pages (self, cancellable);
  else if (self->book != NULL)
    cr = export_book_picture (self, format, cancellable, error);
  else
    cr = export_picture (self, format, cancellable);
  if (cr == NULL)
    return NULL;

  g_autoptr (GBytes) bytes = qs_export_end (cr, error);
  if (bytes == NULL || g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return g_steal_pointer (&bytes);
}
