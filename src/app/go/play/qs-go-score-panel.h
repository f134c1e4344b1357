/* The sidebar while a game is counted: the result, its arithmetic, and the ways out. */
#pragma once

#include "qs-go-scorer.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_SCORE_PANEL (qs_go_score_panel_get_type ())
G_DECLARE_FINAL_TYPE (QsGoScorePanel, qs_go_score_panel, QS, GO_SCORE_PANEL, GtkBox)

/* @count must be on. */
void qs_go_score_panel_show (QsGoScorePanel *self, QsGoScorer *count, QsGoMatch *match);
