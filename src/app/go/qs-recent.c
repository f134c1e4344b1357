#include "qs-recent.h"

#include <glib/gi18n.h>

#define PROGRAM "queenstone"
#define MAX_ITEMS 10

void
qs_recent_add (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  GtkRecentData data = {
    .mime_type = (char *) "application/x-go-sgf",
    .app_name = (char *) PROGRAM,
    .app_exec = (char *) PROGRAM " %u",
  };

  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

static void
add_item (GMenu *menu, GtkRecentInfo *info)
{
  g_autoptr (GString) label = g_string_new (gtk_recent_info_get_display_name (info));

  g_string_replace (label, "_", "__", 0); /* Or it would mark a mnemonic. */

  g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "win.open-uri", "s", gtk_recent_info_get_uri (info));
  g_menu_append_item (menu, item);
}

void
qs_recent_fill_menu (GMenu *menu)
{
  GList *items = g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()),
                              compare_newest_first);
  int count = 0;

  g_menu_remove_all (menu);
  for (GList *item = items; item != NULL && count < MAX_ITEMS; item = item->next) {
    if (gtk_recent_info_has_application (item->data, PROGRAM) &&
        (!gtk_recent_info_is_local (item->data) || gtk_recent_info_exists (item->data))) {
      add_item (menu, item->data);
      count++;
    }
  }
  if (count == 0)
    g_menu_append (menu, _ ("No Recent Files"), "win.none");
  g_list_free_full (items, (GDestroyNotify) gtk_recent_info_unref);
}
