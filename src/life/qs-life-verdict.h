/* What becomes of a group. These are plain values. */
#pragma once

#include "qs-go-analysis.h"

#define QS_LIFE_MAX_VITAL_POINTS 8

/* From the worst for the defender to the best. */
typedef enum {
  QS_LIFE_UNKNOWN,
  QS_LIFE_DEAD,
  QS_LIFE_BAD_KO,  /* The defender needs the first threat. */
  QS_LIFE_GOOD_KO, /* The attacker does. */
  QS_LIFE_SEKI,
  QS_LIFE_ALIVE,
} QsLifeStatus;

typedef struct {
  QsLifeStatus status;  /* After the best play. */
  gboolean is_proved;   /* Otherwise it is an opinion. */
  gboolean is_read_out; /* It is exact, at least if the gaps in the wall lead nowhere. */
  QsGoSequence line;    /* It begins with the key move, or else the best try. It may be empty. */

  /* The first moves that are known to reach the status, if a pass would not. */
  int n_vital_points;
  QsGoPoint vital_points[QS_LIFE_MAX_VITAL_POINTS];
} QsLifeVerdict;

static inline gboolean
qs_life_status_is_ko (QsLifeStatus status)
{
  return status == QS_LIFE_BAD_KO || status == QS_LIFE_GOOD_KO;
}

/* Whether @status is at least as good as @wanted for that side. Either kind of ko counts alike. */
static inline gboolean
qs_life_status_satisfies (QsLifeStatus status, QsLifeStatus wanted, gboolean is_defender)
{
  if (qs_life_status_is_ko (status) && qs_life_status_is_ko (wanted))
    return TRUE;
  return is_defender ? status >= wanted : status <= wanted;
}
