#include "qs-players-group.h"

#include "config.h"
#include "qs-engine-settings.h"
#include "qs-go-lineup.h"
#include "qs-go-match-words.h"
#include "qs-widget.h"

struct _QsPlayersGroup {
  AdwPreferencesGroup parent_instance;

  GArray *choices; /* QsGoPlayer */
  QsGoSetup setup;
  gboolean ready;

  GtkStringList *names;
  AdwComboRow *black_row;
  AdwComboRow *white_row;
};

G_DEFINE_FINAL_TYPE (QsPlayersGroup, qs_players_group, ADW_TYPE_PREFERENCES_GROUP)

enum {
  PROP_READY = 1
};

static QsGoPlayer
get_choice (QsPlayersGroup *self, AdwComboRow *row)
{
  guint index = adw_combo_row_get_selected (row);

  if (index >= self->choices->len)
    return qs_go_player_person ();
  return g_array_index (self->choices, QsGoPlayer, index);
}

static gboolean
update_row (QsPlayersGroup *self, AdwComboRow *row)
{
  g_autoptr (GError) error = NULL;
  gboolean can_play = qs_go_lineup_check_player (get_choice (self, row), &self->setup, &error);
  g_autofree char *strength = qs_go_words_for_strength (get_choice (self, row));

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), can_play ? strength : error->message);
  qs_widget_toggle_css_class (GTK_WIDGET (row), "unfit", !can_play);
  return can_play;
}

static void
update_cb (QsPlayersGroup *self)
{
  gboolean black_is_ready = update_row (self, self->black_row);
  gboolean white_is_ready = update_row (self, self->white_row);
  gboolean ready = black_is_ready && white_is_ready;

  if (self->ready == ready)
    return;
  self->ready = ready;
  g_object_notify (G_OBJECT (self), "ready");
}

static void
swap_cb (QsPlayersGroup *self)
{
  guint black = adw_combo_row_get_selected (self->black_row);

  adw_combo_row_set_selected (self->black_row, adw_combo_row_get_selected (self->white_row));
  adw_combo_row_set_selected (self->white_row, black);
}

static void
qs_players_group_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_READY)
    g_value_set_boolean (value, QS_PLAYERS_GROUP (object)->ready);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_players_group_finalize (GObject *object)
{
  g_array_unref (QS_PLAYERS_GROUP (object)->choices);

  G_OBJECT_CLASS (qs_players_group_parent_class)->finalize (object);
}

static void
qs_players_group_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_PLAYERS_GROUP);

  G_OBJECT_CLASS (qs_players_group_parent_class)->dispose (object);
}

static void
qs_players_group_class_init (QsPlayersGroupClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = qs_players_group_get_property;
  object_class->dispose = qs_players_group_dispose;
  object_class->finalize = qs_players_group_finalize;

  g_object_class_install_property (
      object_class, PROP_READY,
      g_param_spec_boolean ("ready", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/play/players-group.ui");
  gtk_widget_class_bind_template_child (widget_class, QsPlayersGroup, names);
  gtk_widget_class_bind_template_child (widget_class, QsPlayersGroup, black_row);
  gtk_widget_class_bind_template_child (widget_class, QsPlayersGroup, white_row);
  gtk_widget_class_bind_template_callback (widget_class, update_cb);
  gtk_widget_class_bind_template_callback (widget_class, swap_cb);
}

static void
qs_players_group_init (QsPlayersGroup *self)
{
  self->choices = g_array_new (FALSE, FALSE, sizeof (QsGoPlayer));
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
offer (QsPlayersGroup *self, QsGoPlayer player, QsGoPlayers chosen)
{
  guint index = self->choices->len;

  g_array_append_val (self->choices, player);
  gtk_string_list_take (self->names, qs_go_words_for_choice (player));
  if (qs_go_player_equal (player, chosen.black))
    adw_combo_row_set_selected (self->black_row, index);
  if (qs_go_player_equal (player, chosen.white))
    adw_combo_row_set_selected (self->white_row, index);
}

static gboolean
is_offered (QsPlayersGroup *self, QsGoPlayer player)
{
  for (guint i = 0; i < self->choices->len; i++)
    if (qs_go_player_equal (g_array_index (self->choices, QsGoPlayer, i), player))
      return TRUE;
  return FALSE;
}

/* There are too many years to list, so a professional is offered only if one is playing. */
static void
offer_imitators (QsPlayersGroup *self, GSettings *settings, QsGoPlayers players)
{
  gboolean offers_ranks = qs_engine_settings_has_human_network (settings);

  for (int rank = QS_BOT_WEAKEST_RANK; offers_ranks && rank >= QS_BOT_STRONGEST_RANK; rank--)
    offer (self, qs_go_player_imitator (qs_bot_profile_of_rank (rank)), players);

  QS_GO_FOREACH_PLAYER (color) {
    QsGoPlayer player = qs_go_players_get (players, color);

    if (player.kind == QS_GO_PLAYER_IMITATOR && !is_offered (self, player))
      offer (self, player, players);
  }
}

void
qs_players_group_fill (QsPlayersGroup *self, GSettings *settings, QsGoPlayers players)
{
  g_return_if_fail (QS_IS_PLAYERS_GROUP (self));
  g_return_if_fail (G_IS_SETTINGS (settings));

  g_auto (GStrv) engines = qs_engine_settings_list_engines (settings);

  offer (self, qs_go_player_person (), players);
  for (int level = 1; level <= QS_BOT_N_LEVELS; level++)
    offer (self, qs_go_player_built_in (level), players);
  offer_imitators (self, settings, players);
  for (char **name = engines; *name != NULL; name++)
    offer (self, qs_go_player_outside (*name), players);
  update_cb (self);
}

QsGoPlayers
qs_players_group_get_players (QsPlayersGroup *self)
{
  g_return_val_if_fail (QS_IS_PLAYERS_GROUP (self), (QsGoPlayers){ 0 });

  return (QsGoPlayers){ .black = get_choice (self, self->black_row),
                        .white = get_choice (self, self->white_row) };
}

void
qs_players_group_set_setup (QsPlayersGroup *self, const QsGoSetup *setup)
{
  g_return_if_fail (QS_IS_PLAYERS_GROUP (self));

  self->setup = *setup;
  update_cb (self);
}

void
qs_players_group_focus (QsPlayersGroup *self, QsGoColor color)
{
  g_return_if_fail (QS_IS_PLAYERS_GROUP (self));

  gtk_widget_grab_focus (GTK_WIDGET (color == QS_GO_BLACK ? self->black_row : self->white_row));
}
