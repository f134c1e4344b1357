#include "qs-watch-view.h"

#include "config.h"
#include "qs-action.h"
#include "qs-announcer.h"
#include "qs-board-pane.h"
#include "qs-button.h"
#include "qs-call-tree-view.h"
#include "qs-code-view.h"
#include "qs-quiz-panel.h"
#include "qs-spin.h"
#include "qs-stack-view.h"
#include "qs-stepper.h"
#include "qs-watch-exporter.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

#define LOW_SIDEBAR_HEIGHT 300
#define SHORT_CODE_HEIGHT 76
#define CODE_HEIGHT 240
#define TREE_HEIGHT 216
#define TREE_SHARE 0.3
#define PRESENTED_TEXT_SIZE 3

/* In steps a second, for each notch of the slider. */
static const guint speeds[] = { 1, 2, 4, 8, 15, 30, 60, 150, 500, 2000, 10000, 50000, 500000 };

/* The style sheet has a class for each. */
static const char *const text_sizes[] = { "text-100", "text-115", "text-130",
                                          "text-145", "text-170", "text-200" };

struct _QsWatchView {
  GtkBox parent_instance;

  QsWatchSubject subject;
  GSettings *settings;
  GSimpleActionGroup *actions;
  QsQuiz *quiz;
  QsWatchExporter *exporter;
  gboolean presenting;
  int text_size;
  int text_size_before_presenting;
  gboolean was_fullscreen;
  guint arrange_source;

  GtkWidget *pane;
  AdwBin *wide_choices;
  AdwBin *board_bin;
  GtkLabel *narration;
  QsQuizPanel *quiz_panel;
  QsStepper *stepper;
  GtkButton *play_button;
  AdwBin *wide_pace;
  GtkWidget *sidebar;
  GtkScrolledWindow *scroller;
  GtkWidget *c_button;
  GtkWidget *python_button;
  GtkWidget *cancel_button;
  GtkToggleButton *backward;
  GtkMenuButton *menu_button;
  GtkOrientable *program;
  GtkWidget *code_scroller;
  QsCodeView *code;
  GtkScrolledWindow *stack_scroller;
  QsStackView *stack;
  AdwBin *narrow_choices;
  AdwBin *narrow_pace;
  GtkWidget *tree_card;
  QsCallTreeView *tree;
  AdwBin *graph_bin;
  AdwBin *extras_bin;
  GtkWidget *pace;
  GtkRange *speed;
  GtkWidget *predict_button;
  GMenuModel *menu;
};

G_DEFINE_FINAL_TYPE (QsWatchView, qs_watch_view, GTK_TYPE_BOX)

static QsLanguage
get_language (QsWatchView *self)
{
  return g_settings_get_enum (self->settings, "watch-language");
}

/* Layout */

static void
move_to_bin (GtkWidget *widget, AdwBin *bin, AdwBin *other)
{
  if (adw_bin_get_child (bin) != widget) {
    adw_bin_set_child (other, NULL);
    adw_bin_set_child (bin, widget);
  }
  gtk_widget_set_visible (GTK_WIDGET (other), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (bin), TRUE);
}

