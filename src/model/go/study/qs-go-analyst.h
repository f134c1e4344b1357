/* Live analysis of a game's current position, by the engine that the settings name.
 *
 *   changed ()    there is more to show, or the position is another
 */
#pragma once

#include "qs-go-engine.h"
#include "qs-go-game.h"

#define QS_TYPE_GO_ANALYST (qs_go_analyst_get_type ())
G_DECLARE_FINAL_TYPE (QsGoAnalyst, qs_go_analyst, QS, GO_ANALYST, GObject)

QsGoAnalyst *qs_go_analyst_new (GSettings *settings);
void qs_go_analyst_set_game (QsGoAnalyst *self, QsGoGame *game);

/* It works only while this is set, and rests once it has seen enough. */
void qs_go_analyst_set_active (QsGoAnalyst *self, gboolean active);

/* Each is NULL if there is none. After a failure it waits for another game or engine, or to be made
 * active again. */
const QsGoAnalysis *qs_go_analyst_get_analysis (QsGoAnalyst *self);
const char *qs_go_analyst_get_failure (QsGoAnalyst *self);

/* For others who analyse with the same engine. If that fails, they should say so here. */
QsGoEngine *qs_go_analyst_get_engine (QsGoAnalyst *self);
void qs_go_analyst_fail (QsGoAnalyst *self, const GError *error);
