#include "qs-go-rank-box.h"

#include "config.h"
#include "qs-go-words.h"
#include "qs-label.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

struct _QsGoRankBox {
  GtkBox parent_instance;

  QsGoSession *session;

  GtkWidget *invitation;
  GtkWidget *controls;
  GtkDropDown *rank;
  GtkLabel *moves;
  GtkWidget *measure_button;
  GtkWidget *progress_row;
  GtkProgressBar *progress;
  GtkWidget *estimates;
  GtkLabel *black_estimate;
  GtkLabel *white_estimate;
  GtkLabel *trouble;
};

G_DEFINE_FINAL_TYPE (QsGoRankBox, qs_go_rank_box, GTK_TYPE_BOX)

/* The list has "Off" and then the ranks from the weakest on, so one function goes both ways. */
static int
exchange_rank_and_index (int number)
{
  return number == 0 ? 0 : QS_BOT_WEAKEST_RANK + 1 - number;
}

static gboolean
read_rank (GValue *value, GVariant *variant, gpointer user_data)
{
  g_value_set_uint (value, exchange_rank_and_index (g_variant_get_int32 (variant)));
  return TRUE;
}

static GVariant *
write_rank (const GValue *value, const GVariantType *type, gpointer user_data)
{
  return g_variant_new_int32 (exchange_rank_and_index ((int) g_value_get_uint (value)));
}

static char *
describe_moves (QsGoRankBox *self)
{
  QsGoRankGuide *guide = qs_go_session_get_rank_guide (self->session);
  const QsGoLikelyMoves *moves = qs_go_rank_guide_get_likely_moves (guide);
  int height = qs_go_game_get_setup (qs_go_session_get_game (self->session))->height;

  if (qs_go_rank_guide_get_stronger_rank (guide) == 0)
    return g_strdup (_ ("Choose your rank to see what such a player would play, and which mistakes "
                        "to learn from first."));

  GString *words = g_string_new (NULL);
  for (int i = 0; moves != NULL && i < moves->length; i++) {
    g_autofree char *move = qs_go_words_for_move (moves->points[i], height);
    g_autofree char *chance = g_strdup_printf (_ ("%.0f%%"), 100 * moves->chances[i]);

    g_string_append_printf (words, "%s%s\u00a0%s", i > 0 ? " · " : "", move, chance);
  }
  return g_string_free (words, FALSE);
}

static char *
describe_strength (const QsBotStrength *strength, gboolean is_running)
{
  if (strength->n_moves < QS_BOT_MIN_RATED_MOVES)
    return g_strdup (is_running ? "…" : _ ("Too few moves to tell"));

  QsBotRankRange range = qs_bot_strength_estimate (strength);
  g_autofree char *weakest = qs_bot_rank_dup_name (range.weakest);
  g_autofree char *strongest = qs_bot_rank_dup_name (range.strongest);

  /* Translators: a range of ranks, such as “8 kyu to 4 kyu”. */
  return g_strdup_printf (_ ("%s to %s"), weakest, strongest);
}

static void
show_estimates (QsGoRankBox *self)
{
  QsGoStrengthMeter *meter = qs_go_session_get_strength_meter (self->session);
  const QsBotStrength *black = qs_go_strength_meter_get_strength (meter, QS_GO_BLACK);
  const QsBotStrength *white = qs_go_strength_meter_get_strength (meter, QS_GO_WHITE);
  gboolean is_running = qs_go_strength_meter_is_running (meter);

  gtk_widget_set_visible (self->progress_row, is_running);
  gtk_widget_set_visible (self->measure_button, !is_running);
  gtk_progress_bar_set_fraction (self->progress, qs_go_strength_meter_get_progress (meter));
  gtk_widget_set_visible (self->estimates,
                          black != NULL && qs_go_strength_meter_get_trouble (meter) == NULL);
  if (black == NULL)
    return;
  qs_label_take_text (self->black_estimate, describe_strength (black, is_running));
  qs_label_take_text (self->white_estimate, describe_strength (white, is_running));
}

