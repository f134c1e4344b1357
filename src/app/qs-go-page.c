#include "qs-go-page.h"

#include "config.h"
#include "qs-board-pane.h"
#include "qs-compat.h"
#include "qs-go-summary.h"
#include "qs-go-table.h"
#include "qs-go-view.h"
#include "qs-go-words.h"
#include "qs-new-game-dialog.h"
#include "qs-stepper.h"

#include <glib/gi18n.h>

struct _QsGoPage {
  AdwBin parent_instance;

  GSettings *settings;
  QsGoTable *table;
  QsGoGame *game; /* The table's current one. */
  GSignalGroup *game_signals;

  QsBoardView *view;
  QsStepper *stepper;
  GtkWidget *sidebar;
  QsGoSummary *summary;
};

G_DEFINE_FINAL_TYPE (QsGoPage, qs_go_page, ADW_TYPE_BIN)

static char *
describe_depth (guint depth, guint last_depth)
{
  return g_strdup_printf (_ ("Move %u of %u"), depth, last_depth);
}

/* The keys should go on playing after the focused button greys out, or after a visit to the menu.
 */
static void
reclaim_focus (QsGoPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (!gtk_widget_get_mapped (widget))
    return;

  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  if (focus == NULL || !gtk_widget_is_ancestor (focus, widget) || !gtk_widget_is_sensitive (focus))
    qs_go_page_focus (self);
}

static void
position_changed_cb (QsGoPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  guint depth = qs_go_game_get_depth (self->game);
  guint last_depth = qs_go_game_get_last_depth (self->game);
  g_autofree char *caption = describe_depth (depth, last_depth);
  g_autofree char *longest_caption = describe_depth (MAX (last_depth, 99), MAX (last_depth, 99));

  qs_stepper_show (self->stepper, depth, last_depth, caption, longest_caption);
  qs_go_summary_show (self->summary, self->game);

  gtk_widget_action_set_enabled (widget, "go.pass",
                                 qs_go_game_can_play (self->game, QS_GO_PASS, NULL));
  gtk_widget_action_set_enabled (widget, "go.resign", qs_go_game_can_resign (self->game));
  gtk_widget_action_set_enabled (widget, "go.undo", qs_go_table_can_undo (self->table));
  gtk_widget_action_set_enabled (widget, "go.redo", qs_go_table_can_redo (self->table));
  reclaim_focus (self);
}

static void
show_note (QsGoPage *self, char *text)
{
  qs_board_view_show_note (self->view, text, -1, -1);
  g_free (text);
}

static gboolean
starts_variation (const QsGoNode *node)
{
  return node->first_child == NULL && node->parent->first_child != node;
}

/* The board alone does not show a pass, or that the earlier line is still there. */
static void
move_played_cb (QsGoPage *self, const QsGoMove *move, const QsGoCapture *capture)
{
  if (qs_go_game_get_phase (self->game) == QS_GO_PHASE_BOTH_PASSED) {
    show_note (self, qs_go_words_for_phase (self->game));
  } else if (move->point == QS_GO_PASS) {
    show_note (self, qs_go_words_for_status (self->game));
  } else if (starts_variation (qs_go_game_get_node (self->game))) {
    show_note (self, g_strdup (_ ("New variation. Undo returns to the earlier line")));
  } else {
    g_autofree char *words = qs_go_words_for_status (self->game);
    qs_compat_announce (GTK_WIDGET (self), words);
  }
}

static void
show_game (QsGoPage *self)
{
  self->game = qs_go_table_get_game (self->table);
  qs_go_view_set_game (QS_GO_VIEW (self->view), self->game);
  g_signal_group_set_target (self->game_signals, self->game);
  position_changed_cb (self);
}

static void
game_changed_cb (QsGoPage *self)
{
  show_game (self);

  const QsGoSetup *setup = qs_go_game_get_setup (self->game);
  g_settings_set_int (self->settings, "go-width", setup->width);
  g_settings_set_int (self->settings, "go-height", setup->height);
  g_settings_set_enum (self->settings, "go-rules", (int) setup->rule_set);
}

