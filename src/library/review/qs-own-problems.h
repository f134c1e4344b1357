/* The user's own mistakes as problems. */
#pragma once

#include "qs-library-report.h"
#include "qs-record.h"

/* The property of such a problem's root. It holds the number of the QsMistakeKind. */
#define QS_OWN_PROBLEM_ID "QSM"

/* Those of a known kind first, and the worst first. Each sets up the position before the mistake,
 * and has the engine's move as its first variation and the game's as its second.
 * Returns: (transfer full) (element-type QsRecord), or NULL on an error */
GArray *qs_own_problems_list (QsLibrary *library, GError **error);
