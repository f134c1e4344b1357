#include "qs-storyboard.h"

/* A panel is drawn in these units, and scaled to its place. */
#define BOARD_SIZE 480
#define PANEL_HEIGHT 700
#define TEXT_HEIGHT 25

/* In points. */
#define TITLE_HEIGHT 14
#define GAP 20
#define N_COLUMNS 3
#define N_ROWS 3

#define ANIMATION_MARGIN 20
#define MILLISECONDS_A_PANEL 1500

typedef struct {
  gpointer scene;
  char *heading;
  char *line;
  char *caption;
} Panel;

struct _QsStoryboard {
  char *title;
  QsSceneDrawFunc draw;
  GArray *panels;
};

static void
clear_panel (gpointer data)
{
  Panel *panel = data;

  g_free (panel->scene);
  g_free (panel->heading);
  g_free (panel->line);
  g_free (panel->caption);
}

QsStoryboard *
qs_storyboard_new (const char *title, QsSceneDrawFunc draw)
{
  QsStoryboard *self = g_new (QsStoryboard, 1);

  self->title = g_strdup (title);
  self->draw = draw;
  self->panels = g_array_new (FALSE, FALSE, sizeof (Panel));
  g_array_set_clear_func (self->panels, clear_panel);
  return self;
}

void
qs_storyboard_free (QsStoryboard *self)
{
  g_free (self->title);
  g_array_unref (self->panels);
  g_free (self);
}

void
qs_storyboard_add (QsStoryboard *self, gpointer scene, const char *heading, const char *line,
                   const char *caption)
{
  Panel panel = { .scene = scene,
                  .heading = g_strdup (heading),
                  .line = g_strstrip (g_strdup (line)),
                  .caption = g_strdup (caption) };

  g_array_append_val (self->panels, panel);
}

typedef struct {
  const char *font;
  double height;
  PangoWeight weight;
  guint32 color;
  int n_lines;
} Lettering;

