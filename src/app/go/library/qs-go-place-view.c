#include "qs-go-place-view.h"

#include "config.h"
#include "qs-compat.h"
#include "qs-go-thumbnail.h"
#include "qs-list-label.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

struct _QsGoPlaceView {
  AdwBin parent_instance;

  QsGoLibrary *library;
  QsGoPlaceList *places;
  GHashTable *bound; /* A set of GtkListItem. */

  GtkListView *list;
};

G_DEFINE_FINAL_TYPE (QsGoPlaceView, qs_go_place_view, ADW_TYPE_BIN)

/* Words */

static const char *
describe_review (QsLibraryReviewState state)
{
  switch (state) {
  case QS_LIBRARY_QUEUED:
    return _ ("waiting for review");
  case QS_LIBRARY_REVIEWED:
    return _ ("reviewed");
  case QS_LIBRARY_UNREVIEWABLE:
    return _ ("cannot be reviewed");
  default:
    return "";
  }
}

static void
append_fact (GString *facts, const char *fact)
{
  if (fact[0] != '\0')
    g_string_append_printf (facts, " · %s", fact);
}

static char *
describe_place (const QsLibraryGame *game, QsGoPlace place)
{
  GString *facts = g_string_new (NULL);

  if (place.depth == QS_GO_WHOLE_GAME) {
    g_string_printf (facts, "%d×%d · ", game->width, game->height);
    g_string_append_printf (facts, ngettext ("%d move", "%d moves", game->n_moves), game->n_moves);
    append_fact (facts, describe_review (game->review));
    append_fact (facts, game->tags);
  } else if (place.move_number > 0) {
    g_string_printf (facts, _ ("Move %u lost %.1f points"), place.move_number, place.loss);
  } else {
    g_string_printf (facts, _ ("Move %u"), qs_timeline_count_moves (game->timeline, place.depth));
    append_fact (facts, place.swaps_colors ? _ ("colours swapped") : "");
  }
  return g_string_free (facts, FALSE);
}

/* Rows */

static void
setup_row_cb (QsGoPlaceView *self, GtkListItem *item)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 9, NULL);
  GtkBox *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (texts, qs_list_label_new (0, NULL));
  gtk_box_append (texts, qs_list_label_new (0, "subtitle"));
  gtk_box_append (texts, qs_list_label_new (0, "subtitle"));
  gtk_box_append (row, g_object_new (QS_TYPE_GO_THUMBNAIL, NULL));
  gtk_box_append (row, GTK_WIDGET (texts));
  gtk_list_item_set_child (item, GTK_WIDGET (row));
}

static void
fill_row (QsGoPlaceView *self, GtkListItem *item)
{
  QsGoPlace place = qs_go_place_list_get (self->places, gtk_list_item_get_position (item));
  g_autoptr (QsLibraryGame) game = qs_go_library_load_game (self->library, place.game);
  GtkWidget *row = gtk_list_item_get_child (item);
  GtkWidget *label = gtk_widget_get_first_child (gtk_widget_get_last_child (row));
  char *lines[] = {
    game != NULL ? qs_library_game_dup_title (game) : g_strdup (_ ("Untitled Game")),
    game != NULL ? qs_library_game_dup_details (game) : g_strdup (""),
    game != NULL ? describe_place (game, place) : g_strdup (""),
    NULL,
  };
  g_autofree char *name = g_strjoinv (", ", lines);

  qs_compat_name_list_item (item, name);
  qs_go_thumbnail_show (QS_GO_THUMBNAIL (gtk_widget_get_first_child (row)), game, place);
  for (char **line = lines; *line != NULL; line++) {
    gtk_widget_set_visible (label, (*line)[0] != '\0');
    qs_list_label_set_text (QS_LIST_LABEL (label), *line);
    g_free (*line);
    label = gtk_widget_get_next_sibling (label);
  }
}

static void
bind_row_cb (QsGoPlaceView *self, GtkListItem *item)
{
  g_hash_table_add (self->bound, item);
  fill_row (self, item);
}

static void
unbind_row_cb (QsGoPlaceView *self, GtkListItem *item)
{
  g_hash_table_remove (self->bound, item);
}

static gboolean
has_row_among (QsGoPlaceView *self, guint first, guint count)
{
  GHashTableIter iter;
  gpointer item = NULL;

  g_hash_table_iter_init (&iter, self->bound);
  while (g_hash_table_iter_next (&iter, &item, NULL)) {
    guint position = gtk_list_item_get_position (item);

    if (position >= first && position < first + count)
      return TRUE;
  }
  return FALSE;
}

