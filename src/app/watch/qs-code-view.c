#include "qs-code-view.h"

#include "qs-widget.h"

#include <adwaita.h>
#include <string.h>

#define MARGIN 9
#define HANGING_SPACES 6
#define MAX_SPACES 24

/* Keywords, then numbers and literals, then the names of functions. */
#define TOKENS                                                                                     \
  "(#include|#define|\\b(?:and|bool|char|continue|def|for|global|if|in|int|is|not|return|"         \
  "sizeof|void)\\b)"                                                                               \
  "|(\\b(?:\\d+|[Tt]rue|[Ff]alse|None|NONE)\\b|\"[^\"]*\"|'.')"                                    \
  "|(\\w+(?=\\())"

typedef enum {
  STYLE_KEYWORD,
  STYLE_LITERAL,
  STYLE_FUNCTION,
  STYLE_COMMENT,
  STYLE_MISTAKE,
  N_STYLES,
} Style;

/* For each group of TOKENS. */
static const Style token_styles[] = { STYLE_KEYWORD, STYLE_LITERAL, STYLE_FUNCTION };

struct _QsCodeView {
  GtkTextView parent_instance;

  QsPlayback *playback;
  QsLanguage language;
  QsListing *listing;
  int lit_line;
  int space_width;
  guint reveal_source;

  GRegex *tokens;
  GtkTextTag *styles[N_STYLES];
  GtkTextTag *hanging[MAX_SPACES]; /* By a line's indentation, which its wrapped rest keeps. */
  GtkTextTag *program; /* In Chinese, a line without letters would get a font of another width. */
  GtkTextTag *lit;
  GtkTextMark *lit_mark;
};

G_DEFINE_FINAL_TYPE (QsCodeView, qs_code_view, GTK_TYPE_TEXT_VIEW)

enum {
  LINE_MISSED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static GtkTextBuffer *
get_buffer (QsCodeView *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
}

/* Colouring */

static void
choose_colors (QsCodeView *self)
{
  static const char *const light[N_STYLES] = { "#813d9c", "#a84300", "#1a5fb4", "#67666c",
                                               "#c01c28" };
  static const char *const dark[N_STYLES] = { "#dc8add", "#ffbe6f", "#99c1f1", "#b0afac",
                                              "#ff7b63" };
  gboolean is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  for (int style = 0; style < N_STYLES; style++)
    g_object_set (self->styles[style], "foreground", is_dark ? dark[style] : light[style], NULL);
  g_object_set (self->lit, "paragraph-background",
                is_dark ? "rgba(248,228,92,0.2)" : "rgba(246,211,45,0.4)", NULL);
}

static void
apply_style (QsCodeView *self, Style style, int line, int start_byte, int end_byte)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_iter_at_line_index (get_buffer (self), &start, line, start_byte);
  gtk_text_buffer_get_iter_at_line_index (get_buffer (self), &end, line, end_byte);
  gtk_text_buffer_apply_tag (get_buffer (self), self->styles[style], &start, &end);
}

static void
color_tokens (QsCodeView *self, int index, const QsListingLine *line)
{
  g_autoptr (GMatchInfo) match = NULL;

  g_regex_match_full (self->tokens, line->text, (gssize) line->comment_start, 0, 0, &match, NULL);
  for (; g_match_info_matches (match); g_match_info_next (match, NULL)) {
    int group = g_match_info_get_match_count (match) - 1;
    int start = 0;
    int end = 0;

    g_match_info_fetch_pos (match, group, &start, &end);
    apply_style (self, token_styles[group - 1], index, start, end);
  }
}

static void
hang_line (QsCodeView *self, int index)
{
  gsize n_spaces = strspn (qs_listing_get_line (self->listing, index)->text, " ");
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_iter_at_line (get_buffer (self), &start, index);
  gtk_text_buffer_get_iter_at_line (get_buffer (self), &end, index + 1);
  gtk_text_buffer_apply_tag (get_buffer (self), self->hanging[MIN (n_spaces, MAX_SPACES - 1)],
                             &start, &end);
}

static void
color_line (QsCodeView *self, int index)
{
  const QsListingLine *line = qs_listing_get_line (self->listing, index);
  int length = (int) strlen (line->text);

  if (line->is_mistake) {
    apply_style (self, STYLE_MISTAKE, index, 0, length);
  } else if (self->listing->language != QS_LANGUAGE_WORDS) {
    color_tokens (self, index, line);
    apply_style (self, STYLE_COMMENT, index, (int) line->comment_start, length);
  } else if (line->text[0] != ' ') {
    apply_style (self, STYLE_FUNCTION, index, 0, length);
  }
}

/* The lit line */

