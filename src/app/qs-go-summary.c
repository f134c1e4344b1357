#include "qs-go-summary.h"

#include "config.h"
#include "qs-go-info.h"
#include "qs-go-words.h"
#include "qs-stone.h"

#include <glib/gi18n.h>

struct _QsGoSummary {
  GtkBox parent_instance;

  GtkLabel *phase;
  GtkLabel *last_move;
  GtkDrawingArea *black_stone;
  GtkLabel *black_name;
  GtkLabel *black_details;
  GtkWidget *black_turn;
  GtkDrawingArea *white_stone;
  GtkLabel *white_name;
  GtkLabel *white_details;
  GtkWidget *white_turn;
  GtkWidget *facts;
  GtkLabel *board;
  GtkLabel *rules;
};

G_DEFINE_FINAL_TYPE (QsGoSummary, qs_go_summary, GTK_TYPE_BOX)

static void
draw_stone_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer color)
{
  QsSpot centre = { width / 2.0, height / 2.0 };
  double radius = MIN (width, height) / 2.0 / QS_STONE_REACH;

  qs_stone_draw_shadow (cr, centre, radius);
  qs_stone_draw_outlined (cr, GPOINTER_TO_INT (color), centre, radius);
}

static void
take_text (GtkLabel *label, char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
  g_free (text);
}

static void
show_name (GtkLabel *label, QsGoGame *game, QsGoColor color)
{
  g_autofree char *name = qs_go_info_dup_player (qs_go_game_get_root (game), color);

  take_text (label, g_strdup (name[0] != '\0'        ? name
                              : color == QS_GO_BLACK ? _ ("Black")
                                                     : _ ("White")));
}

static void
qs_go_summary_class_init (QsGoSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/go-summary.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, phase);
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, last_move);
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, black_stone);
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, black_name);
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, black_details);
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, black_turn);
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, white_stone);
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, white_name);
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, white_details);
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, white_turn);
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, facts);
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, board);
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, rules);
}

static void
qs_go_summary_init (QsGoSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_drawing_area_set_draw_func (self->black_stone, draw_stone_cb, GINT_TO_POINTER (QS_GO_BLACK),
                                  NULL);
  gtk_drawing_area_set_draw_func (self->white_stone, draw_stone_cb, GINT_TO_POINTER (QS_GO_WHITE),
                                  NULL);
}

void
qs_go_summary_show (QsGoSummary *self, QsGoGame *game)
{
  const QsGoSetup *setup = qs_go_game_get_setup (game);
  QsGoColor turn = qs_go_position_get_turn (qs_go_game_get_position (game));
  gboolean in_play = qs_go_game_get_phase (game) != QS_GO_PHASE_RESIGNED;

  take_text (self->phase, qs_go_words_for_phase (game));
  take_text (self->last_move, qs_go_words_for_status (game));
  show_name (self->black_name, game, QS_GO_BLACK);
  show_name (self->white_name, game, QS_GO_WHITE);
  take_text (self->black_details, qs_go_words_for_player (game, QS_GO_BLACK));
  take_text (self->white_details, qs_go_words_for_player (game, QS_GO_WHITE));
  take_text (self->board, qs_go_words_for_board (setup));
  take_text (self->rules, g_strdup (_ (qs_go_rules_get (setup->rule_set)->title)));
  gtk_widget_set_visible (self->black_turn, in_play && turn == QS_GO_BLACK);
  gtk_widget_set_visible (self->white_turn, in_play && turn == QS_GO_WHITE);
}

void
qs_go_summary_set_brief (QsGoSummary *self, gboolean brief)
{
  gtk_widget_set_visible (self->facts, !brief);
}
