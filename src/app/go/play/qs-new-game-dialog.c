#include "qs-new-game-dialog.h"

#include "config.h"
#include "qs-clock-group.h"
#include "qs-go-handicap.h"
#include "qs-go-match-words.h"
#include "qs-go-units.h"
#include "qs-go-words.h"
#include "qs-opponent-group.h"
#include "qs-spin.h"

#include <glib/gi18n.h>

struct _QsNewGameDialog {
  AdwWindow parent_instance;

  double suggested_komi;

  GtkWidget *start_button;
  QsOpponentGroup *opponent;
  GtkExpander *more;
  GtkEditable *name;
  AdwComboRow *goal_row;
  GtkStringList *goal_titles;
  GtkWidget *teaching_row;
  GtkSpinButton *teaching;
  QsClockGroup *clock;
  AdwComboRow *size_row;
  GtkWidget *width_row;
  GtkWidget *height_row;
  GtkSpinButton *width;
  GtkSpinButton *height;
  AdwComboRow *rules_row;
  GtkStringList *rule_titles;
  AdwActionRow *handicap_row;
  GtkSpinButton *handicap;
  GtkSwitch *free_handicap;
  AdwPreferencesRow *komi_row;
  GtkSpinButton *komi;
};

G_DEFINE_FINAL_TYPE (QsNewGameDialog, qs_new_game_dialog, ADW_TYPE_WINDOW)

enum {
  CHOSEN,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* In the order of the size row, whose last entry is Other. */
static const int usual_sizes[] = { 9, 13, 19 };

/* In the order of the goal row. */
static const int capture_goals[] = { 0, 1, 3, 5 };

static QsGoSetup
get_setup (QsNewGameDialog *self)
{
  return (QsGoSetup){
    .width = gtk_spin_button_get_value_as_int (self->width),
    .height = gtk_spin_button_get_value_as_int (self->height),
    .handicap = gtk_spin_button_get_value_as_int (self->handicap),
    .free_handicap = gtk_switch_get_active (self->free_handicap),
    .komi = gtk_spin_button_get_value (self->komi),
    .rule_set = adw_combo_row_get_selected (self->rules_row),
    .capture_goal = capture_goals[MIN (adw_combo_row_get_selected (self->goal_row),
                                       G_N_ELEMENTS (capture_goals) - 1)],
  };
}

static void
update_komi_title (QsNewGameDialog *self)
{
  QsGoSetup setup = get_setup (self);
  g_autofree char *title = qs_go_units_add_stones (_ ("Komi"), setup.komi, setup.rule_set);

  adw_preferences_row_set_title (self->komi_row, title);
}

/* A komi of the user's own stays. */
static void
suggest_komi_cb (QsNewGameDialog *self)
{
  QsGoSetup setup = get_setup (self);
  double komi = qs_go_rules_suggest_komi (setup.rule_set, setup.handicap);

  if (setup.komi == self->suggested_komi)
    gtk_spin_button_set_value (self->komi, komi);
  self->suggested_komi = komi;
  qs_opponent_group_set_setup (self->opponent, &setup);
}

static void
fit_to_board_cb (QsNewGameDialog *self)
{
  QsGoSetup setup = get_setup (self);
  int most = qs_go_handicap_get_max (setup.width, setup.height, setup.free_handicap);
  g_autofree char *limit = g_strdup_printf (_ ("Up to %d on this board"), most);

  gtk_spin_button_set_range (self->handicap, 0, most);
  adw_action_row_set_subtitle (self->handicap_row, limit);
  qs_opponent_group_set_setup (self->opponent, &setup);
}

static void
goal_changed_cb (QsNewGameDialog *self)
{
  QsGoSetup setup = get_setup (self);
  g_autofree char *aim =
      setup.capture_goal > 0 ? qs_go_words_for_capture_goal (setup.capture_goal) : g_strdup ("");

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->goal_row), aim);
  gtk_widget_set_sensitive (self->teaching_row, setup.capture_goal == 0);
  qs_opponent_group_set_setup (self->opponent, &setup);
}