/* From the blank line before the lit one to the blank line after it. */
static void
reveal_function (QsCodeView *self, GtkAdjustment *adjustment, const GtkTextIter *place)
{
  GtkTextIter first = *place;
  GtkTextIter last = *place;
  int top = 0;
  int bottom = 0;
  int height = 0;

  while (!gtk_text_iter_ends_line (&first) && !gtk_text_iter_is_start (&first))
    gtk_text_iter_backward_line (&first);
  while (!gtk_text_iter_ends_line (&last))
    gtk_text_iter_forward_line (&last);
  gtk_text_view_get_line_yrange (GTK_TEXT_VIEW (self), &first, &top, &height);
  gtk_text_view_get_line_yrange (GTK_TEXT_VIEW (self), &last, &bottom, NULL);
  if (bottom - top - height <= gtk_adjustment_get_page_size (adjustment))
    gtk_adjustment_clamp_page (adjustment, top + height + MARGIN, bottom + MARGIN);
}

/* It shows the whole function if there is room, and at least a line or two on either side. */
static void
reveal_cb (gpointer user_data)
{
  QsCodeView *self = user_data;
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self));
  GtkTextIter place;
  GdkRectangle line;

  self->reveal_source = 0;
  gtk_text_buffer_get_iter_at_mark (get_buffer (self), &place, self->lit_mark);
  gtk_text_view_get_iter_location (GTK_TEXT_VIEW (self), &place, &line);

  double context =
      CLAMP ((gtk_adjustment_get_page_size (adjustment) - line.height) / 2, 0, 2.5 * line.height);
  double top = line.y + gtk_text_view_get_top_margin (GTK_TEXT_VIEW (self));
  gtk_adjustment_clamp_page (adjustment, top - context, top + line.height + context);
  reveal_function (self, adjustment, &place);
}

/* After the text has been laid out. */
static void
reveal_soon (QsCodeView *self)
{
  if (self->reveal_source == 0)
    self->reveal_source = g_idle_add_once (reveal_cb, self);
}

static int
find_first_running_line (const QsListing *listing)
{
  guint index = 0;

  while (qs_listing_get_line (listing, index)->steps == 0)
    index++;
  return (int) index;
}

static void
light_line (QsCodeView *self, int line)
{
  GtkTextBuffer *buffer = get_buffer (self);
  GtkTextIter start;
  GtkTextIter end;

  self->lit_line = line;
  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_remove_tag (buffer, self->lit, &start, &end);

  gtk_text_buffer_get_iter_at_line (buffer, &start,
                                    line >= 0 ? line : find_first_running_line (self->listing));
  gtk_text_buffer_move_mark (buffer, self->lit_mark, &start);
  reveal_soon (self);
  if (line >= 0) {
    gtk_text_buffer_get_iter_at_line (buffer, &end, line + 1);
    gtk_text_buffer_apply_tag (buffer, self->lit, &start, &end);
  }
  qs_widget_set_accessible_description (
      GTK_WIDGET (self), line >= 0 ? qs_listing_get_line (self->listing, line)->text : "");
}

static int
find_current_line (QsCodeView *self)
{
  return qs_listing_find_line (self->listing, qs_playback_get_current_step (self->playback).kind);
}

static void
moved_cb (QsCodeView *self)
{
  if (find_current_line (self) != self->lit_line)
    light_line (self, find_current_line (self));
}

static void
show_listing (QsCodeView *self)
{
  g_clear_pointer (&self->listing, qs_listing_free);
  self->listing = qs_playback_dup_listing (self->playback, self->language);
  if (self->listing == NULL)
    self->listing = qs_playback_dup_listing (self->playback, QS_LANGUAGE_WORDS);

  g_autofree char *text = g_strchomp (qs_listing_dup_text (self->listing));
  gtk_text_buffer_set_text (get_buffer (self), text, -1);
  for (guint i = 0; i < self->listing->lines->len; i++) {
    color_line (self, (int) i);
    hang_line (self, (int) i);
  }
  if (self->listing->language != QS_LANGUAGE_WORDS) {
    GtkTextIter start;
    GtkTextIter end;

    gtk_text_buffer_get_bounds (get_buffer (self), &start, &end);
    gtk_text_buffer_apply_tag (get_buffer (self), self->program, &start, &end);
  }
  light_line (self, find_current_line (self));
}

/* Running to a line */

static void
run_to (QsCodeView *self, const GtkTextIter *place)
{
  guint64 steps = qs_listing_get_line (self->listing, gtk_text_iter_get_line (place))->steps;

  if (steps != 0 && !qs_playback_run_to (self->playback, steps))
    g_signal_emit (self, signals[LINE_MISSED], 0);
}

/* The text view does not get the click, so that it takes no focus from the arrow keys. A finger may
 * be about to scroll. */
