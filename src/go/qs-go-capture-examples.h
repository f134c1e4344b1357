/* Small positions that each show one side of the rule of capture. Black moves in all of them. */
#pragma once

#include "qs-go-capture-trace.h"

typedef enum {
  QS_GO_EXAMPLE_ONE_STONE,
  QS_GO_EXAMPLE_CORNER,
  QS_GO_EXAMPLE_RING,
  QS_GO_EXAMPLE_LIBERTY_LAST,
  QS_GO_EXAMPLE_TWO_GROUPS,
  QS_GO_EXAMPLE_LIKE_SUICIDE,
  QS_GO_EXAMPLE_KO,
  QS_GO_N_EXAMPLES,
} QsGoExample;

/* Returns: (transfer none): translated */
const char *qs_go_example_get_title (QsGoExample example);

QsGoCaptureStart qs_go_example_get_start (QsGoExample example);
