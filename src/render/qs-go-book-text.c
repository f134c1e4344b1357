#include "qs-go-book-text.h"

#include "qs-go-figure-painter.h"

#define FONT "Serif"
#define TEXT_POINTS 9.5
#define NOTES_SCALE 0.85
#define LINE_SPACING 1.5
#define INDENT 10
#define EN_SPACE "\u2002"

/* A long ko makes many notes, and they shrink rather than crowd the board off its page. */
#define MAX_CAPTION_HEIGHT 110
#define MIN_CAPTION_POINTS 2

static PangoLayout *
new_layout (double size, PangoWeight weight, double width)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (FONT);
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (context, FALSE);

  PangoLayout *layout = pango_layout_new (context);
  g_object_unref (context);
  pango_font_description_set_weight (font, weight);
  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_spacing (layout, pango_units_from_double (LINE_SPACING));
  return layout;
}

/* Takes over @attribute. */
static void
append_styled (GString *text, PangoAttrList *attributes, const char *words,
               PangoAttribute *attribute)
{
  attribute->start_index = text->len;
  g_string_append (text, words);
  attribute->end_index = text->len;
  pango_attr_list_insert (attributes, attribute);
}

static PangoLayout *
new_caption (const QsGoFigure *figure, double size, double width)
{
  PangoLayout *layout = new_layout (size, PANGO_WEIGHT_NORMAL, width);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *notes = qs_go_figure_dup_unbroken_notes (figure);

  append_styled (text, attributes, figure->label != NULL ? figure->label : figure->caption,
                 pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  if (figure->label != NULL && figure->caption[0] != '\0') {
    g_string_append (text, EN_SPACE);
    append_styled (text, attributes, figure->caption, pango_attr_style_new (PANGO_STYLE_ITALIC));
  }
  if (notes[0] != '\0') {
    g_string_append_c (text, '\n');
    append_styled (text, attributes, notes, pango_attr_scale_new (NOTES_SCALE));
  }

  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  qs_paint_set_text (layout, text->str);
  pango_layout_set_attributes (layout, attributes);
  return layout;
}

PangoLayout *
qs_go_book_text_new_caption (const QsGoFigure *figure, double width)
{
  double size = TEXT_POINTS;
  PangoLayout *layout = new_caption (figure, size, width);

  while (qs_paint_get_text_height (layout) > MAX_CAPTION_HEIGHT && size > MIN_CAPTION_POINTS) {
    size *= NOTES_SCALE;
    g_object_unref (layout);
    layout = new_caption (figure, size, width);
  }
  return layout;
}

PangoLayout *
qs_go_book_text_new_comments (const QsGoFigure *figure, double width)
{
  PangoLayout *layout = new_layout (TEXT_POINTS, PANGO_WEIGHT_NORMAL, width);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < figure->comments->len; i++) {
    const QsGoComment *comment = &g_array_index (figure->comments, QsGoComment, i);

    if (i > 0)
      g_string_append_c (text, '\n');
    if (comment->move != NULL) {
      append_styled (text, attributes, comment->move, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
      g_string_append (text, EN_SPACE);
    }
    g_string_append (text, comment->text);
  }

  qs_paint_set_text (layout, text->str);
  pango_layout_set_attributes (layout, attributes);

  /* A lone line belongs with the caption above it. */
  if (pango_layout_get_line_count (layout) == 1)
    pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  else if (figure->comments->len > 1)
    pango_layout_set_indent (layout, -INDENT * PANGO_SCALE);
  return layout;
}

PangoLayout *
qs_go_book_text_new_line (const char *text, double size, PangoWeight weight, double width)
{
  PangoLayout *layout = new_layout (size, weight, width);

  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  qs_paint_set_text (layout, text);
  return layout;
}

static QsTextBand
get_line_band (PangoLayoutIter *line)
{
  int top = 0;
  int bottom = 0;

  pango_layout_iter_get_line_yrange (line, &top, &bottom);
  return (QsTextBand){ .top = pango_units_to_double (top),
                       .bottom = pango_units_to_double (bottom) };
}

QsTextBand
qs_go_book_text_fit (PangoLayout *layout, double top, double room)
{
  g_autoptr (PangoLayoutIter) line = pango_layout_get_iter (layout);
  QsTextBand band = { .top = top, .bottom = top };

  do {
    double bottom = get_line_band (line).bottom;

    if (bottom > top + room)
      break;
    band.bottom = MAX (band.bottom, bottom);
  } while (pango_layout_iter_next_line (line));
  return band;
}

void
qs_go_book_text_show (cairo_t *cr, PangoLayout *layout, QsSpot place)
{
  qs_go_book_text_show_band (cr, layout, (QsTextBand){ .bottom = G_MAXDOUBLE }, place);
}

void
qs_go_book_text_show_band (cairo_t *cr, PangoLayout *layout, QsTextBand band, QsSpot place)
{
  g_autoptr (PangoLayoutIter) line = pango_layout_get_iter (layout);

  qs_paint_set_color (cr, 0x000000, 1);
  do {
    double baseline = pango_units_to_double (pango_layout_iter_get_baseline (line));
    PangoRectangle box;

    if (baseline < band.top || baseline >= band.bottom)
      continue;
    pango_layout_iter_get_line_extents (line, NULL, &box);
    cairo_move_to (cr, place.x + pango_units_to_double (box.x), place.y + baseline - band.top);
    pango_cairo_show_layout_line (cr, pango_layout_iter_get_line_readonly (line));
  } while (pango_layout_iter_next_line (line));
  cairo_new_path (cr);
}
