/* How a game stands: the players with their prisoners and clocks, and whose turn it is.
 *
 * Properties:
 *   match    the one that it shares and follows
 */
#pragma once

#include "qs-go-match.h"

#include <adwaita.h>

#define QS_TYPE_GO_SUMMARY (qs_go_summary_get_type ())
G_DECLARE_FINAL_TYPE (QsGoSummary, qs_go_summary, QS, GO_SUMMARY, GtkBox)
