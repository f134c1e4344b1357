/* Starts a window's games, changes their players, and shows what the opponents and the teacher have
 * to report. The window owns it. It adds the actions "win.new-game", "win.first-game",
 * "win.capture-go", "win.rematch", "win.play-suggested", "win.play-level", "win.players",
 * "win.restart-engine", "win.take-back" and "win.play-on". */
#pragma once

#include "qs-go-saver.h"

#define QS_TYPE_GO_MATCH_CONTROLLER (qs_go_match_controller_get_type ())
G_DECLARE_FINAL_TYPE (QsGoMatchController, qs_go_match_controller, QS, GO_MATCH_CONTROLLER, GObject)

/* @saver is the same window's. Returns: (transfer full). */
QsGoMatchController *qs_go_match_controller_new (const QsGoContext *context, QsGoSaver *saver);
