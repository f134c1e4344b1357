#include "qs-go-book.h"

#include "qs-export.h"
#include "qs-go-book-text.h"
#include "qs-go-figure-painter.h"

#include <math.h>

#define GUTTER 22
#define ROW_GAP 18
#define CAPTION_GAP 3
#define COMMENT_GAP 4
#define FOOTER_HEIGHT 22
#define RULE_GAP 5
#define RULE_WIDTH 0.4

#define TITLE_POINTS 15
#define SECTION_POINTS 13
#define SMALL_POINTS 8.5

#define MAX_BOARD_HEIGHT 430
#define MIN_LEGIBLE_CELL 11
#define MAX_COMMENT_UNDER 130   /* A longer one stands beside its figure. */
#define SINGLE_COLUMN_WIDTH 420 /* Longer lines would be hard to read. */

/* By the number of columns. */
static const double max_cells[QS_GO_BOOK_MAX_COLUMNS + 1] = { [1] = 24, [2] = 18, [3] = 15 };

typedef enum {
  PIECE_TITLE,
  PIECE_SECTION,
  PIECE_FIGURE, /* The board and its caption. */
  PIECE_COMMENTS,
} PieceKind;

typedef struct {
  PieceKind kind;
  const QsGoFigure *figure;
  guint page;
  QsSpot place;
  double width;
  QsTextBand band; /* Of the comments. */
} Piece;

struct _QsGoBook {
  QsGoBookContent content;
  GArray *pieces;

  /* Where the next row goes. */
  guint page;
  double y;
  gboolean is_page_empty;
};

static const QsGoFigure *
get_figure (const QsGoBook *self, guint index)
{
  return g_ptr_array_index (self->content.figures, index);
}

/* Sizes */

static double
get_column_width (guint columns)
{
  if (columns == 1)
    return SINGLE_COLUMN_WIDTH;
  return (QS_GO_BOOK_WIDTH - (columns - 1) * GUTTER) / columns;
}

static guint
choose_columns (const QsGoBook *self)
{
  guint columns = MIN (self->content.figures->len, QS_GO_BOOK_MAX_COLUMNS);
  double widest = 0;

  for (guint i = 0; i < self->content.figures->len; i++)
    widest = MAX (widest, qs_go_figure_measure (get_figure (self, i), self->content.coordinates).x);
  while (columns > 1 && get_column_width (columns) / widest < MIN_LEGIBLE_CELL)
    columns--;
  return columns;
}

static double
get_cell (const QsGoBook *self, const QsGoFigure *figure)
{
  QsSpot cells = qs_go_figure_measure (figure, self->content.coordinates);
  double fitting =
      MIN (get_column_width (self->content.columns) / cells.x, MAX_BOARD_HEIGHT / cells.y);

  return MIN (fitting, max_cells[self->content.columns]);
}

static QsSpot
measure_board (const QsGoBook *self, const QsGoFigure *figure)
{
  QsSpot cells = qs_go_figure_measure (figure, self->content.coordinates);
  double cell = get_cell (self, figure);

  return (QsSpot){ .x = cells.x * cell, .y = cells.y * cell };
}

/* Headings */

/* The title has its details under it, and each heading ends in a rule. Returns its height.
 * @cr: (nullable): without one, this only measures */
static double
draw_heading (cairo_t *cr, const char *title, double size, const char *details, double top)
{
  g_autoptr (PangoLayout) first =
      qs_go_book_text_new_line (title, size, PANGO_WEIGHT_BOLD, QS_GO_BOOK_WIDTH);
  g_autoptr (PangoLayout) second =
      qs_go_book_text_new_line (details, SMALL_POINTS, PANGO_WEIGHT_NORMAL, QS_GO_BOOK_WIDTH);
  double first_height = qs_paint_get_text_height (first);
  double height = first_height + qs_paint_get_text_height (second) + RULE_GAP;

  if (cr != NULL) {
    qs_go_book_text_show (cr, first, (QsSpot){ .y = top });
    qs_go_book_text_show (cr, second, (QsSpot){ .y = top + first_height });
    cairo_rectangle (cr, 0, top + height, QS_GO_BOOK_WIDTH, RULE_WIDTH);
    cairo_fill (cr);
  }
  return height;
}

static double
draw_heading_piece (const QsGoBook *self, cairo_t *cr, const Piece *piece)
{
  if (piece->kind == PIECE_SECTION)
    return draw_heading (cr, piece->figure->section, SECTION_POINTS, "", piece->place.y);
  return draw_heading (cr, self->content.title, TITLE_POINTS, self->content.details,
                       piece->place.y);
}

/* Laying out */

static double
get_room (const QsGoBook *self)
{
  return self->content.is_one_page ? G_MAXFLOAT : QS_GO_BOOK_HEIGHT - FOOTER_HEIGHT - self->y;
}