static void
size_changed_cb (QsNewGameDialog *self)
{
  guint choice = adw_combo_row_get_selected (self->size_row);
  gboolean other = choice >= G_N_ELEMENTS (usual_sizes);

  gtk_widget_set_visible (self->width_row, other);
  gtk_widget_set_visible (self->height_row, other);
  if (!other) {
    gtk_spin_button_set_value (self->width, usual_sizes[choice]);
    gtk_spin_button_set_value (self->height, usual_sizes[choice]);
  }
}

static void
rules_changed_cb (QsNewGameDialog *self)
{
  QsGoRuleSet rule_set = adw_combo_row_get_selected (self->rules_row);
  g_autofree char *summary = qs_go_words_for_rules (rule_set);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->rules_row), summary);
  gtk_switch_set_active (self->free_handicap, qs_go_rules_get (rule_set)->free_handicap);
  suggest_komi_cb (self);
  update_komi_title (self);
}

static void
start_cb (QsNewGameDialog *self)
{
  /* A number may have been typed and not yet entered. */
  gtk_spin_button_update (self->width);
  gtk_spin_button_update (self->height);
  gtk_spin_button_update (self->handicap);
  gtk_spin_button_update (self->komi);
  gtk_spin_button_update (self->teaching);

  if (!gtk_widget_get_sensitive (self->start_button))
    return;

  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit (self, signals[CHOSEN], 0);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
qs_new_game_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_NEW_GAME_DIALOG);

  G_OBJECT_CLASS (qs_new_game_dialog_parent_class)->dispose (object);
}

