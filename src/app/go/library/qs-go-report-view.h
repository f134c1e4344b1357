/* "My Play": what the user's own games add up to. Each figure leads to a list of its positions. */
#pragma once

#include "qs-go-library.h"

#include <adwaita.h>

#define QS_TYPE_GO_REPORT_VIEW (qs_go_report_view_get_type ())
G_DECLARE_FINAL_TYPE (QsGoReportView, qs_go_report_view, QS, GO_REPORT_VIEW, AdwBin)

/* It shares @library. */
GtkWidget *qs_go_report_view_new (QsGoLibrary *library);
