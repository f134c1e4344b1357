#include "qs-queens-code-view.h"

#include "qs-widget.h"

#include <glib/gi18n.h>

#define N_LINES 8
#define N_COMPACT_LINES 3
#define INDENT 12
#define STEP(kind) (1U << QS_QUEENS_STEP_##kind)

/* Turning to a row other than the first, in the plain search. */
#define RECURSION (1U << 31)

typedef struct {
  const char *text;
  int depth;
  guint32 steps; /* A bit for each kind of step that it makes. */
} Line;

static const Line plain_lines[N_LINES] = {
  { .depth = 0, .text = N_ ("solve (row):"), .steps = STEP (ENTER) },
  { .depth = 1, .text = N_ ("if all rows are full: a solution!"), .steps = STEP (SOLUTION) },
  { .depth = 1, .text = N_ ("for each square of the row:") },
  { .depth = 2, .text = N_ ("if no queen attacks it:"), .steps = STEP (SAFE) | STEP (ATTACKED) },
  { .depth = 3, .text = N_ ("put a queen there"), .steps = STEP (PLACE) },
  { .depth = 3, .text = N_ ("solve (row + 1)"), .steps = RECURSION },
  { .depth = 3, .text = N_ ("take her back"), .steps = STEP (REMOVE) },
  { .depth = 1, .text = N_ ("go back to the row before"), .steps = STEP (DEAD_END) | STEP (END) },
};

static const Line forward_lines[N_LINES] = {
  { .depth = 0, .text = N_ ("solve ():"), .steps = STEP (END) },
  { .depth = 1, .text = N_ ("if all rows are full: a solution!"), .steps = STEP (SOLUTION) },
  { .depth = 1, .text = N_ ("take the next row"), .steps = STEP (ENTER) },
  { .depth = 1, .text = N_ ("for each of its free squares:") },
  { .depth = 2, .text = N_ ("put a queen there"), .steps = STEP (PLACE) },
  { .depth = 2, .text = N_ ("cross out what she attacks"), .steps = STEP (CROSS_OUT) },
  { .depth = 2, .text = N_ ("if each row has room: solve ()"), .steps = STEP (DEAD_END) },
  { .depth = 2, .text = N_ ("take her back, and her crosses"), .steps = STEP (REMOVE) },
};

static const Line fewest_first_line = { .text = N_ ("take the row with fewest free squares"),
                                        .depth = 1,
                                        .steps = STEP (ENTER) };

static const Line repair_lines[N_LINES] = {
  { .depth = 0, .text = N_ ("solve ():") },
  { .depth = 1, .text = N_ ("put a queen in each row, at random"), .steps = STEP (PLACE) },
  { .depth = 1, .text = N_ ("while any queen is attacked:") },
  { .depth = 2, .text = N_ ("pick one of them"), .steps = STEP (ENTER) },
  { .depth = 2, .text = N_ ("count the attacks along her row"), .steps = STEP (COUNT_ATTACKERS) },
  { .depth = 2, .text = N_ ("move her where they are fewest"), .steps = STEP (MOVE) },
  { .depth = 2, .text = N_ ("if this takes too long: start again"), .steps = STEP (RESTART) },
  { .depth = 1, .text = N_ ("a solution!"), .steps = STEP (SOLUTION) },
};

struct _QsQueensCodeView {
  GtkBox parent_instance;

  GtkWidget *rows[N_LINES];
  int lit_line;
  gboolean compact;
};

G_DEFINE_FINAL_TYPE (QsQueensCodeView, qs_queens_code_view, GTK_TYPE_BOX)

enum {
  PROP_COMPACT = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static const Line *
get_line (QsQueensMethod method, int index)
{
  if (method == QS_QUEENS_METHOD_PLAIN)
    return &plain_lines[index];
  if (method == QS_QUEENS_METHOD_MIN_CONFLICTS)
    return &repair_lines[index];
  if (method == QS_QUEENS_METHOD_FEWEST_FIRST && forward_lines[index].steps == STEP (ENTER))
    return &fewest_first_line;
  return &forward_lines[index];
}

/* The bit of the last step, or 0 before the first. */
static guint32
get_last_step (QsQueensMethod method, const QsQueensReplay *replay)
{
  if (replay->n_steps == 0)
    return 0;
  if (method == QS_QUEENS_METHOD_PLAIN && replay->last_step.kind == QS_QUEENS_STEP_ENTER &&
      replay->n_calls > 1)
    return RECURSION;
  return 1U << replay->last_step.kind;
}

static void
update_text (QsQueensCodeView *self, GParamSpec *pspec, QsQueensPlayback *playback)
{
  QsQueensMethod method = qs_queens_playback_get_trace (playback)->method;

  for (int i = 0; i < N_LINES; i++) {
    const Line *line = get_line (method, i);
    GtkWidget *label = gtk_widget_get_first_child (self->rows[i]);

    gtk_label_set_text (GTK_LABEL (label), _ (line->text));
    gtk_widget_set_margin_start (label, INDENT * line->depth);
  }
}

static void
show_rows (QsQueensCodeView *self)
{
  int first = CLAMP (self->lit_line - N_COMPACT_LINES / 2, 0, N_LINES - N_COMPACT_LINES);

  for (int i = 0; i < N_LINES; i++)
    gtk_widget_set_visible (self->rows[i],
                            !self->compact || (i >= first && i < first + N_COMPACT_LINES));
}

static void
update_highlight (QsQueensCodeView *self, GParamSpec *pspec, QsQueensPlayback *playback)
{
  QsQueensMethod method = qs_queens_playback_get_trace (playback)->method;
  guint32 step = get_last_step (method, qs_queens_playback_get_replay (playback));

  self->lit_line = 0;
  for (int i = 0; i < N_LINES; i++) {
    gboolean is_lit = (get_line (method, i)->steps & step) != 0;

    qs_widget_toggle_css_class (self->rows[i], "current", is_lit);
    if (is_lit)
      self->lit_line = i;
  }
  show_rows (self);
}

static void
qs_queens_code_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QsQueensCodeView *self = QS_QUEENS_CODE_VIEW (object);

  if (id != PROP_COMPACT) {
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    return;
  }
  self->compact = g_value_get_boolean (value);
  show_rows (self);
}

static void
qs_queens_code_view_class_init (QsQueensCodeViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = qs_queens_code_view_set_property;

  properties[PROP_COMPACT] = g_param_spec_boolean ("compact", NULL, NULL, FALSE,
                                                   G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "algorithm");
}

static void
qs_queens_code_view_init (QsQueensCodeView *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  for (int i = 0; i < N_LINES; i++) {
    self->rows[i] = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_box_append (GTK_BOX (self->rows[i]),
                    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, NULL));
    gtk_box_append (GTK_BOX (self), self->rows[i]);
  }
}

void
qs_queens_code_view_set_playback (QsQueensCodeView *self, QsQueensPlayback *playback)
{
  g_return_if_fail (QS_IS_QUEENS_CODE_VIEW (self));
  g_return_if_fail (QS_IS_QUEENS_PLAYBACK (playback));

  g_signal_connect_object (playback, "notify::method", G_CALLBACK (update_text), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "notify::position", G_CALLBACK (update_highlight), self,
                           G_CONNECT_SWAPPED);
  update_text (self, NULL, playback);
  update_highlight (self, NULL, playback);
}
