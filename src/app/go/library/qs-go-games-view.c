#include "qs-go-games-view.h"

#include "config.h"
#include "qs-announcer.h"
#include "qs-go-game-finder.h"
#include "qs-go-place-view.h"
#include "qs-go-selection.h"
#include "qs-go-thumbnail.h"
#include "qs-label.h"
#include "qs-prompt.h"
#include "qs-sentence.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

struct _QsGoGamesView {
  GtkBox parent_instance;

  QsGoLibrary *library;
  QsGoGameFinder *finder;
  GtkSelectionModel *selection; /* The list's. */
  gboolean has_new_question;    /* So the next answer is shown from its top. */
  guint position_to_select;     /* In the next answer; or G_MAXUINT. */
  GArray *removed;              /* The IDs that Undo restores. */
  GArray *tagged;               /* The IDs that tags are being asked for. */
  AdwToast *toast;

  GtkWidget *filters;
  GtkWidget *entry;
  GtkWidget *scope;
  GtkWidget *order;
  AdwToastOverlay *toasts;
  GtkStack *stack;
  QsGoPlaceView *list;
  GtkWidget *preview;
  QsGoThumbnail *picture;
  GtkLabel *title;
  GtkLabel *details;
  GtkLabel *origin;
  GtkLabel *count;
  GtkWidget *remove_button;
  GtkWidget *restore_button;
  GtkWidget *review_button;
  GtkWidget *names_button;
  GtkLabel *failure;
};

G_DEFINE_FINAL_TYPE (QsGoGamesView, qs_go_games_view, GTK_TYPE_BOX)

enum {
  PROP_NARROW = 1
};

static guint
count_games (QsGoGamesView *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->selection));
}

static QsGoPlace
get_place (QsGoGamesView *self, guint position)
{
  return qs_go_place_list_get (qs_go_game_finder_get_games (self->finder), position);
}

/* Returns: (transfer full): their IDs */
static GArray *
list_selected (QsGoGamesView *self)
{
  g_autoptr (GtkBitset) positions = gtk_selection_model_get_selection (self->selection);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  GtkBitsetIter iter;
  guint position = 0;

  for (gboolean has_more = gtk_bitset_iter_init_first (&iter, positions, &position); has_more;
       has_more = gtk_bitset_iter_next (&iter, &position)) {
    QsGoPlace place = get_place (self, position);

    g_array_append_val (ids, place.game);
  }
  return ids;
}

/* Returns G_MAXUINT if there is none. */
static guint
find_first_selected (QsGoGamesView *self)
{
  g_autoptr (GtkBitset) positions = gtk_selection_model_get_selection (self->selection);

  return gtk_bitset_get_minimum (positions);
}

/* Showing */

static void
show_preview (QsGoGamesView *self)
{
  guint position = find_first_selected (self);
  QsGoPlace place = position < count_games (self) ? get_place (self, position) : (QsGoPlace){ 0 };
  g_autoptr (QsLibraryGame) game =
      place.game != 0 ? qs_go_library_load_game (self->library, place.game) : NULL;

  qs_go_thumbnail_show (self->picture, game, place);
  qs_label_take_text (self->title, game != NULL ? qs_library_game_dup_title (game) : g_strdup (""));
  qs_label_take_text (self->details,
                      game != NULL ? qs_library_game_dup_details (game) : g_strdup (""));
  if (game != NULL && game->origin[0] == '\0')
    gtk_label_set_text (self->origin, _ ("Played here"));
  else
    gtk_label_set_text (self->origin, game != NULL ? game->origin : "");
}

