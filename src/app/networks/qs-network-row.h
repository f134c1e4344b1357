/* One network in Preferences: what it is good for, and the buttons that fetch and remove it. It
 * shares its item. */
#pragma once

#include "qs-network-item.h"

#include <gtk/gtk.h>

#define QS_TYPE_NETWORK_ROW (qs_network_row_get_type ())
G_DECLARE_FINAL_TYPE (QsNetworkRow, qs_network_row, QS, NETWORK_ROW, GtkListBoxRow)

GtkWidget *qs_network_row_new (QsNetworkItem *item);