/* Returns where the next text may begin. */
static double
write_text (cairo_t *cr, const char *text, Lettering lettering, double y, double width)
{
  g_autoptr (PangoLayout) layout = qs_paint_new_text (
      cr, &(QsBoardStyle){ .font_family = lettering.font }, lettering.height, lettering.weight);
  int height = 0;

  qs_paint_set_text (layout, text);
  pango_layout_set_width (layout, width * PANGO_SCALE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_height (layout, -lettering.n_lines);
  pango_layout_get_pixel_size (layout, NULL, &height);

  qs_paint_set_color (cr, lettering.color, 1);
  cairo_move_to (cr, 0, y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  return y + height + lettering.height / 5;
}

static void
draw_panel (const QsStoryboard *self, cairo_t *cr, guint index)
{
  const Panel *panel = &g_array_index (self->panels, Panel, index);
  Lettering heading = {
    .font = QS_EXPORT_FONT,
    .height = TEXT_HEIGHT,
    .weight = PANGO_WEIGHT_BOLD,
    .color = 0x000000,
    .n_lines = 1,
  };
  Lettering line = {
    .font = "Monospace",
    .height = 0.85 * TEXT_HEIGHT,
    .weight = PANGO_WEIGHT_NORMAL,
    .color = 0x1a5fb4,
    .n_lines = 2,
  };
  Lettering caption = {
    .font = QS_EXPORT_FONT,
    .height = TEXT_HEIGHT,
    .weight = PANGO_WEIGHT_NORMAL,
    .color = 0x000000,
    .n_lines = 4,
  };
  double y = BOARD_SIZE + TEXT_HEIGHT / 2.0;

  cairo_save (cr);
  self->draw (cr, panel->scene, BOARD_SIZE);
  cairo_restore (cr);

  y = write_text (cr, panel->heading, heading, y, BOARD_SIZE);
  y = write_text (cr, panel->line, line, y, BOARD_SIZE);
  write_text (cr, panel->caption, caption, y, BOARD_SIZE);
}

GBytes *
qs_storyboard_export_pages (const QsStoryboard *self, GCancellable *cancellable, GError **error)
{
  cairo_t *cr = qs_export_begin (QS_EXPORT_PDF, QS_PAPER_WIDTH, QS_PAPER_HEIGHT);
  Lettering title = {
    .font = QS_EXPORT_FONT,
    .height = TITLE_HEIGHT,
    .weight = PANGO_WEIGHT_BOLD,
    .color = 0x000000,
    .n_lines = 1,
  };
  double across = (QS_PAPER_WIDTH - 2.0 * QS_PAPER_MARGIN + GAP) / N_COLUMNS;
  double down = (QS_PAPER_HEIGHT - 2.0 * QS_PAPER_MARGIN - 2 * TITLE_HEIGHT) / N_ROWS;
  double scale = (across - GAP) / BOARD_SIZE;

  cairo_translate (cr, QS_PAPER_MARGIN, QS_PAPER_MARGIN);
  for (guint i = 0; i < self->panels->len && !g_cancellable_is_cancelled (cancellable); i++) {
    guint column = i % N_COLUMNS;
    guint row = i / N_COLUMNS % N_ROWS;

    if (row == 0 && column == 0) {
      if (i > 0)
        cairo_show_page (cr);
      write_text (cr, self->title, title, 0, QS_PAPER_WIDTH - 2 * QS_PAPER_MARGIN);
    }
    cairo_save (cr);
    cairo_translate (cr, column * across, 2 * TITLE_HEIGHT + row * down);
    cairo_scale (cr, scale, scale);
    draw_panel (self, cr, i);
    cairo_restore (cr);
  }

  g_autoptr (GBytes) pages = qs_export_end (cr, error);
  if (pages == NULL || g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return g_steal_pointer (&pages);
}

/* Each panel is a picture of its own, so that their glyphs' names cannot clash. */
static gboolean
append_frame (const QsStoryboard *self, guint index, GString *svg, GError **error)
{
  int width = BOARD_SIZE + 2 * ANIMATION_MARGIN;
  int height = PANEL_HEIGHT + 2 * ANIMATION_MARGIN;
  cairo_t *cr = qs_export_begin (QS_EXPORT_SVG, width, height);

  qs_paint_set_color (cr, 0xffffff, 1);
  cairo_paint (cr);
  cairo_translate (cr, ANIMATION_MARGIN, ANIMATION_MARGIN);
  draw_panel (self, cr, index);

  g_autoptr (GBytes) picture = qs_export_end (cr, error);
  if (picture == NULL)
    return FALSE;

  g_autofree char *encoded =
      g_base64_encode (g_bytes_get_data (picture, NULL), g_bytes_get_size (picture));
  g_string_append_printf (svg,
                          "<image width=\"%d\" height=\"%d\" visibility=\"%s\" "
                          "href=\"data:image/svg+xml;base64,%s\">\n",
                          width, height, index == 0 ? "visible" : "hidden", encoded);

  /* A viewer that does not animate shows the first. */
  g_string_append (svg,
                   "<animate attributeName=\"visibility\" repeatCount=\"indefinite\" values=\"");
  for (guint i = 0; i < self->panels->len; i++)
    g_string_append_printf (svg, "%s%s", i > 0 ? ";" : "", i == index ? "visible" : "hidden");
  g_string_append_printf (svg, "\" dur=\"%ums\"/>\n</image>\n",
                          self->panels->len * MILLISECONDS_A_PANEL);
  return TRUE;
}

GBytes *
qs_storyboard_export_animation (const QsStoryboard *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GString) svg = g_string_new (NULL);
  g_autofree char *title = g_markup_escape_text (self->title, -1);

  g_string_printf (
      svg, "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\">\n<title>%s</title>\n",
      BOARD_SIZE + 2 * ANIMATION_MARGIN, PANEL_HEIGHT + 2 * ANIMATION_MARGIN, title);
  for (guint i = 0; i < self->panels->len; i++)
    if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
        !append_frame (self, i, svg, error))
      return NULL;
  g_string_append (svg, "</svg>\n");
  return g_string_free_to_bytes (g_steal_pointer (&svg));
}
