#include "qs-go-summary.h"

#include "config.h"
#include "qs-go-match-words.h"
#include "qs-go-player-card.h"
#include "qs-go-words.h"
#include "qs-label.h"

#include <glib/gi18n.h>

struct _QsGoSummary {
  GtkBox parent_instance;

  GtkLabel *phase;
  GtkLabel *last_move;
  QsGoPlayerCard *black;
  QsGoPlayerCard *white;
  GtkWidget *facts;
  GtkLabel *board;
  GtkLabel *rules;
};

G_DEFINE_FINAL_TYPE (QsGoSummary, qs_go_summary, GTK_TYPE_BOX)

static void
qs_go_summary_class_init (QsGoSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (QS_TYPE_GO_PLAYER_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/play/go-summary.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, phase);
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, last_move);
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, black);
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, white);
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, facts);
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, board);
  gtk_widget_class_bind_template_child (widget_class, QsGoSummary, rules);
}

static void
qs_go_summary_init (QsGoSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
qs_go_summary_show (QsGoSummary *self, QsGoMatch *match)
{
  const QsGoSetup *setup = qs_go_game_get_setup (qs_go_match_get_game (match));

  qs_label_take_text (self->phase, qs_go_words_for_match_phase (match));
  qs_label_take_text (self->last_move, qs_go_words_for_match_status (match));
  qs_go_player_card_show (self->black, match, QS_GO_BLACK);
  qs_go_player_card_show (self->white, match, QS_GO_WHITE);
  qs_label_take_text (self->board, qs_go_words_for_board (setup));
  qs_label_take_text (self->rules, g_strdup (_ (qs_go_rules_get (setup->rule_set)->title)));
}

void
qs_go_summary_set_brief (QsGoSummary *self, gboolean brief)
{
  gtk_widget_set_visible (self->facts, !brief);
}
