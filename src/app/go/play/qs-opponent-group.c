#include "qs-opponent-group.h"

#include "config.h"
#include "qs-engine-settings.h"
#include "qs-go-lineup.h"
#include "qs-go-match-words.h"
#include "qs-notifier.h"
#include "qs-players-group.h"
#include "qs-spin.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

#define USUAL_RANK 19
#define USUAL_YEAR 2000

/* The ranks go from the weakest on, and are followed by the professional. */
#define INDEX_OF_PROFESSIONAL QS_BOT_WEAKEST_RANK

/* In the order of their rows. The outside engines are followed by Other. */
enum {
  OPPONENT_COMPUTER,
  OPPONENT_IMITATOR,
  OPPONENT_PERSON,
  OPPONENT_FIRST_ENGINE,
};

enum {
  COLOR_BLACK,
  COLOR_WHITE,
  COLOR_NIGIRI,
};

struct _QsOpponentGroup {
  GtkBox parent_instance;

  GSettings *settings;
  gboolean has_human_network;
  QsGoSetup setup;
  gboolean filled;
  gboolean ready;

  AdwComboRow *opponent_row;
  GtkStringList *opponents;
  AdwComboRow *level_row;
  GtkStringList *levels;
  AdwComboRow *rank_row;
  GtkStringList *ranks;
  GtkWidget *year_row;
  GtkSpinButton *year;
  GtkWidget *download_row;
  AdwComboRow *color_row;
  QsPlayersGroup *players;
  GtkSwitch *nigiri_switch;
};

G_DEFINE_FINAL_TYPE (QsOpponentGroup, qs_opponent_group, GTK_TYPE_BOX)

enum {
  PROP_READY = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static guint
get_index_of_other (QsOpponentGroup *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->opponents)) - 1;
}

static gboolean
seats_both_sides (QsOpponentGroup *self)
{
  return adw_combo_row_get_selected (self->opponent_row) == get_index_of_other (self);
}

static QsBotProfile
get_profile (QsOpponentGroup *self)
{
  int index = (int) adw_combo_row_get_selected (self->rank_row);

  if (index == INDEX_OF_PROFESSIONAL)
    return qs_bot_profile_of_year (gtk_spin_button_get_value_as_int (self->year));
  return qs_bot_profile_of_rank (QS_BOT_WEAKEST_RANK - index);
}

static QsGoPlayer
get_opponent (QsOpponentGroup *self)
{
  guint index = adw_combo_row_get_selected (self->opponent_row);

  if (index == OPPONENT_COMPUTER)
    return qs_go_player_built_in ((int) adw_combo_row_get_selected (self->level_row) + 1);
  if (index == OPPONENT_IMITATOR)
    return qs_go_player_imitator (get_profile (self));
  if (index == OPPONENT_PERSON || seats_both_sides (self))
    return qs_go_player_person ();
  return qs_go_player_outside (gtk_string_list_get_string (self->opponents, index));
}

static const char *
explain_color (guint choice, int handicap)
{
  if (choice == COLOR_NIGIRI)
    return _ ("Draw for colours");
  return handicap < 2 ? _ ("Black plays first") : "";
}

/* Returns whether the network for it is there. */
static gboolean
show_imitator (QsOpponentGroup *self, QsGoPlayer opponent)
{
  gboolean is_chosen = opponent.kind == QS_GO_PLAYER_IMITATOR;

  gtk_widget_set_visible (GTK_WIDGET (self->rank_row), is_chosen);
  gtk_widget_set_visible (self->year_row, opponent.profile.kind == QS_BOT_PROFILE_PROFESSIONAL);
  gtk_widget_set_visible (self->download_row, is_chosen && !self->has_human_network);
  return !is_chosen || self->has_human_network;
}

