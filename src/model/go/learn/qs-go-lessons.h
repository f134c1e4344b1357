/* "Learn the Rules", as a collection of problems in the user's language. */
#pragma once

#include "qs-collection.h"

/* Returns: (transfer full). */
QsCollection *qs_go_lessons_new (void);
