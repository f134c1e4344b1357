#include "qs-go-mistake-list.h"

#include "config.h"
#include "qs-go-study-words.h"
#include "qs-go-table.h"
#include "qs-go-words.h"
#include "qs-label.h"
#include "qs-sentence.h"

#include <glib/gi18n.h>

#define ROWS_AT_A_TIME 12 /* Making more would hold up a frame. */

struct _QsGoMistakeList {
  GtkBox parent_instance;

  QsGoSession *session;
  GArray *indices; /* Of the mistakes among the steps. */
  guint fill_source;
  guint n_filled; /* The rows that are up to date, while it is being filled. */

  GtkLabel *order_note;
  QsGoTable *table;
  GtkWidget *retry_button;
};

G_DEFINE_FINAL_TYPE (QsGoMistakeList, qs_go_mistake_list, GTK_TYPE_BOX)

static const GArray *
get_steps (QsGoMistakeList *self)
{
  return qs_go_reviewer_get_steps (qs_go_session_get_reviewer (self->session));
}

/* Returns NULL if the record has changed since the row was made. */
static const QsGoStep *
get_step (QsGoMistakeList *self, int row)
{
  guint index = g_array_index (self->indices, guint, row);

  return index < get_steps (self)->len ? &g_array_index (get_steps (self), QsGoStep, index) : NULL;
}

static void
row_activated_cb (QsGoMistakeList *self, int row)
{
  if (get_step (self, row) != NULL)
    qs_go_game_go_to_node (qs_go_session_get_game (self->session), get_step (self, row)->node);
}

static void
show_mistake (QsGoMistakeList *self, guint index, gboolean has_line_below)
{
  const QsGoStep *step = &g_array_index (get_steps (self), QsGoStep, index);
  const QsGoStep *before = &g_array_index (get_steps (self), QsGoStep, index - 1);
  int height = qs_go_game_get_setup (qs_go_session_get_game (self->session))->height;
  QsGoMove move = qs_go_node_get_move (step->node);
  float loss = qs_go_steps_get_loss (get_steps (self), index);
  g_autofree char *number = g_strdup_printf ("%u", step->move_number);
  g_autofree char *name = qs_go_words_for_move (move.point, height);
  g_autofree char *played =
      g_strjoin (" ", move.color == QS_GO_BLACK ? _ ("Black") : _ ("White"), name, NULL);
  g_autofree char *better = qs_go_words_for_move (before->rating.best.points[0], height);
  g_autofree char *points = qs_go_words_for_points (loss);
  g_autofree char *verdict = qs_go_words_for_loss (move, loss, height);
  g_autofree char *spoken = qs_sentence_introduce (number, verdict);
  QsGoTableRow row = {
    .css_class = qs_go_css_class_for_loss (loss),
    .texts = { number, played, better, points },
    .spoken = spoken,
    .has_line_below = has_line_below,
  };

  qs_go_table_set_row (self->table, (int) self->n_filled, &row);
  g_array_set_size (self->indices, qs_go_table_count_rows (self->table));
  g_array_index (self->indices, guint, self->n_filled++) = index;
}

/* Those that a somewhat stronger player would have avoided come first. */
static GArray *
order_mistakes (QsGoMistakeList *self, guint *n_avoidable)
{
  QsGoRankGuide *guide = qs_go_session_get_rank_guide (self->session);
  GArray *order = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint index = qs_go_steps_seek_mistake (get_steps (self), 0, FALSE); index > 0;
       index = qs_go_steps_seek_mistake (get_steps (self), index, FALSE)) {
    if (qs_go_rank_guide_would_avoid (guide, index))
      g_array_insert_val (order, (*n_avoidable)++, index);
    else
      g_array_append_val (order, index);
  }
  return order;
}

static void
explain_order (QsGoMistakeList *self, guint n_avoidable)
{
  int rank = qs_go_rank_guide_get_stronger_rank (qs_go_session_get_rank_guide (self->session));
  g_autofree char *name = qs_bot_rank_dup_name (rank);

  gtk_widget_set_visible (GTK_WIDGET (self->order_note), n_avoidable > 0);
  qs_label_take_text (
      self->order_note,
      g_strdup_printf (_ ("A player of %s would have avoided those above the line"), name));
}

static gboolean
fill_cb (gpointer user_data)
{
  QsGoMistakeList *self = user_data;
  guint n_avoidable = 0;
  g_autoptr (GArray) order = order_mistakes (self, &n_avoidable);

  for (int i = 0; i < ROWS_AT_A_TIME && self->n_filled < order->len; i++)
    show_mistake (self, g_array_index (order, guint, self->n_filled),
                  self->n_filled + 1 == n_avoidable);
  if (self->n_filled < order->len)
    return G_SOURCE_CONTINUE;

  explain_order (self, n_avoidable);
  gboolean is_reviewed = g_array_index (get_steps (self), QsGoStep, 0).rating.visits > 0;
  g_object_set (self->table, "placeholder",
                is_reviewed ? _ ("No move has lost two points or more")
                            : _ ("A review lists the moves that lost points"),
                NULL);
  g_array_set_size (self->indices, self->n_filled);
  qs_go_table_truncate (self->table, (int) self->indices->len);
  gtk_widget_set_visible (self->retry_button, self->indices->len > 0);
  qs_go_mistake_list_show_place (self);
  self->fill_source = 0;
  return G_SOURCE_REMOVE;
}

static void
qs_go_mistake_list_dispose (GObject *object)
{
  QsGoMistakeList *self = QS_GO_MISTAKE_LIST (object);

  g_clear_handle_id (&self->fill_source, g_source_remove);
  g_clear_pointer (&self->indices, g_array_unref);
  g_clear_object (&self->session);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_MISTAKE_LIST);

  G_OBJECT_CLASS (qs_go_mistake_list_parent_class)->dispose (object);
}

static void
qs_go_mistake_list_class_init (QsGoMistakeListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_go_mistake_list_dispose;

  g_type_ensure (QS_TYPE_GO_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/study/go-mistake-list.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoMistakeList, order_note);
  gtk_widget_class_bind_template_child (widget_class, QsGoMistakeList, table);
  gtk_widget_class_bind_template_child (widget_class, QsGoMistakeList, retry_button);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
qs_go_mistake_list_init (QsGoMistakeList *self)
{
  const char *headings[] = { _ ("Move"), _ ("Played"), _ ("Better"), _ ("Points") };

  gtk_widget_init_template (GTK_WIDGET (self));
  qs_go_table_set_headings (self->table, headings);
  self->indices = g_array_new (FALSE, FALSE, sizeof (guint));
}

void
qs_go_mistake_list_show (QsGoMistakeList *self, QsGoSession *session)
{
  g_return_if_fail (QS_IS_GO_MISTAKE_LIST (self));

  g_set_object (&self->session, session);
  self->n_filled = 0;
  if (self->fill_source == 0)
    self->fill_source = g_idle_add (fill_cb, self);
}

void
qs_go_mistake_list_show_place (QsGoMistakeList *self)
{
  g_return_if_fail (QS_IS_GO_MISTAKE_LIST (self));

  int current = -1;

  for (int row = 0; row < (int) self->indices->len; row++)
    if (get_step (self, row) != NULL &&
        get_step (self, row)->node == qs_go_game_get_node (qs_go_session_get_game (self->session)))
      current = row;
  qs_go_table_highlight (self->table, current);
}
