/* Rows that choose whom the user plays, and with which colour. The last choice of opponent seats
 * anyone on either side. It copies what it is given.
 *
 * Properties:
 *   ready    both can play the game
 */
#pragma once

#include "qs-go-terms.h"

#include <gtk/gtk.h>

#define QS_TYPE_OPPONENT_GROUP (qs_opponent_group_get_type ())
G_DECLARE_FINAL_TYPE (QsOpponentGroup, qs_opponent_group, QS, OPPONENT_GROUP, GtkBox)

/* Call it once. It offers the opponents of @settings, and a person in place of one that is gone. */
void qs_opponent_group_fill (QsOpponentGroup *self, GSettings *settings, const QsGoTerms *terms);

QsGoPlayers qs_opponent_group_get_players (QsOpponentGroup *self);
gboolean qs_opponent_group_get_nigiri (QsOpponentGroup *self);

/* Not everyone can play on every board, or for every goal. */
void qs_opponent_group_set_setup (QsOpponentGroup *self, const QsGoSetup *setup);