/* A wide window has room around its board. A low one shows a few lines of the program first. */
static void
arrange (QsWatchView *self)
{
  double height =
      gtk_adjustment_get_page_size (gtk_scrolled_window_get_vadjustment (self->scroller));
  gboolean wide = FALSE;

  g_object_get (self->pane, "wide", &wide, NULL);
  move_to_bin (self->subject.choices, wide ? self->wide_choices : self->narrow_choices,
               wide ? self->narrow_choices : self->wide_choices);
  if (wide && !(self->presenting && qs_quiz_is_active (self->quiz)))
    move_to_bin (self->pace, self->wide_pace, self->narrow_pace);
  else
    move_to_bin (self->pace, self->narrow_pace, self->wide_pace);
  gtk_widget_set_visible (gtk_widget_get_parent (self->subject.choices), !self->presenting);
  gtk_widget_set_visible (GTK_WIDGET (self->extras_bin), !self->presenting);
  gtk_widget_set_visible (
      self->sidebar, self->presenting || g_settings_get_boolean (self->settings, "show-sidebar"));

  qs_widget_toggle_css_class (GTK_WIDGET (self), "roomy", wide);
  gtk_orientable_set_orientation (self->program,
                                  wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_size_request (GTK_WIDGET (self->stack_scroller), -1,
                               wide ? -1 : CODE_HEIGHT * 2 / 3);
  gtk_widget_set_size_request (self->tree_card, -1, MAX (TREE_HEIGHT, (int) (TREE_SHARE * height)));
  gtk_widget_set_size_request (self->code_scroller, -1,
                               height < LOW_SIDEBAR_HEIGHT ? SHORT_CODE_HEIGHT : CODE_HEIGHT);
}

static void
arrange_cb (gpointer user_data)
{
  QS_WATCH_VIEW (user_data)->arrange_source = 0;
  arrange (user_data);
}

/* Widgets must not be rearranged during an allocation. */
static void
sidebar_resized_cb (QsWatchView *self)
{
  if (self->arrange_source == 0)
    self->arrange_source = g_idle_add_once (arrange_cb, self);
}

static void
set_text_size (QsWatchView *self, int size)
{
  gtk_widget_remove_css_class (GTK_WIDGET (self), text_sizes[self->text_size]);
  self->text_size = CLAMP (size, 0, (int) G_N_ELEMENTS (text_sizes) - 1);
  gtk_widget_add_css_class (GTK_WIDGET (self), text_sizes[self->text_size]);
}

static void
set_presenting (QsWatchView *self, gboolean presenting)
{
  if (self->presenting == presenting)
    return;

  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  if (presenting) {
    self->was_fullscreen = gtk_window_is_fullscreen (window);
    self->text_size_before_presenting = self->text_size;
  }
  self->presenting = presenting;
  qs_action_set_state (G_ACTION_MAP (self->actions), "present", g_variant_new_boolean (presenting));
  qs_action_set_enabled (G_ACTION_MAP (self->actions), "stop-presenting", presenting);
  if (!self->was_fullscreen)
    g_object_set (window, "fullscreened", presenting, NULL);
  set_text_size (self, presenting ? MAX (PRESENTED_TEXT_SIZE, self->text_size)
                                  : self->text_size_before_presenting);
  arrange (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
fullscreen_changed_cb (QsWatchView *self, GParamSpec *pspec, GtkWindow *window)
{
  if (!gtk_window_is_fullscreen (window))
    set_presenting (self, FALSE);
}

/* From the playback */

/* A screen reader could not keep up with the playing, so it speaks only during a pause. */
static void
show_step (QsWatchView *self)
{
  QsPlayback *playback = self->subject.playback;
  gboolean playing = qs_playback_is_playing (playback);
  guint last = qs_playback_count_steps (playback);
  g_autofree char *caption =
      g_strdup_printf (_ ("Step %'u of %'u"), qs_playback_get_position (playback), last);
  g_autofree char *longest_caption = g_strdup_printf (_ ("Step %'u of %'u"), last, last);
  g_autofree char *words = qs_playback_narrate (playback);

  qs_stepper_show (self->stepper, qs_playback_get_position (playback), last, caption,
                   longest_caption);
  gtk_label_set_text (self->narration, words);
  if (!playing)
    qs_announce (GTK_WIDGET (self), words);
}

static void
show_playing (QsWatchView *self)
{
  gboolean playing = qs_playback_is_playing (self->subject.playback);

  qs_button_show_playing (self->play_button, playing,
                          playing ? _ ("Pause") : C_ ("animation", "Play"));
  show_step (self);
}

static void
update_export_actions (QsWatchView *self)
{
  GActionMap *actions = G_ACTION_MAP (self->actions);
  gboolean has_tree = qs_playback_get_tree (self->subject.playback) != NULL;
  gboolean busy = FALSE;

  g_object_get (self->exporter, "busy", &busy, NULL);
  qs_action_set_enabled (actions, "save-code", !busy);
  qs_action_set_enabled (actions, "export-steps", !busy);
  qs_action_set_enabled (actions, "export-tree", !busy && has_tree);
  gtk_widget_set_visible (self->cancel_button, busy);
}

/* Only a program that has been written in code makes decisions to predict. */
static void
loaded_cb (QsWatchView *self)
{
  g_autoptr (QsListing) code = qs_playback_dup_listing (self->subject.playback, QS_LANGUAGE_C);
  gboolean has_tree = qs_playback_get_tree (self->subject.playback) != NULL;

  gtk_widget_set_visible (self->c_button, code != NULL);
  gtk_widget_set_visible (self->python_button, code != NULL);
  gtk_widget_set_visible (self->predict_button, code != NULL);
  if (code == NULL)
    qs_quiz_set_active (self->quiz, FALSE);

  gtk_widget_set_visible (self->tree_card, has_tree);
  gtk_widget_set_visible (GTK_WIDGET (self->graph_bin), !has_tree);
  update_export_actions (self);
  show_step (self);
}

static void
language_changed_cb (QsWatchView *self)
{
  qs_code_view_set_language (self->code, get_language (self));
}

/* Controls */

static void
speed_changed_cb (QsWatchView *self)
{
  guint speed = speeds[(int) gtk_range_get_value (self->speed)];
  g_autofree char *words =
      g_strdup_printf (ngettext ("%'u step a second", "%'u steps a second", speed), speed);

  qs_playback_set_speed (self->subject.playback, speed);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->speed), words);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->speed), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  words, -1);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    qs_board_view_show_note (self->subject.board, words, -1, -1);
}

