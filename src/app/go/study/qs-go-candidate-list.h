/* The table of the analyst's candidates. Choosing one previews its line. */
#pragma once

#include "qs-go-analyst.h"

#include <adwaita.h>

#define QS_TYPE_GO_CANDIDATE_LIST (qs_go_candidate_list_get_type ())
G_DECLARE_FINAL_TYPE (QsGoCandidateList, qs_go_candidate_list, QS, GO_CANDIDATE_LIST, AdwBin)

/* It shares @analyst, and only reads @game. */
void qs_go_candidate_list_show (QsGoCandidateList *self, QsGoAnalyst *analyst, QsGoGame *game);
