/* What is said of problems and their themes. All of it is (transfer none). */
#pragma once

#include "qs-life-task.h"
#include "qs-life-theme.h"

const char *qs_go_words_for_theme (QsLifeTheme theme);

/* What one of our own problems asks. It does not give away the method. */
const char *qs_go_words_for_demand (QsLifeTheme theme);

/* What its answer has achieved, and what a wrong move has. */
const char *qs_go_words_for_success (QsLifeTheme theme);
const char *qs_go_words_for_failure (QsLifeTheme theme);

/* What is asked, from what a solver has found, or the empty text. */
const char *qs_go_words_for_task (const QsLifeTask *task);

/* The rank that @grade is meant for. */
int qs_go_grade_get_kyu (int grade);