static void
qs_new_game_dialog_class_init (QsNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_new_game_dialog_dispose;

  signals[CHOSEN] = g_signal_new ("chosen", QS_TYPE_NEW_GAME_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (QS_TYPE_CLOCK_GROUP);
  g_type_ensure (QS_TYPE_OPPONENT_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/play/new-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QsNewGameDialog, start_button);
  gtk_widget_class_bind_template_child (widget_class, QsNewGameDialog, opponent);
  gtk_widget_class_bind_template_child (widget_class, QsNewGameDialog, more);
  gtk_widget_class_bind_template_child (widget_class, QsNewGameDialog, name);
  gtk_widget_class_bind_template_child (widget_class, QsNewGameDialog, goal_row);
  gtk_widget_class_bind_template_child (widget_class, QsNewGameDialog, goal_titles);
  gtk_widget_class_bind_template_child (widget_class, QsNewGameDialog, teaching_row);
  gtk_widget_class_bind_template_child (widget_class, QsNewGameDialog, teaching);
  gtk_widget_class_bind_template_child (widget_class, QsNewGameDialog, clock);
  gtk_widget_class_bind_template_child (widget_class, QsNewGameDialog, size_row);
  gtk_widget_class_bind_template_child (widget_class, QsNewGameDialog, width_row);
  gtk_widget_class_bind_template_child (widget_class, QsNewGameDialog, height_row);
  gtk_widget_class_bind_template_child (widget_class, QsNewGameDialog, width);
  gtk_widget_class_bind_template_child (widget_class, QsNewGameDialog, height);
  gtk_widget_class_bind_template_child (widget_class, QsNewGameDialog, rules_row);
  gtk_widget_class_bind_template_child (widget_class, QsNewGameDialog, rule_titles);
  gtk_widget_class_bind_template_child (widget_class, QsNewGameDialog, handicap_row);
  gtk_widget_class_bind_template_child (widget_class, QsNewGameDialog, handicap);
  gtk_widget_class_bind_template_child (widget_class, QsNewGameDialog, free_handicap);
  gtk_widget_class_bind_template_child (widget_class, QsNewGameDialog, komi_row);
  gtk_widget_class_bind_template_child (widget_class, QsNewGameDialog, komi);
  gtk_widget_class_bind_template_callback (widget_class, size_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, goal_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, rules_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, fit_to_board_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_komi_title);
  gtk_widget_class_bind_template_callback (widget_class, suggest_komi_cb);
  gtk_widget_class_bind_template_callback (widget_class, start_cb);
}

static char *
name_goal (int capture_goal)
{
  if (capture_goal == 0)
    return g_strdup (_ ("Ordinary Go"));
  /* Translators: the number is that of the stones to capture. */
  return g_strdup_printf (_ ("Capture Go to %d"), capture_goal);
}

static void
qs_new_game_dialog_init (QsNewGameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (gsize i = 0; i < G_N_ELEMENTS (capture_goals); i++)
    gtk_string_list_take (self->goal_titles, name_goal (capture_goals[i]));
  for (int rule_set = 0; rule_set < QS_GO_N_RULES; rule_set++)
    gtk_string_list_append (self->rule_titles, _ (qs_go_rules_get (rule_set)->title));
  gtk_spin_button_set_range (self->width, QS_GO_MIN_SIZE, QS_GO_MAX_SIZE);
  gtk_spin_button_set_range (self->height, QS_GO_MIN_SIZE, QS_GO_MAX_SIZE);
  qs_spin_make_lenient (self->width);
  qs_spin_make_lenient (self->height);
  qs_spin_make_lenient (self->handicap);
  qs_spin_make_lenient (self->komi);
  qs_spin_make_lenient (self->teaching);
  fit_to_board_cb (self);
}

/* Nobody should be surprised by a clock or a handicap that was folded away. */
static gboolean
is_unusual (const QsGoTerms *terms)
{
  return terms->setup.capture_goal > 0 || terms->setup.handicap > 0 ||
         terms->timing.kind != QS_GO_TIMING_NONE || terms->teaching > 0;
}

QsNewGameDialog *
qs_new_game_dialog_new (GSettings *settings, const QsGoTerms *terms)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  const QsGoSetup *setup = &terms->setup;
  QsNewGameDialog *self = g_object_new (QS_TYPE_NEW_GAME_DIALOG, NULL);
  guint choice = 0;

  while (choice < G_N_ELEMENTS (usual_sizes) &&
         (setup->width != usual_sizes[choice] || setup->height != usual_sizes[choice]))
    choice++;

  /* Each of these may suggest values for those after it. */
  adw_combo_row_set_selected (self->size_row, choice);
  gtk_spin_button_set_value (self->width, setup->width);
  gtk_spin_button_set_value (self->height, setup->height);
  adw_combo_row_set_selected (self->rules_row, setup->rule_set);
  gtk_switch_set_active (self->free_handicap, setup->free_handicap);
  gtk_spin_button_set_value (self->handicap, setup->handicap);
  gtk_spin_button_set_value (self->komi, setup->komi);

  for (guint i = 0; i < G_N_ELEMENTS (capture_goals); i++)
    if (capture_goals[i] <= setup->capture_goal)
      adw_combo_row_set_selected (self->goal_row, i);
  qs_opponent_group_fill (self->opponent, settings, terms);
  gtk_editable_set_text (self->name, terms->name != NULL ? terms->name : "");
  gtk_expander_set_expanded (self->more, is_unusual (terms));
  gtk_spin_button_set_value (self->teaching, terms->teaching);
  qs_clock_group_set_timing (self->clock, &terms->timing);
  gtk_window_set_focus (GTK_WINDOW (self), self->start_button);
  return self;
}

QsGoTerms
qs_new_game_dialog_get_terms (QsNewGameDialog *self)
{
  g_return_val_if_fail (QS_IS_NEW_GAME_DIALOG (self), (QsGoTerms){ 0 });

  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));

  return (QsGoTerms){
    .setup = get_setup (self),
    .timing = qs_clock_group_read_timing (self->clock),
    .players = qs_opponent_group_get_players (self->opponent),
    .name = g_intern_string (name),
    .teaching = gtk_spin_button_get_value_as_int (self->teaching),
    .nigiri = qs_opponent_group_get_nigiri (self->opponent),
  };
}
