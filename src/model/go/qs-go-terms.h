/* All that a new game is begun with, as a plain value that owns nothing. The settings remember most
 * of it for the next. */
#pragma once

#include "qs-go-clock.h"
#include "qs-go-player.h"

#include <gio/gio.h>

typedef struct {
  QsGoSetup setup;
  QsGoTiming timing;
  QsGoPlayers players;
  const char *name; /* Of a person who plays against an engine; interned, or NULL. */
  int teaching; /* The points that a move may lose before a teacher objects, or 0 for no teacher. */
  gboolean nigiri; /* Chance decides whether the players swap colours. */
} QsGoTerms;

/* For someone who has never played: Black on 9×9 against the first level. */
QsGoTerms qs_go_terms_for_first_game (GSettings *settings);

/* Whether the settings remember any game. */
gboolean qs_go_terms_are_remembered (GSettings *settings);

QsGoTerms qs_go_terms_recall (GSettings *settings);
void qs_go_terms_remember (const QsGoTerms *self, GSettings *settings);

/* The same terms once the colours have been drawn, if they ask for that. */
QsGoTerms qs_go_terms_draw_colors (const QsGoTerms *self);

/* Writes the time limits, the players and the date into the root of a new record. */
void qs_go_terms_write (const QsGoTerms *self, QsGoNode *root);
