/* Makes exercises from a window's document, and opens them in Learn. The window owns it. It adds
 * the actions "win.learn-rules", "win.solve-problems", "win.open-problems", "win.guess-moves",
 * "win.retry-mistakes", "win.watch-capture" and "win.cancel-exercise". */
#pragma once

#include "qs-go-context.h"

#define QS_TYPE_GO_EXERCISE_LAUNCHER (qs_go_exercise_launcher_get_type ())
G_DECLARE_FINAL_TYPE (QsGoExerciseLauncher, qs_go_exercise_launcher, QS, GO_EXERCISE_LAUNCHER,
                      GObject)

/* @saver is the same window's. Returns: (transfer full). */
QsGoExerciseLauncher *qs_go_exercise_launcher_new (const QsGoContext *context);
