/* Live analysis of a game's current position, by the engine that the settings name. The session
 * owns it, and gives it each game to share. It owns the engine.
 *
 * Properties:
 *   active      it works only while this is set, and rests once it has seen enough
 *   analysis    a const QsGoAnalysis *, or NULL; it is notified for each deeper look
 *   trouble     why the engine does not analyse, or NULL
 */
#pragma once

#include "qs-go-engine.h"
#include "qs-go-game.h"

#define QS_TYPE_GO_ANALYST (qs_go_analyst_get_type ())
G_DECLARE_FINAL_TYPE (QsGoAnalyst, qs_go_analyst, QS, GO_ANALYST, GObject)

/* Returns: (transfer full). */
QsGoAnalyst *qs_go_analyst_new (GSettings *settings);
void qs_go_analyst_set_game (QsGoAnalyst *self, QsGoGame *game);

gboolean qs_go_analyst_is_active (QsGoAnalyst *self);
void qs_go_analyst_set_active (QsGoAnalyst *self, gboolean active);

/* Both return (transfer none) (nullable). After a failure it waits for another game or engine, or
 * to be made active again. */
const QsGoAnalysis *qs_go_analyst_get_analysis (QsGoAnalyst *self);
const char *qs_go_analyst_get_trouble (QsGoAnalyst *self);

/* For others who analyse with the same engine, which is (transfer none). If that fails, they should
 * say so here. */
QsGoEngine *qs_go_analyst_get_engine (QsGoAnalyst *self);
void qs_go_analyst_fail (QsGoAnalyst *self, const GError *error);