static void
update_cb (QsOpponentGroup *self)
{
  if (!self->filled)
    return;

  g_autoptr (GError) error = NULL;
  QsGoPlayer opponent = get_opponent (self);
  g_autofree char *strength = qs_go_words_for_strength (opponent);
  gboolean ready = qs_go_lineup_check_player (opponent, &self->setup, &error);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->opponent_row), ready ? "" : error->message);
  qs_widget_toggle_css_class (GTK_WIDGET (self->opponent_row), "unfit", !ready);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->level_row), strength);
  adw_action_row_set_subtitle (
      ADW_ACTION_ROW (self->color_row),
      explain_color (adw_combo_row_get_selected (self->color_row), self->setup.handicap));
  gtk_widget_set_visible (GTK_WIDGET (self->level_row), opponent.kind == QS_GO_PLAYER_BUILT_IN);
  gtk_widget_set_visible (GTK_WIDGET (self->color_row), !qs_go_player_is_person (opponent));
  gtk_widget_set_visible (GTK_WIDGET (self->players), seats_both_sides (self));

  if (!show_imitator (self, opponent))
    ready = FALSE;
  if (seats_both_sides (self))
    g_object_get (self->players, "ready", &ready, NULL);
  if (self->ready == ready)
    return;
  self->ready = ready;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_READY]);
}

static void
networks_changed_cb (QsOpponentGroup *self)
{
  self->has_human_network = qs_engine_settings_has_human_network (self->settings);
  update_cb (self);
}

/* A dialog does not inherit the actions of its window. */
static void
download_cb (QsOpponentGroup *self)
{
  GtkWindow *dialog = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (dialog)),
                              "win.human-network", NULL);
}

static void
qs_opponent_group_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_READY)
    g_value_set_boolean (value, QS_OPPONENT_GROUP (object)->ready);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
qs_opponent_group_dispose (GObject *object)
{
  QS_OPPONENT_GROUP (object)->filled = FALSE;
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_OPPONENT_GROUP);
  g_clear_object (&QS_OPPONENT_GROUP (object)->settings);

  G_OBJECT_CLASS (qs_opponent_group_parent_class)->dispose (object);
}

