/* Estimates the ranks of a game's two players from the moves of its main line. The session owns it.
 *
 * Properties:
 *   running
 *   progress    from 0 to 1; the estimates grow with it
 *   trouble     why it has stopped, or NULL
 */
#pragma once

#include "qs-bot-strength.h"
#include "qs-go-game.h"

#define QS_TYPE_GO_STRENGTH_METER (qs_go_strength_meter_get_type ())
G_DECLARE_FINAL_TYPE (QsGoStrengthMeter, qs_go_strength_meter, QS, GO_STRENGTH_METER, GObject)

/* Returns: (transfer full). */
QsGoStrengthMeter *qs_go_strength_meter_new (GSettings *settings);

/* It copies what it needs of @game, so later edits do not disturb it. */
void qs_go_strength_meter_start (QsGoStrengthMeter *self, QsGoGame *game);

/* The first keeps the estimates so far, and the second forgets them. */
void qs_go_strength_meter_stop (QsGoStrengthMeter *self);
void qs_go_strength_meter_clear (QsGoStrengthMeter *self);

gboolean qs_go_strength_meter_is_running (QsGoStrengthMeter *self);
double qs_go_strength_meter_get_progress (QsGoStrengthMeter *self);

/* Both return (transfer none) (nullable). There is no strength until it has been started. */
const QsBotStrength *qs_go_strength_meter_get_strength (QsGoStrengthMeter *self, QsGoColor color);
const char *qs_go_strength_meter_get_trouble (QsGoStrengthMeter *self);
