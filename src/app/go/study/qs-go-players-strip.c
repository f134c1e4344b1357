#include "qs-go-players-strip.h"

#include "config.h"
#include "qs-go-info.h"
#include "qs-go-words.h"
#include "qs-label.h"

#include <glib/gi18n.h>

struct _QsGoPlayersStrip {
  GtkBox parent_instance;

  GtkWidget *players;
  GtkLabel *black_name;
  GtkLabel *black_details;
  GtkLabel *white_name;
  GtkLabel *white_details;
  GtkWidget *variation;
  GtkLabel *variation_label;
};

G_DEFINE_FINAL_TYPE (QsGoPlayersStrip, qs_go_players_strip, GTK_TYPE_BOX)

static void
qs_go_players_strip_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_PLAYERS_STRIP);

  G_OBJECT_CLASS (qs_go_players_strip_parent_class)->dispose (object);
}

static void
qs_go_players_strip_class_init (QsGoPlayersStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_go_players_strip_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/study/go-players-strip.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoPlayersStrip, players);
  gtk_widget_class_bind_template_child (widget_class, QsGoPlayersStrip, black_name);
  gtk_widget_class_bind_template_child (widget_class, QsGoPlayersStrip, black_details);
  gtk_widget_class_bind_template_child (widget_class, QsGoPlayersStrip, white_name);
  gtk_widget_class_bind_template_child (widget_class, QsGoPlayersStrip, white_details);
  gtk_widget_class_bind_template_child (widget_class, QsGoPlayersStrip, variation);
  gtk_widget_class_bind_template_child (widget_class, QsGoPlayersStrip, variation_label);
}

static void
qs_go_players_strip_init (QsGoPlayersStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_name (GtkLabel *label, QsGoGame *game, QsGoColor color)
{
  g_autofree char *name = qs_go_info_dup_player (qs_go_game_get_root (game), color);

  if (name[0] != '\0')
    gtk_label_set_text (label, name);
  else
    gtk_label_set_text (label, color == QS_GO_BLACK ? _ ("Black") : _ ("White"));
}

void
qs_go_players_strip_show (QsGoPlayersStrip *self, QsGoGame *game)
{
  g_return_if_fail (QS_IS_GO_PLAYERS_STRIP (self));

  const QsGoCursor *cursor = qs_go_game_get_cursor (game);
  guint fork = qs_go_cursor_find_departure (cursor);
  gboolean is_in_variation = fork < qs_go_cursor_get_depth (cursor);

  gtk_widget_set_visible (self->players, !is_in_variation);
  gtk_widget_set_visible (self->variation, is_in_variation);
  if (is_in_variation) {
    qs_label_take_text (self->variation_label,
                        g_strdup_printf (_ ("Variation After Move %u"),
                                         qs_go_cursor_get_move_number (cursor, fork)));
    return;
  }

  show_name (self->black_name, game, QS_GO_BLACK);
  show_name (self->white_name, game, QS_GO_WHITE);
  qs_label_take_text (self->black_details, qs_go_words_for_player (game, QS_GO_BLACK));
  qs_label_take_text (self->white_details, qs_go_words_for_player (game, QS_GO_WHITE));
}
