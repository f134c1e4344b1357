#include "qs-go-player-card.h"

#include "config.h"
#include "qs-go-match-words.h"
#include "qs-go-words.h"
#include "qs-label.h"
#include "qs-stone.h"
#include "qs-widget.h"
#include "qs-words.h"

#include <math.h>

struct _QsGoPlayerCard {
  GtkBox parent_instance;

  QsGoMatch *match;
  QsGoColor color;
  guint tick_source;

  GtkDrawingArea *stone;
  GtkLabel *name;
  GtkLabel *details;
  GtkWidget *clock;
  GtkLabel *time;
  GtkLabel *overtime;
  GtkSpinner *thinking;
  GtkWidget *turn;
};

G_DEFINE_FINAL_TYPE (QsGoPlayerCard, qs_go_player_card, GTK_TYPE_BOX)

static void
draw_stone_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  QsGoPlayerCard *self = user_data;
  QsSpot centre = { .x = width / 2.0, .y = height / 2.0 };
  double radius = MIN (width, height) / 2.0 / QS_STONE_REACH;

  qs_stone_draw_shadow (cr, centre, radius);
  qs_stone_draw_outlined (cr, self->color, centre, radius);
}

static void
show_clock (gpointer user_data)
{
  QsGoPlayerCard *self = user_data;
  QsGoTiming timing = qs_go_match_get_timing (self->match);

  self->tick_source = 0;
  gtk_widget_set_visible (self->clock, timing.kind != QS_GO_TIMING_NONE);
  if (timing.kind == QS_GO_TIMING_NONE)
    return;

  QsGoClock clock = qs_go_match_get_clock (self->match, self->color);
  gboolean ticks = qs_go_match_get_ticking (self->match) == self->color;
  gboolean is_last =
      clock.count > 0 || qs_go_clock_get_time_limit (clock, &timing) == clock.seconds;
  gboolean is_urgent =
      qs_go_clock_has_run_out (clock) || (ticks && is_last && clock.seconds <= QS_GO_LAST_SECONDS);

  qs_label_take_text (self->time, qs_words_format_duration (clock.seconds));
  qs_label_take_text (self->overtime, qs_go_words_for_overtime (clock, &timing));
  gtk_widget_set_visible (GTK_WIDGET (self->overtime), timing.kind != QS_GO_TIMING_ABSOLUTE);
  qs_widget_toggle_css_class (GTK_WIDGET (self->time), "error", is_urgent);
  qs_widget_toggle_css_class (GTK_WIDGET (self->time), "accent", ticks && !is_urgent);

  /* Just after the display's next whole second. */
  if (ticks)
    self->tick_source =
        g_timeout_add_once ((guint) (1000 * fmod (clock.seconds, 1)) + 5, show_clock, self);
}

static void
qs_go_player_card_dispose (GObject *object)
{
  QsGoPlayerCard *self = QS_GO_PLAYER_CARD (object);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  g_clear_object (&self->match);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_PLAYER_CARD);

  G_OBJECT_CLASS (qs_go_player_card_parent_class)->dispose (object);
}

static void
qs_go_player_card_class_init (QsGoPlayerCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_go_player_card_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/play/go-player-card.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoPlayerCard, stone);
  gtk_widget_class_bind_template_child (widget_class, QsGoPlayerCard, name);
  gtk_widget_class_bind_template_child (widget_class, QsGoPlayerCard, details);
  gtk_widget_class_bind_template_child (widget_class, QsGoPlayerCard, clock);
  gtk_widget_class_bind_template_child (widget_class, QsGoPlayerCard, time);
  gtk_widget_class_bind_template_child (widget_class, QsGoPlayerCard, overtime);
  gtk_widget_class_bind_template_child (widget_class, QsGoPlayerCard, thinking);
  gtk_widget_class_bind_template_child (widget_class, QsGoPlayerCard, turn);
}

static void
qs_go_player_card_init (QsGoPlayerCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_drawing_area_set_draw_func (self->stone, draw_stone_cb, self, NULL);
}

void
qs_go_player_card_show (QsGoPlayerCard *self, QsGoMatch *match, QsGoColor color)
{
  g_return_if_fail (QS_IS_GO_PLAYER_CARD (self));
  g_return_if_fail (QS_IS_GO_MATCH (match));

  QsGoGame *game = qs_go_match_get_game (match);
  gboolean is_to_move = qs_go_match_get_turn (match) == color &&
                        qs_go_game_get_phase (game) != QS_GO_PHASE_CONCEDED &&
                        !qs_go_match_is_concluded (match);
  gboolean thinks = is_to_move && qs_go_match_get_state (match) == QS_GO_MATCH_ENGINE_THINKS;

  g_set_object (&self->match, match);
  self->color = color;

  qs_label_take_text (self->name, qs_go_words_for_name (match, color));
  qs_label_take_text (self->details, qs_go_words_for_player (game, color));
  gtk_widget_set_opacity (self->turn, is_to_move ? 1 : 0);
  gtk_widget_set_visible (self->turn, !thinks);
  g_object_set (self->thinking, "visible", thinks, "spinning", thinks, NULL);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  show_clock (self);
}
