#include "qs-record-filters.h"

#include <glib/gi18n.h>

static GListModel *
new_filters (const char *const *suffixes)
{
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) records = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (records, _ ("Go Records"));
  for (const char *const *suffix = suffixes; *suffix != NULL; suffix++)
    gtk_file_filter_add_suffix (records, *suffix);
  g_list_store_append (filters, records);

  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  g_list_store_append (filters, all);
  return G_LIST_MODEL (filters);
}

GListModel *
qs_record_filters_new_for_opening (void)
{
  return new_filters ((const char *[]){ "sgf", "gib", "ngf", "mgt", "ugf", "ugi", "txt", "zip",
                                        "tar", "tgz", "gz", NULL });
}

GListModel *
qs_record_filters_new_for_saving (void)
{
  return new_filters ((const char *[]){ "sgf", NULL });
}
