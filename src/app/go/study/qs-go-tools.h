/* The palette of editing tools. Its buttons use the action "go.tool". */
#pragma once

#include "qs-go-editor.h"

#include <gtk/gtk.h>

/* Returns: (transfer floating). */
GtkWidget *qs_go_tools_new (void);

/* What to do next with the editor's tool, and a tool's name. Both are (transfer none). */
const char *qs_go_tools_get_hint (QsGoEditor *editor);
const char *qs_go_tools_get_title (QsGoTool tool);
