#include "qs-go-handout.h"

#include "qs-go-problem.h"

#include <glib/gi18n.h>

/* How much of the game answers a problem that is one of its positions. */
#define ANSWER_MOVES 5

struct _QsGoHandout {
  const GPtrArray *excerpts;
  QsGoFigureOptions options;
  gboolean as_problems;

  QsGoCursor *cursor; /* In the record of the last excerpt. */
  GPtrArray *figures; /* One for each excerpt so far. */
  GPtrArray *answers;
};

QsGoHandout *
qs_go_handout_new (const GPtrArray *excerpts, QsGoFigureOptions options, gboolean as_problems)
{
  g_return_val_if_fail (excerpts != NULL && excerpts->len > 0, NULL);

  QsGoHandout *self = g_new0 (QsGoHandout, 1);

  self->excerpts = excerpts;
  self->options = options;
  self->as_problems = as_problems;
  self->figures = qs_go_figures_new ();
  self->answers = qs_go_figures_new ();
  return self;
}

void
qs_go_handout_free (QsGoHandout *self)
{
  g_clear_pointer (&self->cursor, qs_go_cursor_free);
  g_clear_pointer (&self->figures, g_ptr_array_unref);
  g_clear_pointer (&self->answers, g_ptr_array_unref);
  g_free (self);
}

static void
replace_text (char **field, char *text)
{
  g_free (*field);
  *field = text;
}

/* Lines */

/* The depths of some nodes of the cursor's line. */
typedef struct {
  guint first;
  guint first_own;
  guint first_move; /* Past the last if there is no move. */
  guint last;
} Span;

static Span
go_to_span (QsGoHandout *self, const QsGoNode *first, const QsGoNode *first_own, QsGoNode *last)
{
  Span span = {
    .first = qs_go_node_get_depth (first),
    .first_own = qs_go_node_get_depth (first_own),
    .last = qs_go_node_get_depth (last),
  };

  qs_go_cursor_go_to_node (self->cursor, last);
  span.last = MIN (span.last, span.first + QS_GO_MAX_NUMBERED_MOVES - 1);
  span.first_move = span.first;
  while (span.first_move <= span.last &&
         !qs_go_node_has_move (qs_go_cursor_get_node_at (self->cursor, span.first_move)))
    span.first_move++;
  return span;
}

static QsGoFigure *
make_position (QsGoHandout *self, guint depth)
{
  qs_go_cursor_go_to_depth (self->cursor, depth);
  return qs_go_figure_new_for_position (self->cursor, self->options.crop);
}

static QsGoFigure *
make_moves (QsGoHandout *self, Span span, gboolean from_one)
{
  if (span.first_move > span.last)
    return make_position (self, span.last);

  return qs_go_figure_new_for_moves (self->cursor, span.first_move, span.last, from_one ? 1 : 0,
                                     self->options);
}

static void
add_comment (QsGoHandout *self, QsGoFigure *figure, guint depth)
{
  if (self->options.comments)
    qs_go_figure_add_comment (figure, self->cursor, depth);
}

/* Diagrams */

static QsGoFigure *
make_line_diagram (QsGoHandout *self, const QsGoExcerpt *excerpt)
{
  Span span = go_to_span (self, excerpt->first, excerpt->first_own, excerpt->last);
  gboolean is_variation = excerpt->kind == QS_GO_EXCERPT_VARIATION;
  QsGoFigure *figure = make_moves (self, span, is_variation && self->options.from_one);

  /* What is said before the first move introduces the game. */
  if (!is_variation && qs_go_cursor_count_moves (self->cursor, span.first) == 1)
    span.first_own = 0;
  for (guint depth = span.first_own; depth <= span.last; depth++)
    if (!qs_go_excerpts_have_position (self->excerpts,
                                       qs_go_cursor_get_node_at (self->cursor, depth)))
      add_comment (self, figure, depth);
  return figure;
}

static QsGoFigure *
make_position_diagram (QsGoHandout *self, const QsGoExcerpt *excerpt)
{
  qs_go_cursor_go_to_node (self->cursor, excerpt->last);

  guint depth = qs_go_cursor_get_depth (self->cursor);
  QsGoFigure *figure = make_position (self, depth);

  add_comment (self, figure, depth);
  return figure;
}

static void
add_diagram (QsGoHandout *self, const QsGoExcerpt *excerpt)
{
  gboolean is_line =
      excerpt->kind == QS_GO_EXCERPT_MOVES || excerpt->kind == QS_GO_EXCERPT_VARIATION;
  QsGoFigure *figure =
      is_line ? make_line_diagram (self, excerpt) : make_position_diagram (self, excerpt);

  figure->label = g_strdup_printf (_ ("Diagram %u"), self->figures->len + 1);
  if (excerpt->title[0] != '\0')
    replace_text (&figure->caption, g_strdup (excerpt->title));
  g_ptr_array_add (self->figures, figure);
}

/* Problems */

/* The solver makes the moves that the file calls right, and the opponent the first reply. */
static QsGoNode *
find_end_of_solution (QsGoNode *start)
{
  QsGoColor solver = qs_go_problem_get_solver (start);
  const QsGoNode *node = start;

  for (int i = 0; node->first_child != NULL && i < QS_GO_MAX_NUMBERED_MOVES; i++) {
    const QsGoNode *next = node->first_child;

    if (qs_go_problem_has_answers (node) && qs_go_problem_get_solver (node) == solver)
      next = qs_go_problem_find_answer (node);
    if (next == NULL)
      break;
    node = next;
    if (qs_go_problem_ends_at (node))
      break;
  }
  return (QsGoNode *) node;
}