static void
turn_page (QsGoBook *self)
{
  if (self->is_page_empty || self->content.is_one_page)
    return;
  self->page++;
  self->y = 0;
  self->is_page_empty = TRUE;
}

static void
add_piece (QsGoBook *self, Piece piece)
{
  piece.page = self->page;
  g_array_append_val (self->pieces, piece);
  if (piece.kind == PIECE_FIGURE || piece.kind == PIECE_COMMENTS)
    self->is_page_empty = FALSE;
}

static void
add_heading (QsGoBook *self, PieceKind kind, const QsGoFigure *figure)
{
  Piece piece = { .kind = kind, .figure = figure, .place.y = self->y };

  add_piece (self, piece);
  self->y += draw_heading_piece (self, NULL, &piece) + ROW_GAP;
}

/* The heights of one figure in a column. */
typedef struct {
  const QsGoFigure *figure;
  double board;
  double caption;
  double comments;
} Entry;

static Entry
measure_entry (const QsGoBook *self, const QsGoFigure *figure)
{
  double width = get_column_width (self->content.columns);
  g_autoptr (PangoLayout) caption = qs_go_book_text_new_caption (figure, width);
  g_autoptr (PangoLayout) comments = qs_go_book_text_new_comments (figure, width);

  return (Entry){
    .figure = figure,
    .board = measure_board (self, figure).y,
    .caption = CAPTION_GAP + qs_paint_get_text_height (caption),
    .comments = qs_paint_get_text_height (comments),
  };
}

static void
add_figure (QsGoBook *self, const Entry *entry, double x, double y)
{
  add_piece (self, (Piece){
                       .kind = PIECE_FIGURE,
                       .figure = entry->figure,
                       .place = { .x = x, .y = y },
                       .width = get_column_width (self->content.columns),
                   });
}

/* The boards stand on one line, so that their captions are level. */
static void
add_row (QsGoBook *self, const Entry *entries, guint count)
{
  guint columns = self->content.columns;
  double width = get_column_width (columns);
  double left = (QS_GO_BOOK_WIDTH - columns * width - (columns - 1) * GUTTER) / 2;
  double above = 0;
  double below = 0;

  if (count == 0)
    return;
  for (guint i = 0; i < count; i++) {
    above = MAX (above, entries[i].board);
    below = MAX (below, entries[i].caption + COMMENT_GAP + entries[i].comments);
  }
  if (above + below > get_room (self))
    turn_page (self);

  for (guint i = 0; i < count; i++) {
    double x = left + i * (width + GUTTER);

    add_figure (self, &entries[i], x, self->y + above - entries[i].board);
    add_piece (self,
               (Piece){
                   .kind = PIECE_COMMENTS,
                   .figure = entries[i].figure,
                   .place = { .x = x, .y = self->y + above + entries[i].caption + COMMENT_GAP },
                   .width = width,
                   .band.bottom = entries[i].comments,
               });
  }
  self->y += above + below + ROW_GAP;
}

/* Sets the comments from the current place on, over as many pages as they take. */
static void
add_running_comments (QsGoBook *self, const QsGoFigure *figure, double x, double width)
{
  g_autoptr (PangoLayout) text = qs_go_book_text_new_comments (figure, width);
  double height = qs_paint_get_text_height (text);

  for (double top = 0; top < height;) {
    if (top > 0)
      turn_page (self);

    QsTextBand band = qs_go_book_text_fit (text, top, get_room (self));
    if (band.bottom == top && !self->is_page_empty) {
      turn_page (self);
      continue;
    }

    /* A line of piled-up accents can be higher than a page. */
    if (band.bottom == top)
      band.bottom = top + get_room (self);
    add_piece (self, (Piece){
                         .kind = PIECE_COMMENTS,
                         .figure = figure,
                         .place = { .x = x, .y = self->y },
                         .width = width,
                         .band = band,
                     });
    self->y += band.bottom - band.top;
    top = band.bottom;
  }
}

static void
add_long_entry (QsGoBook *self, const Entry *entry)
{
  double width = get_column_width (self->content.columns);
  double height = entry->board + entry->caption;

  if (height > get_room (self))
    turn_page (self);

  if (self->content.columns == 1) {
    double left = (QS_GO_BOOK_WIDTH - width) / 2;

    add_figure (self, entry, left, self->y);
    self->y += height + 2 * COMMENT_GAP;
    add_running_comments (self, entry->figure, left, width);
  } else {
    guint page = self->page;
    double bottom = self->y + height;

    add_figure (self, entry, 0, self->y);
    add_running_comments (self, entry->figure, width + GUTTER, QS_GO_BOOK_WIDTH - width - GUTTER);
    if (self->page == page)
      self->y = MAX (self->y, bottom);
  }
  self->y += ROW_GAP;
}

