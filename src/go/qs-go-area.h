/* Who owns each point, as far as that can be proved without judging life and death. */
#pragma once

#include "qs-go-board.h"

/* Fills @owners with a QsGoColor for each point. First come the groups that live even if their
 * owner only passes, by Benson's algorithm, with the territory in which no opposing stone can
 * live. Then come empty regions that touch one colour only, and then the remaining stones. */
void qs_go_area_find (const QsGoBoard *board, gboolean allows_suicide,
                      guint8 owners[QS_GO_N_CELLS]);

/* Marks the stones of @color that live by Benson's algorithm, where suicide is forbidden. */
void qs_go_area_find_alive (const QsGoBoard *board, QsGoColor color,
                            guint8 is_alive[QS_GO_N_CELLS]);
