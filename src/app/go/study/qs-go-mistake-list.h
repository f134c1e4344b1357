/* Every mistake that a review has found. Choosing one goes to it. */
#pragma once

#include "qs-go-session.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_MISTAKE_LIST (qs_go_mistake_list_get_type ())
G_DECLARE_FINAL_TYPE (QsGoMistakeList, qs_go_mistake_list, QS, GO_MISTAKE_LIST, GtkBox)

/* It shares @session. The second is for when only the position has changed. */
void qs_go_mistake_list_show (QsGoMistakeList *self, QsGoSession *session);
void qs_go_mistake_list_show_place (QsGoMistakeList *self);
