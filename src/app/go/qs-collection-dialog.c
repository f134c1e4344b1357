#include "qs-collection-dialog.h"

#include "config.h"
#include "qs-compat.h"
#include "qs-go-document-item.h"
#include "qs-go-info.h"
#include "qs-go-value.h"
#include "qs-list-label.h"
#include "qs-widget.h"

#include <glib/gi18n.h>

struct _QsCollectionDialog {
  AdwWindow parent_instance;

  QsGoDocument *document;
  GStrv words;

  AdwWindowTitle *heading;
  GtkSearchEntry *entry;
  GtkStack *stack;
  GtkWidget *list;
  GtkSingleSelection *selection;
  GtkFilterListModel *matches;
};

G_DEFINE_FINAL_TYPE (QsCollectionDialog, qs_collection_dialog, ADW_TYPE_WINDOW)

/* Rows */

static void
setup_row_cb (QsCollectionDialog *self, GtkListItem *item)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, NULL);
  GtkWidget *title = qs_list_label_new (0, NULL);

  gtk_widget_set_hexpand (title, TRUE);
  gtk_grid_attach (grid, qs_list_label_new (1, "number"), 0, 0, 1, 1);
  gtk_grid_attach (grid, title, 1, 0, 1, 1);
  gtk_grid_attach (grid, qs_list_label_new (0, "subtitle"), 1, 1, 1, 1);
  gtk_list_item_set_child (item, GTK_WIDGET (grid));
}

static void
set_text (GtkGrid *grid, int column, int row, const char *text)
{
  qs_list_label_set_text (QS_LIST_LABEL (gtk_grid_get_child_at (grid, column, row)), text);
}

static char *
dup_details (QsGoDocumentItem *game)
{
  g_autofree char *details = qs_go_info_dup_details (qs_go_document_item_get_root (game));
  const char *file_name = qs_go_document_item_get_file_name (game);
  gboolean has_both = details[0] != '\0' && file_name[0] != '\0';

  return g_strconcat (details, has_both ? " · " : "", file_name, NULL);
}

static void
bind_row_cb (QsCollectionDialog *self, GtkListItem *item)
{
  QsGoDocumentItem *game = gtk_list_item_get_item (item);
  GtkGrid *grid = GTK_GRID (gtk_list_item_get_child (item));
  g_autofree char *number = g_strdup_printf ("%u", qs_go_document_item_get_index (game) + 1);
  g_autofree char *title = qs_go_info_dup_title (qs_go_document_item_get_root (game));
  g_autofree char *details = dup_details (game);
  g_autofree char *name = g_strjoin (" ", number, title, details, NULL);

  set_text (grid, 0, 0, number);
  set_text (grid, 1, 0, title[0] != '\0' ? title : _ ("Untitled Game"));
  set_text (grid, 1, 1, details);
  qs_compat_name_list_item (item, g_strchomp (name));
}

/* Searching */

static gboolean
matches_cb (gpointer item, gpointer user_data)
{
  QsGoDocumentItem *game = item;
  const char *const *words = (const char *const *) QS_COLLECTION_DIALOG (user_data)->words;
  char number[16];

  g_snprintf (number, sizeof number, "%u", qs_go_document_item_get_index (game) + 1);
  return (words[1] == NULL && g_str_equal (words[0], number)) ||
         qs_go_info_matches (qs_go_document_item_get_root (game),
                             qs_go_document_item_get_file_name (game), words);
}

static void
matches_changed_cb (QsCollectionDialog *self)
{
  guint count = g_list_model_get_n_items (G_LIST_MODEL (self->matches));
  gboolean searching = gtk_filter_list_model_get_pending (self->matches) > 0;
  g_autofree char *words = g_strdup_printf (ngettext ("%u game", "%u games", count), count);

  adw_window_title_set_subtitle (self->heading, searching ? _ ("Searching…") : words);
  gtk_stack_set_visible_child_name (self->stack, count > 0 || searching ? "list" : "empty");
}

static void
search_changed_cb (QsCollectionDialog *self)
{
  g_autofree char *text =
      g_strstrip (qs_go_fold_text (gtk_editable_get_text (GTK_EDITABLE (self->entry))));
  g_autoptr (GtkCustomFilter) filter =
      text[0] != '\0' ? gtk_custom_filter_new (matches_cb, self, NULL) : NULL;

  g_strfreev (self->words);
  self->words = g_strsplit (text, " ", -1);
  gtk_filter_list_model_set_filter (self->matches, GTK_FILTER (filter));
}

/* Choosing */

static void
choose_cb (QsCollectionDialog *self, guint position)
{
  g_autoptr (QsGoDocumentItem) game =
      g_list_model_get_item (G_LIST_MODEL (self->matches), position);
  g_autoptr (GError) error = NULL;

  if (game == NULL)
    return;
  if (qs_go_document_choose_game (self->document, qs_go_document_item_get_index (game), &error))
    gtk_window_close (GTK_WINDOW (self));
  else
    adw_window_title_set_subtitle (self->heading, error->message);
}

static void
choose_selected_cb (QsCollectionDialog *self)
{
  choose_cb (self, gtk_single_selection_get_selected (self->selection));
}

static void
show_current_cb (QsCollectionDialog *self)
{
  guint index = qs_go_document_get_index (self->document);

  gtk_single_selection_set_selected (self->selection, index);
  qs_widget_scroll_to_item (self->list, index);
}

static void
qs_collection_dialog_dispose (GObject *object)
{
  QsCollectionDialog *self = QS_COLLECTION_DIALOG (object);

  /* A search may still be running. */
  if (self->document != NULL) {
    g_signal_handlers_disconnect_by_data (self->matches, self);
    gtk_filter_list_model_set_model (self->matches, NULL);
  }
  g_clear_object (&self->document);
  g_clear_pointer (&self->words, g_strfreev);
  gtk_widget_dispose_template (GTK_WIDGET (object), QS_TYPE_COLLECTION_DIALOG);

  G_OBJECT_CLASS (qs_collection_dialog_parent_class)->dispose (object);
}

static void
qs_collection_dialog_class_init (QsCollectionDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qs_collection_dialog_dispose;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/go/collection-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QsCollectionDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, QsCollectionDialog, entry);
  gtk_widget_class_bind_template_child (widget_class, QsCollectionDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, QsCollectionDialog, list);
  gtk_widget_class_bind_template_child (widget_class, QsCollectionDialog, selection);
  gtk_widget_class_bind_template_child (widget_class, QsCollectionDialog, matches);
  gtk_widget_class_bind_template_callback (widget_class, setup_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, matches_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_current_cb);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
}

static void
qs_collection_dialog_init (QsCollectionDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_search_entry_set_key_capture_widget (self->entry, GTK_WIDGET (self));
}

GtkWidget *
qs_collection_dialog_new (QsGoDocument *document)
{
  g_return_val_if_fail (QS_IS_GO_DOCUMENT (document), NULL);

  QsCollectionDialog *self = g_object_new (QS_TYPE_COLLECTION_DIALOG, NULL);

  self->document = g_object_ref (document);
  gtk_filter_list_model_set_model (self->matches, G_LIST_MODEL (document));
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  return GTK_WIDGET (self);
}