static void
qs_opponent_group_class_init (QsOpponentGroupClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = qs_opponent_group_dispose;
  object_class->get_property = qs_opponent_group_get_property;

  properties[PROP_READY] = g_param_spec_boolean ("ready", NULL, NULL, FALSE, QS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (QS_TYPE_PLAYERS_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/play/opponent-group.ui");
  gtk_widget_class_bind_template_child (widget_class, QsOpponentGroup, opponent_row);
  gtk_widget_class_bind_template_child (widget_class, QsOpponentGroup, opponents);
  gtk_widget_class_bind_template_child (widget_class, QsOpponentGroup, level_row);
  gtk_widget_class_bind_template_child (widget_class, QsOpponentGroup, levels);
  gtk_widget_class_bind_template_child (widget_class, QsOpponentGroup, rank_row);
  gtk_widget_class_bind_template_child (widget_class, QsOpponentGroup, ranks);
  gtk_widget_class_bind_template_child (widget_class, QsOpponentGroup, year_row);
  gtk_widget_class_bind_template_child (widget_class, QsOpponentGroup, year);
  gtk_widget_class_bind_template_child (widget_class, QsOpponentGroup, download_row);
  gtk_widget_class_bind_template_child (widget_class, QsOpponentGroup, color_row);
  gtk_widget_class_bind_template_child (widget_class, QsOpponentGroup, players);
  gtk_widget_class_bind_template_child (widget_class, QsOpponentGroup, nigiri_switch);
  gtk_widget_class_bind_template_callback (widget_class, update_cb);
  gtk_widget_class_bind_template_callback (widget_class, download_cb);
}

static void
qs_opponent_group_init (QsOpponentGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static guint
find_opponent (QsOpponentGroup *self, QsGoPlayer opponent)
{
  if (opponent.kind == QS_GO_PLAYER_BUILT_IN)
    return OPPONENT_COMPUTER;
  if (opponent.kind == QS_GO_PLAYER_IMITATOR)
    return OPPONENT_IMITATOR;
  for (guint i = OPPONENT_FIRST_ENGINE; i < get_index_of_other (self); i++)
    if (g_strcmp0 (gtk_string_list_get_string (self->opponents, i), opponent.engine) == 0)
      return i;
  return OPPONENT_PERSON;
}

static void
offer_profiles (QsOpponentGroup *self)
{
  for (int rank = QS_BOT_WEAKEST_RANK; rank >= QS_BOT_STRONGEST_RANK; rank--)
    gtk_string_list_take (self->ranks, qs_bot_rank_dup_name (rank));
  gtk_string_list_append (self->ranks, _ ("Professional"));
  gtk_spin_button_set_range (self->year, QS_BOT_FIRST_YEAR, QS_BOT_LAST_YEAR);
  qs_spin_make_lenient (self->year);
}

static void
select_profile (QsOpponentGroup *self, QsBotProfile profile)
{
  gboolean is_professional = profile.kind == QS_BOT_PROFILE_PROFESSIONAL;
  int rank = profile.kind != QS_BOT_PROFILE_NONE ? profile.black_rank : USUAL_RANK;

  adw_combo_row_set_selected (self->rank_row,
                              is_professional ? INDEX_OF_PROFESSIONAL : QS_BOT_WEAKEST_RANK - rank);
  gtk_spin_button_set_value (self->year, is_professional ? profile.year : USUAL_YEAR);
}

static void
select_players (QsOpponentGroup *self, const QsGoTerms *terms)
{
  QsGoPlayers players = terms->players;
  gboolean plays_black = qs_go_player_is_person (players.black);
  QsGoPlayer opponent = plays_black ? players.white : players.black;
  gboolean has_person = plays_black || qs_go_player_is_person (players.white);
  guint color = plays_black ? COLOR_BLACK : COLOR_WHITE;

  adw_combo_row_set_selected (self->opponent_row, has_person ? find_opponent (self, opponent)
                                                             : get_index_of_other (self));
  adw_combo_row_set_selected (self->level_row, MAX (opponent.level, 1) - 1);
  select_profile (self, opponent.profile);
  adw_combo_row_set_selected (self->color_row, terms->nigiri ? COLOR_NIGIRI : color);
  gtk_switch_set_active (self->nigiri_switch, terms->nigiri && !has_person);
}

void
qs_opponent_group_fill (QsOpponentGroup *self, GSettings *settings, const QsGoTerms *terms)
{
  g_return_if_fail (QS_IS_OPPONENT_GROUP (self));
  g_return_if_fail (G_IS_SETTINGS (settings));

  g_auto (GStrv) engines = qs_engine_settings_list_engines (settings);

  gtk_string_list_append (self->opponents, _ ("Computer"));
  gtk_string_list_append (self->opponents, _ ("Computer with a Rank"));
  gtk_string_list_append (self->opponents, _ ("Person"));
  for (char **name = engines; *name != NULL; name++)
    gtk_string_list_append (self->opponents, *name);
  gtk_string_list_append (self->opponents, _ ("Other"));
  for (int level = 1; level <= QS_BOT_N_LEVELS; level++)
    gtk_string_list_take (self->levels, qs_go_words_for_choice (qs_go_player_built_in (level)));
  offer_profiles (self);

  qs_players_group_fill (self->players, settings, terms->players);
  select_players (self, terms);
  self->settings = g_object_ref (settings);
  self->filled = TRUE;
  qs_engine_settings_follow_networks (settings, G_CALLBACK (networks_changed_cb), self);
  networks_changed_cb (self);
}

QsGoPlayers
qs_opponent_group_get_players (QsOpponentGroup *self)
{
  g_return_val_if_fail (QS_IS_OPPONENT_GROUP (self), (QsGoPlayers){ 0 });

  if (seats_both_sides (self))
    return qs_players_group_get_players (self->players);
  if (adw_combo_row_get_selected (self->color_row) == COLOR_WHITE)
    return (QsGoPlayers){ .black = get_opponent (self), .white = qs_go_player_person () };
  return (QsGoPlayers){ .black = qs_go_player_person (), .white = get_opponent (self) };
}

gboolean
qs_opponent_group_get_nigiri (QsOpponentGroup *self)
{
  g_return_val_if_fail (QS_IS_OPPONENT_GROUP (self), FALSE);

  if (seats_both_sides (self))
    return gtk_switch_get_active (self->nigiri_switch);
  return adw_combo_row_get_selected (self->color_row) == COLOR_NIGIRI;
}

void
qs_opponent_group_set_setup (QsOpponentGroup *self, const QsGoSetup *setup)
{
  g_return_if_fail (QS_IS_OPPONENT_GROUP (self));

  self->setup = *setup;
  qs_players_group_set_setup (self->players, setup);
  update_cb (self);
}
