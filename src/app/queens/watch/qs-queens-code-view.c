#include "qs-queens-code-view.h"

#include "qs-label.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

#define N_LINES 8
#define INDENT 12
#define STEP(kind) (1U << QS_QUEENS_STEP_##kind)

/* Turning to a row other than the first, in the plain search. */
#define RECURSION (1U << 31)

typedef struct {
  const char *text;
  int depth;
  guint32 steps; /* The kinds that it makes. */
} Line;

static const Line plain_lines[N_LINES] = {
  { N_ ("solve (row):"), 0, STEP (ENTER) },
  { N_ ("if all rows are full: a solution!"), 1, STEP (SOLUTION) },
  { N_ ("for each square of the row:"), 1, 0 },
  { N_ ("if no queen attacks it:"), 2, STEP (SAFE) | STEP (ATTACKED) },
  { N_ ("put a queen there"), 3, STEP (PLACE) },
  { N_ ("solve (row + 1)"), 3, RECURSION },
  { N_ ("take her back"), 3, STEP (REMOVE) },
  { N_ ("go back to the row before"), 1, STEP (DEAD_END) | STEP (END) },
};

static const Line forward_lines[N_LINES] = {
  { N_ ("solve ():"), 0, STEP (END) },
  { N_ ("if all rows are full: a solution!"), 1, STEP (SOLUTION) },
  { N_ ("take the next row"), 1, STEP (ENTER) },
  { N_ ("for each of its free squares:"), 1, 0 },
  { N_ ("put a queen there"), 2, STEP (PLACE) },
  { N_ ("cross out what she attacks"), 2, STEP (CROSS_OUT) },
  { N_ ("if each row has room: solve ()"), 2, STEP (DEAD_END) },
  { N_ ("take her back, and her crosses"), 2, STEP (REMOVE) },
};

static const Line fewest_first_line = { .text = N_ ("take the row with fewest free squares"),
                                        .depth = 1,
                                        .steps = STEP (ENTER) };

static const Line repair_lines[N_LINES] = {
  { N_ ("solve ():"), 0, 0 },
  { N_ ("put a queen in each row, at random"), 1, STEP (PLACE) },
  { N_ ("while any queen is attacked:"), 1, 0 },
  { N_ ("pick one of them"), 2, STEP (ENTER) },
  { N_ ("count the attacks along her row"), 2, STEP (COUNT_ATTACKERS) },
  { N_ ("move her where they are fewest"), 2, STEP (MOVE) },
  { N_ ("if this takes too long: start again"), 2, STEP (RESTART) },
  { N_ ("a solution!"), 1, STEP (SOLUTION) },
};

struct _QsQueensCodeView {
  GtkBox parent_instance;

  GtkWidget *rows[N_LINES];
};

G_DEFINE_FINAL_TYPE (QsQueensCodeView, qs_queens_code_view, GTK_TYPE_BOX)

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

static void
qs_queens_code_view_class_init (QsQueensCodeViewClass *klass)
{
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
qs_queens_code_view_show (QsQueensCodeView *self, QsQueensMethod method,
                          const QsQueensReplay *replay)
{
  guint32 step = replay->n_steps > 0 ? 1U << replay->last_step.kind : 0;

  if (method == QS_QUEENS_METHOD_PLAIN && step == STEP (ENTER) && replay->n_calls > 1)
    step = RECURSION;

  for (int i = 0; i < N_LINES; i++) {
    const Line *line = get_line (method, i);
    GtkWidget *label = gtk_widget_get_first_child (self->rows[i]);

    qs_label_take_text (GTK_LABEL (label), g_strdup (_ (line->text)));
    gtk_widget_set_margin_start (label, INDENT * line->depth);
    qs_widget_toggle_css_class (self->rows[i], "current", line->steps & step);
  }
}