static QsGoNode *
find_end_of_answer (const QsGoExcerpt *excerpt)
{
  QsGoNode *node = excerpt->last;

  if (excerpt->kind == QS_GO_EXCERPT_PROBLEM)
    return find_end_of_solution (node);
  if (excerpt->kind == QS_GO_EXCERPT_POSITION)
    for (int i = 0; i < ANSWER_MOVES && node->first_child != NULL; i++)
      node = node->first_child;
  return node;
}

/* The problem is the position before the first move of this. */
static Span
go_to_answer (QsGoHandout *self, const QsGoExcerpt *excerpt)
{
  QsGoNode *last = find_end_of_answer (excerpt);
  Span span = go_to_span (self, excerpt->first, excerpt->first, last);

  if (excerpt->kind == QS_GO_EXCERPT_POSITION && span.first_move == span.first) {
    do
      span.first_move++;
    while (span.first_move <= span.last &&
           !qs_go_node_has_move (qs_go_cursor_get_node_at (self->cursor, span.first_move)));
  }
  return span;
}

static QsGoFigure *
make_question (QsGoHandout *self, const QsGoExcerpt *excerpt, Span answer)
{
  guint depth = MAX (answer.first_move, 1) - 1;
  QsGoFigure *figure = make_position (self, depth);
  QsGoColor solver = qs_go_position_get_turn (qs_go_cursor_get_position (self->cursor));

  if (answer.first_move <= answer.last)
    solver = qs_go_node_get_move (qs_go_cursor_get_node_at (self->cursor, answer.first_move)).color;
  replace_text (&figure->caption,
                g_strdup (solver == QS_GO_BLACK ? _ ("Black to Play") : _ ("White to Play")));

  /* A problem's comment asks its question. That of a game would give the answer away. */
  if (excerpt->kind == QS_GO_EXCERPT_PROBLEM)
    add_comment (self, figure, depth);
  else
    qs_go_figure_remove_marks (figure);
  return figure;
}

static QsGoFigure *
make_answer (QsGoHandout *self, const QsGoExcerpt *excerpt, Span span)
{
  QsGoFigure *figure = make_moves (self, span, TRUE);

  /* The comment of a mistake is about that move, and not about the answer to it. */
  gboolean follows_mistake =
      excerpt->kind == QS_GO_EXCERPT_POSITION && (qs_go_node_get (excerpt->first, "BM") != NULL ||
                                                  qs_go_node_get (excerpt->first, "DO") != NULL);
  guint first =
      excerpt->kind == QS_GO_EXCERPT_PROBLEM || follows_mistake ? span.first + 1 : span.first;

  replace_text (&figure->caption, g_strdup (""));
  for (guint depth = first; depth <= span.last; depth++)
    add_comment (self, figure, depth);
  return figure;
}

static void
share_view (QsGoMarkup *a, QsGoMarkup *b)
{
  a->view = qs_go_rectangle_extend (a->view, b->view.top_left);
  a->view = qs_go_rectangle_extend (a->view, b->view.bottom_right);
  b->view = a->view;
}

static void
add_problem (QsGoHandout *self, const QsGoExcerpt *excerpt)
{
  Span span = go_to_answer (self, excerpt);
  QsGoFigure *question = make_question (self, excerpt, span);
  QsGoFigure *answer = make_answer (self, excerpt, span);

  /* Around the moves, it is the answer that knows where they are. */
  if (self->options.crop == QS_GO_CROP_MOVES)
    question->markup->view = answer->markup->view;
  else if (self->options.crop == QS_GO_CROP_STONES)
    share_view (question->markup, answer->markup);

  question->label = g_strdup_printf (_ ("Problem %u"), self->figures->len + 1);
  answer->label = g_strdup_printf (_ ("Answer %u"), self->figures->len + 1);
  if (self->answers->len == 0)
    answer->section = g_strdup (_ ("Answers"));
  g_ptr_array_add (self->figures, question);
  g_ptr_array_add (self->answers, answer);
}

gboolean
qs_go_handout_add_next (QsGoHandout *self)
{
  g_return_val_if_fail (self != NULL && self->figures != NULL, FALSE);

  if (self->figures->len == self->excerpts->len)
    return FALSE;

  const QsGoExcerpt *excerpt = g_ptr_array_index (self->excerpts, self->figures->len);

  if (self->cursor == NULL || qs_go_cursor_get_node_at (self->cursor, 0) != excerpt->root) {
    g_clear_pointer (&self->cursor, qs_go_cursor_free);
    self->cursor = qs_go_cursor_new_for_record (excerpt->root);
  }
  if (self->as_problems)
    add_problem (self, excerpt);
  else
    add_diagram (self, excerpt);
  return TRUE;
}

GPtrArray *
qs_go_handout_take_figures (QsGoHandout *self)
{
  g_return_val_if_fail (self != NULL && self->figures != NULL, NULL);

  g_ptr_array_extend_and_steal (self->figures, g_steal_pointer (&self->answers));
  return g_steal_pointer (&self->figures);
}