/* If the first of those that go has no row, GTK 4.8 may keep the rows of the last instead. */
static void
removing_cb (QsGoPlaceView *self, guint position, guint count)
{
  if (has_row_among (self, position, count) && !has_row_among (self, position, 1))
    qs_widget_scroll_to_item (GTK_WIDGET (self->list), position);
}

static void
refilled_cb (QsGoPlaceView *self)
{
  GHashTableIter iter;
  gpointer item = NULL;

  g_hash_table_iter_init (&iter, self->bound);
  while (g_hash_table_iter_next (&iter, &item, NULL)) {
    /* Newer GTK keeps a row bound for a while after its place has gone. */
    if (gtk_list_item_get_position (item) < g_list_model_get_n_items (G_LIST_MODEL (self->places)))
      fill_row (self, item);
  }
}

static void
activate_cb (QsGoPlaceView *self, guint position)
{
  qs_go_place_view_open (self, position);
}

/* GObject */

/* Keys such as Delete act on the selection, so the focus goes there if there is one. */
static gboolean
qs_go_place_view_grab_focus (GtkWidget *widget)
{
  GtkListView *list = QS_GO_PLACE_VIEW (widget)->list;
  g_autoptr (GtkBitset) selected =
      gtk_selection_model_get_selection (gtk_list_view_get_model (list));

  if (gtk_bitset_is_empty (selected))
    return gtk_widget_child_focus (GTK_WIDGET (list), GTK_DIR_TAB_FORWARD);

  /* A row that is far out of sight has no widget. */
  qs_widget_scroll_to_item (GTK_WIDGET (list), gtk_bitset_get_minimum (selected));
  return qs_widget_focus_selected (GTK_WIDGET (list));
}

/* Tab stops once, rather than on each of thousands of rows. */
static gboolean
qs_go_place_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && qs_go_place_view_grab_focus (widget);
}

static void
qs_go_place_view_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_GO_PLACE_VIEW);

  G_OBJECT_CLASS (qs_go_place_view_parent_class)->dispose (object);
}

static void
qs_go_place_view_finalize (GObject *object)
{
  QsGoPlaceView *self = QS_GO_PLACE_VIEW (object);

  g_hash_table_unref (self->bound);
  g_clear_object (&self->places);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (qs_go_place_view_parent_class)->finalize (object);
}

static void
qs_go_place_view_class_init (QsGoPlaceViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_go_place_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = qs_go_place_view_finalize;
  widget_class->grab_focus = qs_go_place_view_grab_focus;
  widget_class->focus = qs_go_place_view_focus;

  gtk_widget_class_set_css_name (widget_class, "places");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/library/go-place-view.ui");
  gtk_widget_class_bind_template_child (widget_class, QsGoPlaceView, list);
  gtk_widget_class_bind_template_callback (widget_class, setup_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
}

static void
qs_go_place_view_init (QsGoPlaceView *self)
{
  self->bound = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkSelectionModel *
qs_go_place_view_set_places (QsGoPlaceView *self, QsGoLibrary *library, QsGoPlaceList *places,
                             gboolean can_select)
{
  g_return_val_if_fail (QS_IS_GO_PLACE_VIEW (self) && self->places == NULL, NULL);

  g_autoptr (GtkSelectionModel) selection = g_object_new (
      can_select ? GTK_TYPE_MULTI_SELECTION : GTK_TYPE_NO_SELECTION, "model", places, NULL);

  self->library = g_object_ref (library);
  self->places = g_object_ref (places);
  g_signal_connect_object (places, "removing", G_CALLBACK (removing_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (places, "refilled", G_CALLBACK (refilled_cb), self, G_CONNECT_SWAPPED);
  gtk_list_view_set_single_click_activate (self->list, !can_select);
  gtk_list_view_set_model (self->list, selection);
  return gtk_list_view_get_model (self->list);
}

void
qs_go_place_view_open (QsGoPlaceView *self, guint position)
{
  g_return_if_fail (QS_IS_GO_PLACE_VIEW (self));

  QsGoPlace place = qs_go_place_list_get (self->places, position);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.open-place", "(xuy)", place.game, place.depth,
                              place.symmetry);
}

void
qs_go_place_view_scroll_to_top (QsGoPlaceView *self)
{
  g_return_if_fail (QS_IS_GO_PLACE_VIEW (self));

  if (g_list_model_get_n_items (G_LIST_MODEL (self->places)) > 0)
    qs_widget_scroll_to_item (GTK_WIDGET (self->list), 0);
}
