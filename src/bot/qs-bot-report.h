/* Reading a search's tree out as candidate moves and their lines. */
#pragma once

#include "qs-bot-tree.h"
#include "qs-go-analysis.h"

/* Fills in all but the ownership. @root must have edges. */
void qs_bot_report_tree (const QsBotNode *root, QsGoColor turn, QsBotAim aim,
                         QsGoAnalysis *analysis);
