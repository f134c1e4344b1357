/* The sidebar while a game is counted: the result, its arithmetic, and the ways out. */
#pragma once

#include "qs-go-count.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_COUNT_PANEL (qs_go_count_panel_get_type ())
G_DECLARE_FINAL_TYPE (QsGoCountPanel, qs_go_count_panel, QS, GO_COUNT_PANEL, GtkBox)

/* @count must be on. */
void qs_go_count_panel_show (QsGoCountPanel *self, QsGoCount *count, QsGoMatch *match);
