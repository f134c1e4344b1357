/* Writes what an engine has found into a record, as any program can show it. Both work within an
 * edit that is open in @history. */
#pragma once

#include "qs-go-history.h"
#include "qs-go-review.h"

/* Adds @line as a variation below @node, as far as it is not there already.
 * Returns: (transfer none): the node of its last move */
QsGoNode *qs_go_annotator_add_line (QsGoHistory *history, QsGoNode *node, QsGoColor turn,
                                    const QsGoSequence *line);

/* Gives each mistake among @steps a judgement, a comment and the better line, unless its move is
 * judged already. The comment is in English unless it is to be @translated. Returns how many. */
guint qs_go_annotator_mark_mistakes (QsGoHistory *history, const GArray *steps, int board_height,
                                     gboolean translated);