/* Next and Previous ask for a neighbouring index. */
static void
index_requested_cb (QsWatchView *self, guint index)
{
  int distance = (int) index - (int) qs_playback_get_position (self->subject.playback);

  if (distance == 1 && qs_quiz_is_active (self->quiz))
    qs_quiz_advance (self->quiz);
  else if (ABS (distance) == 1)
    qs_playback_step (self->subject.playback, QS_STRIDE_USUAL, distance);
  else
    qs_playback_set_position (self->subject.playback, index);
}

static void
line_missed_cb (QsWatchView *self)
{
  qs_board_view_show_note (self->subject.board, _ ("That line does not run again"), -1, -1);
}

static gboolean
arrow_key_cb (GtkWidget *widget, GVariant *rightward, gpointer user_data)
{
  int direction = g_variant_get_int32 (rightward);

  qs_playback_step (QS_WATCH_VIEW (widget)->subject.playback, QS_STRIDE_USUAL,
                    gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? -direction : direction);
  return TRUE;
}

static void
play_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWatchView *self = user_data;

  qs_playback_set_playing (self->subject.playback,
                           !qs_playback_is_playing (self->subject.playback));
}

static void
forward_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWatchView *self = user_data;

  qs_playback_step (self->subject.playback, g_variant_get_int32 (parameter), 1);
}

static void
backward_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWatchView *self = user_data;

  qs_playback_step (self->subject.playback, g_variant_get_int32 (parameter), -1);
}

static void
stride_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWatchView *self = user_data;

  qs_playback_step (self->subject.playback, g_variant_get_int32 (parameter),
                    gtk_toggle_button_get_active (self->backward) ? -1 : 1);
}

static void
present_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWatchView *self = user_data;

  set_presenting (self, !self->presenting);
}

static void
stop_presenting_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWatchView *self = user_data;

  set_presenting (self, FALSE);
}

static void
enlarge_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWatchView *self = user_data;

  set_text_size (self, self->text_size + g_variant_get_int32 (parameter));
}

static void
zoom_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWatchView *self = user_data;

  qs_call_tree_view_zoom (self->tree, g_variant_get_int32 (parameter));
}

static void
whole_tree_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWatchView *self = user_data;

  qs_call_tree_view_toggle_whole (self->tree);
}

static void
copy_code_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWatchView *self = user_data;
  g_autofree char *text = qs_listing_dup_text (qs_code_view_get_listing (self->code));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  qs_board_view_show_note (self->subject.board, _ ("Program copied"), -1, -1);
}

static void
save_code_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWatchView *self = user_data;

  qs_watch_exporter_save_code (self->exporter, qs_code_view_get_listing (self->code));
}

static void
export_tree_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWatchView *self = user_data;

  qs_watch_exporter_export_tree (self->exporter);
}

static void
export_steps_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWatchView *self = user_data;

  qs_watch_exporter_export_steps (self->exporter, get_language (self));
}

static void
cancel_export_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  QsWatchView *self = user_data;

  qs_watch_exporter_cancel (self->exporter);
}

/* GtkWidget */

