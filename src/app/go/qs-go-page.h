/* Wires a document's current game to the board and the controls, in Play, Edit or Review mode. */
#pragma once

#include "qs-go-adviser.h"
#include "qs-go-document.h"
#include "qs-go-teacher.h"

#include <adwaita.h>

#define QS_TYPE_GO_PAGE (qs_go_page_get_type ())
G_DECLARE_FINAL_TYPE (QsGoPage, qs_go_page, QS, GO_PAGE, AdwBin)

QsGoPage *qs_go_page_new (GSettings *settings, QsGoDocument *document);

QsGoAdviser *qs_go_page_get_adviser (QsGoPage *self);
QsGoTeacher *qs_go_page_get_teacher (QsGoPage *self);

void qs_go_page_set_document (QsGoPage *self, QsGoDocument *document);
void qs_go_page_set_editing (QsGoPage *self, gboolean editing);

/* Call it before the document is saved or given up, so that it holds all that has been found. */
void qs_go_page_stop_review (QsGoPage *self);

/* Puts the keyboard focus on the board or, outside Play mode, where the arrow keys browse. */
void qs_go_page_focus (QsGoPage *self);

/* Floats @text over the board for a moment. */
void qs_go_page_say (QsGoPage *self, const char *text);
