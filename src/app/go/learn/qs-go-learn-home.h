/* The start of Learn: the four kinds of exercise, with what each needs and how far it has come. */
#pragma once

#include "qs-go-session.h"

#include <adwaita.h>

#define QS_TYPE_GO_LEARN_HOME (qs_go_learn_home_get_type ())
G_DECLARE_FINAL_TYPE (QsGoLearnHome, qs_go_learn_home, QS, GO_LEARN_HOME, GtkBox)

/* It shares @session. Returns: (transfer floating). */
QsGoLearnHome *qs_go_learn_home_new (QsGoSession *session);

/* The records that it offers as problems: the session's, until others are set. It shares them. */
QsCollection *qs_go_learn_home_get_problems (QsGoLearnHome *self);
void qs_go_learn_home_set_problems (QsGoLearnHome *self, QsCollection *problems);

/* Says why an exercise cannot start. @remedy is the label of a button for @action, or NULL. */
void qs_go_learn_home_refuse (QsGoLearnHome *self, const char *reason, const char *remedy,
                              const char *action);