static void
show_selection (QsGoGamesView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (GtkBitset) positions = gtk_selection_model_get_selection (self->selection);
  guint n_selected = gtk_bitset_get_size (positions);
  guint n_games = count_games (self);
  gboolean are_removed = qs_go_game_finder_get_scope (self->finder) == QS_LIBRARY_REMOVED_GAMES;

  qs_label_take_text (
      self->count,
      n_selected > 1
          ? g_strdup_printf (ngettext ("%u selected", "%u selected", n_selected), n_selected)
          : g_strdup_printf (ngettext ("%u game", "%u games", n_games), n_games));
  gtk_widget_action_set_enabled (widget, "games.open", n_selected == 1);
  gtk_widget_action_set_enabled (widget, "games.tag", n_selected > 0);
  gtk_widget_action_set_enabled (widget, "games.review", n_selected > 0 && !are_removed);
  gtk_widget_action_set_enabled (widget, "games.remove", n_selected > 0 && !are_removed);
  gtk_widget_action_set_enabled (widget, "games.restore", n_selected > 0 && are_removed);
  gtk_widget_set_visible (self->remove_button, !are_removed);
  gtk_widget_set_visible (self->review_button, !are_removed);
  gtk_widget_set_visible (self->restore_button, are_removed);
  show_preview (self);
}

static const char *
choose_page (QsGoGamesView *self)
{
  if (qs_go_game_finder_get_failure (self->finder) != NULL)
    return "failure";
  if (count_games (self) > 0)
    return "games";
  return qs_go_game_finder_lists_all (self->finder) ? "empty" : "none";
}

static void
answered_cb (QsGoGamesView *self)
{
  const char *failure = qs_go_game_finder_get_failure (self->finder);
  QsLibraryScope scope = qs_go_game_finder_get_scope (self->finder);

  qs_label_take_text (self->failure, qs_sentence_end (failure != NULL ? failure : ""));
  gtk_widget_set_visible (self->names_button,
                          scope != QS_LIBRARY_ALL_GAMES && scope != QS_LIBRARY_REMOVED_GAMES);
  gtk_stack_set_visible_child_name (self->stack, choose_page (self));

  if (self->has_new_question && count_games (self) > 0) {
    gtk_selection_model_select_item (self->selection, 0, TRUE);
    qs_go_place_view_scroll_to_top (self->list);
  } else if (self->position_to_select != G_MAXUINT && count_games (self) > 0) {
    gtk_selection_model_select_item (self->selection,
                                     MIN (self->position_to_select, count_games (self) - 1), TRUE);
  }
  self->position_to_select = G_MAXUINT;
  show_selection (self);
  if (self->has_new_question)
    qs_announce (GTK_WIDGET (self), failure != NULL ? failure : gtk_label_get_text (self->count));
  self->has_new_question = count_games (self) == 0;
}

static void
question_changed_cb (QsGoGamesView *self)
{
  self->has_new_question = TRUE;
}

static void
refresh (QsGoGamesView *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    qs_go_game_finder_refresh (self->finder);
}

static void
focus_list_cb (QsGoGamesView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->list));
}

/* Actions */

static void
show_toast (QsGoGamesView *self, const char *words, const char *action)
{
  g_autofree char *markup = g_markup_escape_text (words, -1);

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_set_weak_pointer (&self->toast, adw_toast_new (markup));
  if (action != NULL)
    g_object_set (self->toast, "button-label", _ ("Undo"), "action-name", action, NULL);
  adw_toast_overlay_add_toast (self->toasts, self->toast);
  qs_announce (GTK_WIDGET (self), words);
}

static void
changed_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (QsGoGamesView) self = user_data;
  g_autoptr (GError) error = NULL;

  if (!qs_go_library_run_finish (result, &error) && self->finder != NULL)
    show_toast (self, error->message, NULL);
}

static void
open_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsGoGamesView *self = QS_GO_GAMES_VIEW (widget);

  qs_go_place_view_open (self->list, find_first_selected (self));
}

static void
review_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsGoGamesView *self = QS_GO_GAMES_VIEW (widget);
  g_autoptr (GArray) ids = list_selected (self);

  qs_go_batch_reviewer_add (qs_go_library_get_reviewer (self->library), ids);
}