static void
point_activated_cb (QsGoPage *self, int column, int row)
{
  g_autoptr (GError) error = NULL;

  if (!qs_go_game_play (self->game, qs_go_point (column, row), &error))
    qs_board_view_show_note (self->view, error->message, column, row);
}

static void
depth_requested_cb (QsGoPage *self, guint depth)
{
  qs_go_game_go_to_depth (self->game, depth);
}

static void
pass_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_go_game_play (QS_GO_PAGE (widget)->game, QS_GO_PASS, NULL);
}

static void
resign_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsGoPage *self = QS_GO_PAGE (widget);

  qs_go_game_resign (self->game);
  show_note (self, qs_go_words_for_phase (self->game));
}

static void
undo_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_go_table_undo (QS_GO_PAGE (widget)->table);
}

static void
redo_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  qs_go_table_redo (QS_GO_PAGE (widget)->table);
}

static void
setup_chosen_cb (QsGoPage *self, QsNewGameDialog *dialog)
{
  QsGoSetup setup = qs_new_game_dialog_get_setup (dialog);
  gboolean had_moves = qs_go_game_get_root (self->game)->first_child != NULL;

  qs_go_table_start_game (self->table, &setup);
  if (had_moves)
    show_note (self, g_strdup (_ ("Undo brings the previous game back")));
  qs_go_page_focus (self);
}

static void
qs_go_page_dispose (GObject *object)
{
  QsGoPage *self = QS_GO_PAGE (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->table);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (qs_go_page_parent_class)->dispose (object);
}

static void
qs_go_page_class_init (QsGoPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_go_page_dispose;

  gtk_widget_class_install_action (widget_class, "go.pass", NULL, pass_cb);
  gtk_widget_class_install_action (widget_class, "go.resign", NULL, resign_cb);
  gtk_widget_class_install_action (widget_class, "go.undo", NULL, undo_cb);
  gtk_widget_class_install_action (widget_class, "go.redo", NULL, redo_cb);

  g_type_ensure (QS_TYPE_BOARD_PANE);
  g_type_ensure (QS_TYPE_GO_SUMMARY);
  g_type_ensure (QS_TYPE_GO_VIEW);
  g_type_ensure (QS_TYPE_STEPPER);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/go-page.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, view);
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, stepper);
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, sidebar);
  gtk_widget_class_bind_template_child (widget_class, QsGoPage, summary);
  gtk_widget_class_bind_template_callback (widget_class, point_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, depth_requested_cb);
}

static void
qs_go_page_init (QsGoPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->game_signals = g_signal_group_new (QS_TYPE_GO_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed",
                                  G_CALLBACK (position_changed_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "move-played", G_CALLBACK (move_played_cb),
                                  self);
}

GtkWidget *
qs_go_page_new (GSettings *settings)
{
  QsGoPage *self = g_object_new (QS_TYPE_GO_PAGE, NULL);
  QsGoSetup setup = {
    .width = g_settings_get_int (settings, "go-width"),
    .height = g_settings_get_int (settings, "go-height"),
    .rule_set = g_settings_get_enum (settings, "go-rules"),
  };

  setup.komi = qs_go_rules_suggest_komi (setup.rule_set, 0);
  setup.free_handicap = qs_go_rules_get (setup.rule_set)->free_handicap;
  self->table = qs_go_table_new (&setup);
  g_signal_connect_object (self->table, "game-changed", G_CALLBACK (game_changed_cb), self,
                           G_CONNECT_SWAPPED);
  show_game (self);

  self->settings = g_object_ref (settings);
  g_settings_bind (settings, "show-liberties", self->view, "show-liberties", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "show-coordinates", self->view, "show-coordinates",
                   G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "show-sidebar", self->sidebar, "visible", G_SETTINGS_BIND_GET);
  return GTK_WIDGET (self);
}

void
qs_go_page_offer_new_game (QsGoPage *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  QsNewGameDialog *dialog = qs_new_game_dialog_new (window, qs_go_game_get_setup (self->game));

  g_signal_connect_object (dialog, "chosen", G_CALLBACK (setup_chosen_cb), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
qs_go_page_focus (QsGoPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}
