/* Whom the human network imitates, as a plain value. Ranks are numbered as KataGo does, from 1 for
 * 9 dan to 29 for 20 kyu. */
#pragma once

#include "qs-go-point.h"

#define QS_BOT_STRONGEST_RANK 1
#define QS_BOT_WEAKEST_RANK 29
#define QS_BOT_FIRST_YEAR 1800
#define QS_BOT_LAST_YEAR 2023

typedef enum {
  QS_BOT_PROFILE_NONE,
  QS_BOT_PROFILE_RANK,
  QS_BOT_PROFILE_RANK_BEFORE_AI, /* With the openings of 2016. */
  QS_BOT_PROFILE_PROFESSIONAL,
} QsBotProfileKind;

typedef struct {
  QsBotProfileKind kind;
  int black_rank;
  int white_rank;
  int year; /* Of a professional. */
} QsBotProfile;

QsBotProfile qs_bot_profile_of_rank (int rank);
QsBotProfile qs_bot_profile_of_year (int year);
gboolean qs_bot_profile_equal (QsBotProfile a, QsBotProfile b);

/* Reads KataGo's names, such as "rank_5k", "preaz_3d_7k" and "proyear_1950", and a bare "5k". Any
 * other text is of the kind NONE. */
QsBotProfile qs_bot_profile_from_string (const char *text);

/* Returns: (transfer full): KataGo's name, or the empty text for none */
char *qs_bot_profile_to_string (QsBotProfile self);

/* Returns: (transfer full): "5 kyu" or "2 dan", in the user's language */
char *qs_bot_rank_dup_name (int rank);

/* Sets the network's QS_BOT_N_METADATA inputs, for @turn to move on a board of @area points. */
void qs_bot_profile_fill_metadata (QsBotProfile self, QsGoColor turn, int area, float *metadata);
