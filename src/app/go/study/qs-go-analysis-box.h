/* The switch for live analysis, the review's button and progress, who leads, and the graph. */
#pragma once

#include "qs-go-session.h"

#include <gtk/gtk.h>

#define QS_TYPE_GO_ANALYSIS_BOX (qs_go_analysis_box_get_type ())
G_DECLARE_FINAL_TYPE (QsGoAnalysisBox, qs_go_analysis_box, QS, GO_ANALYSIS_BOX, GtkBox)

void qs_go_analysis_box_show (QsGoAnalysisBox *self, QsGoSession *session);

/* Returns: (transfer none). */
GtkMenuButton *qs_go_analysis_box_get_menu_button (QsGoAnalysisBox *self);
