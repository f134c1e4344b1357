/* What a review has found: the points lost by stage, and each player's biggest mistakes. Choosing
 * one goes to the position before it. */
#pragma once

#include "qs-go-game.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_FINDINGS (qs_go_findings_get_type ())
G_DECLARE_FINAL_TYPE (QsGoFindings, qs_go_findings, QS, GO_FINDINGS, GtkBox)

/* @steps are the QsGoStep of @game. It shares @game, and hides itself if no step is rated. */
void qs_go_findings_show (QsGoFindings *self, QsGoGame *game, const GArray *steps);