static void
tags_given_cb (const char *tags, gpointer user_data)
{
  QsGoGamesView *self = user_data;

  qs_go_selection_tag_async (self->library, self->tagged, tags, changed_cb, g_object_ref (self));
}

static void
tag_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsGoGamesView *self = QS_GO_GAMES_VIEW (widget);
  g_autoptr (GArray) ids = list_selected (self);
  g_autoptr (QsLibraryGame) game =
      ids->len == 1 ? qs_go_library_load_game (self->library, g_array_index (ids, gint64, 0))
                    : NULL;

  g_clear_pointer (&self->tagged, g_array_unref);
  self->tagged = g_steal_pointer (&ids);
  qs_prompt_for_text (widget, _ ("Tags, with Commas Between"), game != NULL ? game->tags : "",
                      tags_given_cb, self);
}

static void
remove_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsGoGamesView *self = QS_GO_GAMES_VIEW (widget);

  g_clear_pointer (&self->removed, g_array_unref);
  self->removed = list_selected (self);

  g_autofree char *words = g_strdup_printf (
      ngettext ("%u game removed", "%u games removed", self->removed->len), self->removed->len);

  self->position_to_select = find_first_selected (self);
  gtk_selection_model_unselect_all (self->selection);
  gtk_widget_action_set_enabled (widget, "games.undo", TRUE);
  show_toast (self, words, "games.undo");
  qs_go_selection_remove_async (self->library, self->removed, changed_cb, g_object_ref (self));
}

static void
restore_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsGoGamesView *self = QS_GO_GAMES_VIEW (widget);
  g_autoptr (GArray) ids = list_selected (self);

  self->position_to_select = find_first_selected (self);
  qs_go_selection_restore_async (self->library, ids, changed_cb, g_object_ref (self));
}

static void
undo_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  QsGoGamesView *self = QS_GO_GAMES_VIEW (widget);
  g_autoptr (GArray) ids = g_steal_pointer (&self->removed);

  /* With the last row gone, the focus may be on the toast. */
  if (count_games (self) == 0)
    gtk_widget_grab_focus (self->entry);
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  gtk_widget_action_set_enabled (widget, "games.undo", FALSE);
  qs_announce (widget, _ ("Taken back"));
  qs_go_selection_restore_async (self->library, ids, changed_cb, g_object_ref (self));
}

/* GObject */

static gboolean
qs_go_games_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (QS_GO_GAMES_VIEW (widget)->entry);
}

/* Another program may have added games while it was out of sight. */
static void
qs_go_games_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (qs_go_games_view_parent_class)->map (widget);

  refresh (QS_GO_GAMES_VIEW (widget));
}

static void
qs_go_games_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QsGoGamesView *self = QS_GO_GAMES_VIEW (object);

  if (id != PROP_NARROW) {
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    return;
  }

  gboolean narrow = g_value_get_boolean (value);
  gtk_widget_set_visible (self->preview, !narrow);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->filters),
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

static void
qs_go_games_view_dispose (GObject *object)
{
  QsGoGamesView *self = QS_GO_GAMES_VIEW (object);

  g_clear_weak_pointer (&self->toast);
  g_clear_pointer (&self->removed, g_array_unref);
  g_clear_pointer (&self->tagged, g_array_unref);
  g_clear_object (&self->finder);
  g_clear_object (&self->library);
  gtk_widget_dispose_template (GTK_WIDGET (self), QS_TYPE_GO_GAMES_VIEW);

  G_OBJECT_CLASS (qs_go_games_view_parent_class)->dispose (object);
}

