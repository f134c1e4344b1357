#include "qs-go-result-panel.h"

#include "config.h"
#include "qs-go-match-words.h"
#include "qs-label.h"

#include <glib/gi18n.h>

struct _QsGoResultPanel {
  GtkBox parent_instance;

  QsGoSession *session;

  GtkLabel *result;
  GtkLabel *details;
  GtkWidget *review_button;
  GtkWidget *suggestion;
  GtkLabel *advice;
  GtkButton *suggestion_button;
};

G_DEFINE_FINAL_TYPE (QsGoResultPanel, qs_go_result_panel, GTK_TYPE_BOX)

static char *
name_suggestion (const QsGoSuggestion *suggestion)
{
  const QsGoSetup *setup = &suggestion->terms.setup;

  switch (suggestion->kind) {
  case QS_GO_SUGGESTION_LEVEL:
    return g_strdup_printf (_ ("Try Level %d"),
                            qs_go_players_find_opposing_level (suggestion->terms.players));
  case QS_GO_SUGGESTION_HANDICAP:
    return setup->handicap > 0 ? g_strdup_printf (_ ("Try Handicap %d"), setup->handicap)
                               : g_strdup (_ ("Try an Even Game"));
  default:
    return setup->capture_goal > 0 ? g_strdup_printf (_ ("Try First to %d"), setup->capture_goal)
                                   : g_strdup (_ ("Try Ordinary Go"));
  }
}

static void
show_suggestion (QsGoResultPanel *self)
{
  const QsGoSuggestion *suggestion =
      qs_go_adviser_get_suggestion (qs_go_session_get_adviser (self->session));
  QsGoColor winner = qs_go_game_get_result (qs_go_session_get_game (self->session)).winner;
  gboolean stays = suggestion->kind == QS_GO_SUGGESTION_STAY;

  gtk_widget_set_visible (self->suggestion, suggestion->kind != QS_GO_SUGGESTION_NONE);
  gtk_widget_set_visible (GTK_WIDGET (self->suggestion_button), !stays);
  if (stays) {
    gtk_label_set_text (self->advice, _ ("A close game: this level suits you."));
  } else if (suggestion->kind != QS_GO_SUGGESTION_NONE) {
    g_autofree char *name = name_suggestion (suggestion);

    gtk_label_set_text (self->advice, winner == qs_go_session_find_person (self->session)
                                          ? _ ("Ready for more?")
                                          : _ ("For an easier game"));
    gtk_button_set_label (self->suggestion_button, name);
  }
}

static void
show_result (QsGoResultPanel *self)
{
  QsGoMatch *match = qs_go_session_get_match (self->session);

  qs_label_take_text (self->result, qs_go_words_for_match_phase (match));
  qs_label_take_text (self->details, qs_go_words_for_match_status (match));

  /* A review rates moves by territory. */
  gtk_widget_set_visible (self->review_button,
                          qs_go_match_get_terms (match).setup.capture_goal == 0);
  show_suggestion (self);
}

static void
qs_go_result_panel_dispose (GObject *object)
{
  g_clear_object (&QS_GO_RESULT_PANEL (object)->session);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_RESULT_PANEL);

  G_OBJECT_CLASS (qs_go_result_panel_parent_class)->dispose (object);
}

static void
qs_go_result_panel_class_init (QsGoResultPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = qs_go_result_panel_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/play/go-result-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoResultPanel, result);
  gtk_widget_class_bind_template_child (widget_class, QsGoResultPanel, details);
  gtk_widget_class_bind_template_child (widget_class, QsGoResultPanel, review_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoResultPanel, suggestion);
  gtk_widget_class_bind_template_child (widget_class, QsGoResultPanel, advice);
  gtk_widget_class_bind_template_child (widget_class, QsGoResultPanel, suggestion_button);
}

static void
qs_go_result_panel_init (QsGoResultPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
qs_go_result_panel_new (QsGoSession *session)
{
  g_return_val_if_fail (QS_IS_GO_SESSION (session), NULL);

  QsGoResultPanel *self = g_object_new (QS_TYPE_GO_RESULT_PANEL, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (qs_go_session_get_adviser (session), "notify::suggestion",
                           G_CALLBACK (show_result), self, G_CONNECT_SWAPPED);

  /* The result may have been edited, or undone and redone, since it was last in sight. */
  g_signal_connect (self, "show", G_CALLBACK (show_result), NULL);
  show_result (self);
  return GTK_WIDGET (self);
}