static void
pressed_cb (QsCodeView *self, int n_presses, double x, double y, GtkGestureSingle *click)
{
  if (gtk_gesture_single_get_current_sequence (click) == NULL)
    gtk_gesture_set_state (GTK_GESTURE (click), GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
released_cb (QsCodeView *self, int n_presses, double x, double y, GtkGesture *click)
{
  GtkTextIter place;
  int buffer_y = 0;

  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_text_view_window_to_buffer_coords (GTK_TEXT_VIEW (self), GTK_TEXT_WINDOW_WIDGET, (int) x,
                                         (int) y, NULL, &buffer_y);
  gtk_text_view_get_line_at_y (GTK_TEXT_VIEW (self), &place, buffer_y, NULL);
  run_to (self, &place);
}

static gboolean
key_pressed_cb (QsCodeView *self, guint key)
{
  GtkTextIter place;

  if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
    return FALSE;
  gtk_text_buffer_get_iter_at_mark (get_buffer (self), &place,
                                    gtk_text_buffer_get_insert (get_buffer (self)));
  run_to (self, &place);
  return TRUE;
}

/* The caret starts from the lit line. */
static void
focus_entered_cb (QsCodeView *self)
{
  GtkTextIter place;

  gtk_text_buffer_get_iter_at_mark (get_buffer (self), &place, self->lit_mark);
  gtk_text_buffer_place_cursor (get_buffer (self), &place);
}

/* GObject */

static void
qs_code_view_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  QsCodeView *self = QS_CODE_VIEW (widget);
  int space_width = 0;

  GTK_WIDGET_CLASS (qs_code_view_parent_class)->css_changed (widget, change);

  g_autoptr (PangoLayout) space = gtk_widget_create_pango_layout (widget, " ");
  pango_layout_get_pixel_size (space, &space_width, NULL);
  if (space_width == self->space_width)
    return;
  self->space_width = space_width;
  for (int i = 0; i < MAX_SPACES; i++)
    g_object_set (self->hanging[i], "indent", -(i + HANGING_SPACES) * space_width, NULL);
}

/* The idle callback must not run after this: it measures the text, and GTK would then schedule a
 * new layout that outlives the view. It is removed last, in case disposing of the text view adds it
 * again. */
static void
qs_code_view_dispose (GObject *object)
{
  QsCodeView *self = QS_CODE_VIEW (object);

  G_OBJECT_CLASS (qs_code_view_parent_class)->dispose (object);

  g_clear_handle_id (&self->reveal_source, g_source_remove);
}

static void
qs_code_view_finalize (GObject *object)
{
  QsCodeView *self = QS_CODE_VIEW (object);

  g_clear_pointer (&self->listing, qs_listing_free);
  g_clear_object (&self->playback);
  g_regex_unref (self->tokens);

  G_OBJECT_CLASS (qs_code_view_parent_class)->finalize (object);
}

static void
qs_code_view_class_init (QsCodeViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qs_code_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = qs_code_view_finalize;
  GTK_WIDGET_CLASS (klass)->css_changed = qs_code_view_css_changed;

  signals[LINE_MISSED] = g_signal_new ("line-missed", QS_TYPE_CODE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
}

static void
add_controllers (QsCodeView *self)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed_cb), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (focus_entered_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}

static void
qs_code_view_init (QsCodeView *self)
{
  GtkTextBuffer *buffer = get_buffer (self);
  GtkTextIter start;

  g_object_set (self, "editable", FALSE, "accepts-tab", FALSE, "monospace", TRUE, "wrap-mode",
                GTK_WRAP_WORD_CHAR, "left-margin", MARGIN, "right-margin", MARGIN, "top-margin",
                MARGIN, "bottom-margin", MARGIN, NULL);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "pointer");

  self->tokens = g_regex_new (TOKENS, 0, 0, NULL);
  for (int style = 0; style < N_STYLES; style++)
    self->styles[style] = gtk_text_buffer_create_tag (buffer, NULL, NULL);
  for (int i = 0; i < MAX_SPACES; i++)
    self->hanging[i] = gtk_text_buffer_create_tag (buffer, NULL, NULL);
  self->program = gtk_text_buffer_create_tag (buffer, NULL, "language", "en", NULL);
  self->lit = gtk_text_buffer_create_tag (buffer, NULL, NULL);
  gtk_text_buffer_get_start_iter (buffer, &start);
  self->lit_mark = gtk_text_buffer_create_mark (buffer, NULL, &start, TRUE);

  add_controllers (self);
  choose_colors (self);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (choose_colors), self, G_CONNECT_SWAPPED);
}

void
qs_code_view_set_playback (QsCodeView *self, QsPlayback *playback)
{
  g_return_if_fail (QS_IS_CODE_VIEW (self));
  g_return_if_fail (QS_IS_PLAYBACK (playback));
  g_return_if_fail (gtk_widget_get_parent (GTK_WIDGET (self)) != NULL);

  self->playback = g_object_ref (playback);
  g_signal_connect_object (playback, "moved", G_CALLBACK (moved_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "loaded", G_CALLBACK (show_listing), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self)), "changed",
                           G_CALLBACK (reveal_soon), self, G_CONNECT_SWAPPED);
  show_listing (self);
}

void
qs_code_view_set_language (QsCodeView *self, QsLanguage language)
{
  g_return_if_fail (QS_IS_CODE_VIEW (self));

  self->language = language;
  if (self->playback != NULL)
    show_listing (self);
}

const QsListing *
qs_code_view_get_listing (QsCodeView *self)
{
  g_return_val_if_fail (QS_IS_CODE_VIEW (self), NULL);

  return self->listing;
}