static void
qs_go_games_view_class_init (QsGoGamesViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = qs_go_games_view_set_property;
  object_class->dispose = qs_go_games_view_dispose;
  widget_class->grab_focus = qs_go_games_view_grab_focus;
  widget_class->map = qs_go_games_view_map;

  g_object_class_install_property (
      object_class, PROP_NARROW,
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_install_action (widget_class, "games.open", NULL, open_cb);
  gtk_widget_class_install_action (widget_class, "games.review", NULL, review_cb);
  gtk_widget_class_install_action (widget_class, "games.tag", NULL, tag_cb);
  gtk_widget_class_install_action (widget_class, "games.remove", NULL, remove_cb);
  gtk_widget_class_install_action (widget_class, "games.restore", NULL, restore_cb);
  gtk_widget_class_install_action (widget_class, "games.undo", NULL, undo_cb);

  g_type_ensure (QS_TYPE_GO_PLACE_VIEW);
  g_type_ensure (QS_TYPE_GO_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/library/go-games-view.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoGamesView, filters);
  gtk_widget_class_bind_template_child (widget_class, QsGoGamesView, entry);
  gtk_widget_class_bind_template_child (widget_class, QsGoGamesView, scope);
  gtk_widget_class_bind_template_child (widget_class, QsGoGamesView, order);
  gtk_widget_class_bind_template_child (widget_class, QsGoGamesView, toasts);
  gtk_widget_class_bind_template_child (widget_class, QsGoGamesView, stack);
  gtk_widget_class_bind_template_child (widget_class, QsGoGamesView, list);
  gtk_widget_class_bind_template_child (widget_class, QsGoGamesView, preview);
  gtk_widget_class_bind_template_child (widget_class, QsGoGamesView, picture);
  gtk_widget_class_bind_template_child (widget_class, QsGoGamesView, title);
  gtk_widget_class_bind_template_child (widget_class, QsGoGamesView, details);
  gtk_widget_class_bind_template_child (widget_class, QsGoGamesView, origin);
  gtk_widget_class_bind_template_child (widget_class, QsGoGamesView, count);
  gtk_widget_class_bind_template_child (widget_class, QsGoGamesView, remove_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoGamesView, restore_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoGamesView, review_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoGamesView, names_button);
  gtk_widget_class_bind_template_child (widget_class, QsGoGamesView, failure);
  gtk_widget_class_bind_template_callback (widget_class, focus_list_cb);
}

static void
qs_go_games_view_init (QsGoGamesView *self)
{
  self->has_new_question = TRUE;
  self->position_to_select = G_MAXUINT;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "games.undo", FALSE);
  qs_widget_set_accessible_name (gtk_widget_get_first_child (self->scope), _ ("Which Games"));
  qs_widget_set_accessible_name (gtk_widget_get_first_child (self->order), _ ("Order"));
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->entry), GTK_WIDGET (self->list));
}

GtkWidget *
qs_go_games_view_new (QsGoLibrary *library)
{
  g_return_val_if_fail (QS_IS_GO_LIBRARY (library), NULL);

  QsGoGamesView *self = g_object_new (QS_TYPE_GO_GAMES_VIEW, NULL);

  self->library = g_object_ref (library);
  self->finder = qs_go_game_finder_new (library);
  self->selection = qs_go_place_view_set_places (self->list, library,
                                                 qs_go_game_finder_get_games (self->finder), TRUE);
  g_object_bind_property (self->entry, "text", self->finder, "text", G_BINDING_DEFAULT);
  g_object_bind_property (self->scope, "selected", self->finder, "scope", G_BINDING_DEFAULT);
  g_object_bind_property (self->order, "selected", self->finder, "order", G_BINDING_DEFAULT);

  g_signal_connect_swapped (self->entry, "notify::text", G_CALLBACK (question_changed_cb), self);
  g_signal_connect_swapped (self->scope, "notify::selected", G_CALLBACK (question_changed_cb),
                            self);
  g_signal_connect_swapped (self->order, "notify::selected", G_CALLBACK (question_changed_cb),
                            self);
  g_signal_connect_swapped (self->finder, "answered", G_CALLBACK (answered_cb), self);
  g_signal_connect_object (self->selection, "selection-changed", G_CALLBACK (show_selection), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "games-changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  show_selection (self);
  return GTK_WIDGET (self);
}
