/* Rows that choose who plays each colour. It copies what it is given.
 *
 * Properties:
 *   ready    both can play on the board
 */
#pragma once

#include "qs-go-terms.h"

#include <adwaita.h>

#define QS_TYPE_PLAYERS_GROUP (qs_players_group_get_type ())
G_DECLARE_FINAL_TYPE (QsPlayersGroup, qs_players_group, QS, PLAYERS_GROUP, AdwPreferencesGroup)

/* Call it once. It offers the opponents of @settings, and a person in place of one that is gone. */
void qs_players_group_fill (QsPlayersGroup *self, GSettings *settings, QsGoPlayers players);
QsGoPlayers qs_players_group_get_players (QsPlayersGroup *self);

void qs_players_group_focus (QsPlayersGroup *self, QsGoColor color);

/* Not everyone can play on every board. */
void qs_players_group_set_setup (QsPlayersGroup *self, const QsGoSetup *setup);
