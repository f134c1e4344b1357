/* Holds the modes Browse, Watch and Solve. The property "mode" names the one that is shown, and the
 * action "queens.mode" sets it. Focusing the page focuses that mode's main control. */
#pragma once

#include "qs-queens-picture.h"

#include <adwaita.h>

#define QS_TYPE_QUEENS_PAGE (qs_queens_page_get_type ())
G_DECLARE_FINAL_TYPE (QsQueensPage, qs_queens_page, QS, QUEENS_PAGE, AdwBin)

GtkWidget *qs_queens_page_new (GSettings *settings);

/* If there is no board to show, it says so and returns NULL. */
QsQueensPicture *qs_queens_page_take_picture (QsQueensPage *self);

void qs_queens_page_say (QsQueensPage *self, const char *text);
