/* The two participants of a match, which owns it, as the settings now describe them. It owns them,
 * and the quick built-in engine that the match and its helpers share.
 *
 * Signals:
 *   engines-replaced ()    the settings have changed, and so some participants are new
 */
#pragma once

#include "qs-go-engine.h"
#include "qs-go-participant.h"
#include "qs-go-player.h"

#define QS_TYPE_GO_LINEUP (qs_go_lineup_get_type ())
G_DECLARE_FINAL_TYPE (QsGoLineup, qs_go_lineup, QS, GO_LINEUP, GObject)

/* It starts with two people. Returns: (transfer full). */
QsGoLineup *qs_go_lineup_new (GSettings *settings);

/* A participant whose player stays the same stays too. */
QsGoPlayers qs_go_lineup_get_players (QsGoLineup *self);
void qs_go_lineup_set_players (QsGoLineup *self, QsGoPlayers players);

/* Both return (transfer none). */
QsGoParticipant *qs_go_lineup_get_participant (QsGoLineup *self, QsGoColor color);
QsGoEngine *qs_go_lineup_get_bot (QsGoLineup *self);

/* Drops that participant, and any program of its own. A new one is made when it is asked for. */
void qs_go_lineup_dismiss (QsGoLineup *self, QsGoColor color);

/* Not everyone can play on every board, or for every goal. */
gboolean qs_go_lineup_check_player (QsGoPlayer player, const QsGoSetup *setup, GError **error);