static void
add_figures (QsGoBook *self, GCancellable *cancellable)
{
  Entry row[QS_GO_BOOK_MAX_COLUMNS];
  guint count = 0;

  for (guint i = 0; i < self->content.figures->len && !g_cancellable_is_cancelled (cancellable);
       i++) {
    Entry entry = measure_entry (self, get_figure (self, i));
    gboolean is_long = entry.comments > MAX_COMMENT_UNDER;

    if (is_long || entry.figure->section != NULL || count == self->content.columns) {
      add_row (self, row, count);
      count = 0;
    }
    if (entry.figure->section != NULL) {
      turn_page (self);
      add_heading (self, PIECE_SECTION, entry.figure);
    }
    if (is_long)
      add_long_entry (self, &entry);
    else
      row[count++] = entry;
  }
  add_row (self, row, count);
}

QsGoBook *
qs_go_book_new (QsGoBookContent content, GCancellable *cancellable)
{
  g_return_val_if_fail (content.figures != NULL && content.figures->len > 0, NULL);
  g_return_val_if_fail (content.columns <= QS_GO_BOOK_MAX_COLUMNS, NULL);

  QsGoBook *self = g_new0 (QsGoBook, 1);

  self->content = content;
  self->pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  self->is_page_empty = TRUE;
  if (content.columns == 0)
    self->content.columns = choose_columns (self);

  if (content.title[0] != '\0' || content.details[0] != '\0')
    add_heading (self, PIECE_TITLE, NULL);
  add_figures (self, cancellable);
  return self;
}

void
qs_go_book_free (QsGoBook *self)
{
  g_array_unref (self->pieces);
  g_free (self);
}

guint
qs_go_book_count_pages (const QsGoBook *self)
{
  return self->page + 1;
}

double
qs_go_book_get_last_height (const QsGoBook *self)
{
  return MAX (self->y - ROW_GAP, 0);
}

/* Drawing */

static void
draw_figure (const QsGoBook *self, cairo_t *cr, const Piece *piece, double wood_scale)
{
  QsSpot size = measure_board (self, piece->figure);
  double left = piece->place.x + (piece->width - size.x) / 2;
  g_autoptr (PangoLayout) caption = qs_go_book_text_new_caption (piece->figure, piece->width);

  cairo_save (cr);
  if (wood_scale > 0) {
    QsBoardStyle style = { .coordinates = self->content.coordinates,
                           .font_family = QS_EXPORT_FONT };

    cairo_scale (cr, 1 / wood_scale, 1 / wood_scale);
    cairo_translate (cr, round (left * wood_scale), round (piece->place.y * wood_scale));
    qs_go_figure_draw_within (piece->figure, cr, &style, size.x * wood_scale, size.y * wood_scale);
  } else {
    cairo_translate (cr, left, piece->place.y);
    qs_go_figure_draw_plain (piece->figure, cr, self->content.coordinates,
                             get_cell (self, piece->figure));
  }
  cairo_restore (cr);
  qs_go_book_text_show (
      cr, caption, (QsSpot){ .x = piece->place.x, .y = piece->place.y + size.y + CAPTION_GAP });
}

static void
draw_comments (cairo_t *cr, const Piece *piece)
{
  g_autoptr (PangoLayout) text = qs_go_book_text_new_comments (piece->figure, piece->width);

  qs_go_book_text_show_band (cr, text, piece->band, piece->place);
}

static void
draw_page_number (cairo_t *cr, guint page)
{
  g_autofree char *number = g_strdup_printf ("%u", page + 1);
  g_autoptr (PangoLayout) text =
      qs_go_book_text_new_line (number, SMALL_POINTS, PANGO_WEIGHT_NORMAL, QS_GO_BOOK_WIDTH);

  qs_go_book_text_show (cr, text,
                        (QsSpot){ .y = QS_GO_BOOK_HEIGHT - qs_paint_get_text_height (text) });
}

guint
qs_go_book_draw_page (const QsGoBook *self, cairo_t *cr, guint page, double wood_scale,
                      GCancellable *cancellable)
{
  g_return_val_if_fail (self != NULL && page < qs_go_book_count_pages (self), 0);

  guint n_figures = 0;

  for (guint i = 0; i < self->pieces->len && !g_cancellable_is_cancelled (cancellable); i++) {
    const Piece *piece = &g_array_index (self->pieces, Piece, i);

    if (piece->page != page)
      continue;
    switch (piece->kind) {
    case PIECE_TITLE:
    case PIECE_SECTION:
      draw_heading_piece (self, cr, piece);
      break;
    case PIECE_FIGURE:
      draw_figure (self, cr, piece, wood_scale);
      n_figures++;
      break;
    case PIECE_COMMENTS:
      draw_comments (cr, piece);
      break;
    }
  }
  if (qs_go_book_count_pages (self) > 1)
    draw_page_number (cr, page);
  return n_figures;
}