static gboolean
qs_watch_view_grab_focus (GtkWidget *widget)
{
  QsWatchView *self = QS_WATCH_VIEW (widget);

  if (qs_quiz_is_active (self->quiz))
    return gtk_widget_grab_focus (GTK_WIDGET (self->quiz_panel));
  return qs_stepper_focus_slider (self->stepper);
}

static void
menu_made_cb (QsWatchView *self)
{
  /* GTK would leave the focus in the closed menu, where no key works. */
  g_signal_connect_object (gtk_menu_button_get_popover (self->menu_button), "closed",
                           G_CALLBACK (gtk_widget_grab_focus), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
qs_watch_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (qs_watch_view_parent_class)->map (widget);
  qs_announce (widget, gtk_label_get_text (QS_WATCH_VIEW (widget)->narration));

  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::fullscreened",
                            G_CALLBACK (fullscreen_changed_cb), widget);
}

static void
qs_watch_view_unmap (GtkWidget *widget)
{
  QsWatchView *self = QS_WATCH_VIEW (widget);

  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), fullscreen_changed_cb, self);
  qs_playback_set_playing (self->subject.playback, FALSE);

  GTK_WIDGET_CLASS (qs_watch_view_parent_class)->unmap (widget);

  set_presenting (self, FALSE);
}

static void
qs_watch_view_dispose (GObject *object)
{
  QsWatchView *self = QS_WATCH_VIEW (object);

  g_clear_handle_id (&self->arrange_source, g_source_remove);
  if (self->exporter != NULL) {
    g_object_run_dispose (G_OBJECT (self->exporter));
    g_signal_handlers_disconnect_by_data (self->subject.playback, self);
    g_signal_handlers_disconnect_by_data (self->settings, self);
    g_signal_handlers_disconnect_by_data (gtk_scrolled_window_get_vadjustment (self->scroller),
                                          self);
  }
  g_clear_object (&self->exporter);
  gtk_widget_dispose_template (GTK_WIDGET (self), QS_TYPE_WATCH_VIEW);
  g_clear_object (&self->quiz);
  g_clear_object (&self->actions);
  g_clear_object (&self->settings);
  g_clear_object (&self->subject.choices);
  g_clear_object (&self->subject.playback);

  G_OBJECT_CLASS (qs_watch_view_parent_class)->dispose (object);
}

static void
qs_watch_view_class_init (QsWatchViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_watch_view_dispose;
  widget_class->grab_focus = qs_watch_view_grab_focus;
  widget_class->map = qs_watch_view_map;
  widget_class->unmap = qs_watch_view_unmap;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_space, 0, "watch.play", NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, arrow_key_cb, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, arrow_key_cb, "i", 1);

  g_type_ensure (QS_TYPE_BOARD_PANE);
  g_type_ensure (QS_TYPE_CALL_TREE_VIEW);
  g_type_ensure (QS_TYPE_CODE_VIEW);
  g_type_ensure (QS_TYPE_QUIZ_PANEL);
  g_type_ensure (QS_TYPE_STACK_VIEW);
  g_type_ensure (QS_TYPE_STEPPER);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/watch/watch-view.ui");
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, pane);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, wide_choices);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, board_bin);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, narration);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, quiz_panel);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, stepper);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, play_button);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, wide_pace);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, sidebar);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, scroller);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, c_button);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, python_button);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, backward);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, menu_button);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, program);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, code_scroller);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, code);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, stack_scroller);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, stack);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, narrow_choices);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, narrow_pace);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, tree_card);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, tree);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, graph_bin);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, extras_bin);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, pace);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, speed);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, predict_button);
  gtk_widget_class_bind_template_child (widget_class, QsWatchView, menu);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
  gtk_widget_class_bind_template_callback (widget_class, index_requested_cb);
  gtk_widget_class_bind_template_callback (widget_class, line_missed_cb);
}

static void
qs_watch_view_init (QsWatchView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  qs_widget_defer_menu (self->menu_button, self->menu);
  g_signal_connect_swapped (self->menu_button, "notify::menu-model", G_CALLBACK (menu_made_cb),
                            self);
  g_signal_connect_swapped (gtk_scrolled_window_get_vadjustment (self->scroller),
                            "notify::page-size", G_CALLBACK (sidebar_resized_cb), self);
}

