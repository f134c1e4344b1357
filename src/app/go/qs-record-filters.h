/* The filters of a file chooser for Go records. Both return (transfer full) a list of
 * GtkFileFilter.
 */
#pragma once

#include <gtk/gtk.h>

GListModel *qs_record_filters_new_for_opening (void);
GListModel *qs_record_filters_new_for_saving (void);