static void
update (QsGoRankBox *self)
{
  QsGoRankGuide *guide = qs_go_session_get_rank_guide (self->session);
  const char *trouble = qs_go_rank_guide_get_trouble (guide);

  if (trouble == NULL)
    trouble = qs_go_strength_meter_get_trouble (qs_go_session_get_strength_meter (self->session));

  gtk_widget_set_visible (self->invitation, !qs_go_rank_guide_is_available (guide));
  gtk_widget_set_visible (self->controls, qs_go_rank_guide_is_available (guide));
  qs_label_take_text (self->moves, describe_moves (self));
  gtk_widget_set_visible (GTK_WIDGET (self->trouble), trouble != NULL);
  qs_label_set_and_announce (self->trouble, trouble != NULL ? trouble : "");
  show_estimates (self);
}

static void
measure_cb (QsGoRankBox *self)
{
  qs_go_strength_meter_start (qs_go_session_get_strength_meter (self->session),
                              qs_go_session_get_game (self->session));
}

static void
stop_cb (QsGoRankBox *self)
{
  qs_go_strength_meter_stop (qs_go_session_get_strength_meter (self->session));
}

static void
qs_go_rank_box_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_RANK_BOX);
  g_clear_object (&QS_GO_RANK_BOX (object)->session);

  G_OBJECT_CLASS (qs_go_rank_box_parent_class)->dispose (object);
}

static void
qs_go_rank_box_class_init (QsGoRankBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_go_rank_box_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/study/go-rank-box.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoRankBox, invitation);
  gtk_widget_class_bind_template_child (widget_class, QsGoRankBox, controls);
  gtk_widget_class_bind_template_child (widget_class, QsGoRankBox, rank);
  gtk_widget_class_bind_template_child (widget_class, QsGoRankBox, moves);
  gtk_widget_class_bind_template_child (widget_class, QsGoRankBox, measure_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoRankBox, progress_row);
  gtk_widget_class_bind_template_child (widget_class, QsGoRankBox, progress);
  gtk_widget_class_bind_template_child (widget_class, QsGoRankBox, estimates);
  gtk_widget_class_bind_template_child (widget_class, QsGoRankBox, black_estimate);
  gtk_widget_class_bind_template_child (widget_class, QsGoRankBox, white_estimate);
  gtk_widget_class_bind_template_child (widget_class, QsGoRankBox, trouble);
  gtk_widget_class_bind_template_callback (widget_class, measure_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_cb);
}

static void
qs_go_rank_box_init (QsGoRankBox *self)
{
  g_autoptr (GtkStringList) ranks =
      gtk_string_list_new ((const char *[]){ C_ ("rank", "Off"), NULL });

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int rank = QS_BOT_WEAKEST_RANK; rank >= QS_BOT_STRONGEST_RANK; rank--)
    gtk_string_list_take (ranks, qs_bot_rank_dup_name (rank));
  gtk_drop_down_set_model (self->rank, G_LIST_MODEL (ranks));

  /* It is the button inside that takes the focus. */
  qs_widget_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (self->rank)), _ ("Rank"));
}

GtkWidget *
qs_go_rank_box_new (QsGoSession *session)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (session), NULL);

  QsGoRankBox *self = g_object_new (QS_TYPE_GO_RANK_BOX, NULL);
  GSettings *settings = qs_go_session_get_settings (session);

  self->session = g_object_ref (session);
  g_settings_bind_with_mapping (settings, "study-rank", self->rank, "selected",
                                G_SETTINGS_BIND_DEFAULT, read_rank, write_rank, NULL, NULL);
  g_signal_connect_object (settings, "changed::study-rank", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (qs_go_session_get_rank_guide (session), "notify", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (qs_go_session_get_strength_meter (session), "notify",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
