/* Summarises a search's tree as candidate moves and their principal variations. */
#pragma once

#include "qs-bot-tree.h"
#include "qs-go-analysis.h"

/* Fills in all but the ownership. @root must have edges. */
void qs_bot_report_tree (const QsBotNode *root, QsGoColor turn, QsBotUtility utility,
                         QsGoAnalysis *analysis);