static void
add_actions (QsWatchView *self)
{
  static const GActionEntry entries[] = {
    { .name = "play", .activate = play_cb },
    { .name = "forward", .activate = forward_cb, .parameter_type = "i" },
    { .name = "backward", .activate = backward_cb, .parameter_type = "i" },
    { .name = "stride", .activate = stride_cb, .parameter_type = "i" },
    { .name = "present", .activate = present_cb, .state = "false" },
    { .name = "stop-presenting", .activate = stop_presenting_cb },
    { .name = "enlarge", .activate = enlarge_cb, .parameter_type = "i" },
    { .name = "zoom", .activate = zoom_cb, .parameter_type = "i" },
    { .name = "whole-tree", .activate = whole_tree_cb },
    { .name = "copy-code", .activate = copy_code_cb },
    { .name = "save-code", .activate = save_code_cb },
    { .name = "export-tree", .activate = export_tree_cb },
    { .name = "export-steps", .activate = export_steps_cb },
    { .name = "cancel-export", .activate = cancel_export_cb },
  };
  g_autoptr (GAction) language = g_settings_create_action (self->settings, "watch-language");
  g_autoptr (GPropertyAction) predict = g_property_action_new ("predict", self->quiz, "active");

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  g_action_map_add_action (G_ACTION_MAP (self->actions), language);
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (predict));
  qs_action_set_enabled (G_ACTION_MAP (self->actions), "stop-presenting", FALSE);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "watch", G_ACTION_GROUP (self->actions));
}

static void
set_up_speed (QsWatchView *self)
{
  guint notch = 0;

  while (speeds[notch] < qs_playback_get_speed (self->subject.playback))
    notch++;
  qs_spin_ignore_wheel (GTK_WIDGET (self->speed));
  gtk_range_set_range (self->speed, 0, G_N_ELEMENTS (speeds) - 1);
  g_signal_connect_swapped (self->speed, "value-changed", G_CALLBACK (speed_changed_cb), self);
  gtk_range_set_value (self->speed, notch);
}

static void
follow_playback (QsWatchView *self, QsPlayback *playback)
{
  qs_code_view_set_language (self->code, get_language (self));
  qs_code_view_set_playback (self->code, playback);
  qs_stack_view_set_playback (self->stack, playback);
  qs_call_tree_view_set_playback (self->tree, playback);

  g_signal_connect_swapped (playback, "moved", G_CALLBACK (show_step), self);
  g_signal_connect_swapped (playback, "loaded", G_CALLBACK (loaded_cb), self);
  g_signal_connect_swapped (playback, "notify::playing", G_CALLBACK (show_playing), self);
  loaded_cb (self);
  show_playing (self);
}

GtkWidget *
qs_watch_view_new (const QsWatchSubject *subject, GSettings *settings)
{
  g_return_val_if_fail (subject != NULL, NULL);
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  QsWatchView *self = g_object_new (QS_TYPE_WATCH_VIEW, NULL);

  self->subject = *subject;
  g_object_ref (subject->playback);
  g_object_ref_sink (subject->choices);
  self->settings = g_object_ref (settings);
  self->quiz = qs_quiz_new (subject->playback);
  self->exporter = qs_watch_exporter_new (subject);

  adw_bin_set_child (self->board_bin, GTK_WIDGET (subject->board));
  adw_bin_set_child (self->graph_bin, subject->graph);
  adw_bin_set_child (self->extras_bin, subject->extras);
  arrange (self);
  add_actions (self);
  set_up_speed (self);
  follow_playback (self, subject->playback);
  qs_quiz_panel_set_quiz (self->quiz_panel, self->quiz);

  qs_board_view_set_settings (subject->board, settings);
  g_settings_bind (settings, "show-coordinates", subject->board, "show-coordinates",
                   G_SETTINGS_BIND_GET);
  g_signal_connect_swapped (settings, "changed::show-sidebar", G_CALLBACK (arrange), self);
  g_signal_connect_swapped (settings, "changed::watch-language", G_CALLBACK (language_changed_cb),
                            self);
  g_signal_connect_object (self->quiz, "notify::active", G_CALLBACK (arrange), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->quiz, "notify::active", G_CALLBACK (gtk_widget_grab_focus), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->exporter, "notify::busy", G_CALLBACK (update_export_actions), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
