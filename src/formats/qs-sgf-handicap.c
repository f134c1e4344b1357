#include "qs-sgf-handicap.h"

#include "qs-go-handicap.h"
#include "qs-go-value.h"
#include "qs-sgf-info.h"
#include "qs-sgf-scan.h"

/* Until then, Fox had the side stones of six and seven at the top and the bottom. */
#define FOX_SIDES_CHANGED 2018

static gboolean
white_starts_on_empty_board (const QsGoNode *node)
{
  for (; node != NULL; node = node->first_child) {
    QsGoColor mover = qs_go_node_get_move (node).color;

    if (qs_go_node_adds_stones (node))
      return FALSE;
    if (mover != QS_GO_EMPTY)
      return mover == QS_GO_WHITE;
  }
  return FALSE;
}

/* Whether the main line would play on one of @stones while that is still on the board. */
static gboolean
main_line_lands_on (const QsGoNode *node, const QsGoSetup *setup, const QsGoPoints *stones)
{
  guint8 standing[QS_GO_N_CELLS] = { FALSE };
  QsGoBoard board;
  QsGoCapture capture;

  qs_go_board_init (&board, setup->width, setup->height);
  for (int i = 0; i < stones->length; i++) {
    qs_go_board_set (&board, stones->items[i], QS_GO_BLACK);
    standing[stones->items[i]] = TRUE;
  }

  for (; node != NULL; node = node->first_child) {
    QsGoMove move = qs_go_node_get_move (node);

    if (!qs_go_board_contains (&board, move.point))
      continue;
    if (standing[move.point])
      return TRUE;
    qs_go_board_play (&board, move, &capture);
    for (int i = 0; i < capture.stones.length; i++)
      standing[capture.stones.items[i]] = FALSE;
  }
  return FALSE;
}

static gboolean
is_from_early_fox (const QsGoNode *root)
{
  gint64 year = g_ascii_strtoll (qs_go_node_get_info (root, "DT"), NULL, 10);

  return qs_sgf_is_from_fox (root) && year > 0 && year < FOX_SIDES_CHANGED;
}

static void
swap_rows_and_columns (QsGoPoints *stones)
{
  for (int i = 0; i < stones->length; i++)
    stones->items[i] =
        qs_go_point (qs_go_point_row (stones->items[i]), qs_go_point_column (stones->items[i]));
}

/* Returns FALSE if the moves rule out every customary arrangement. */
static gboolean
find_stones (const QsGoNode *root, const QsGoSetup *setup, int handicap, QsGoPoints *stones)
{
  gboolean has_two_sides = (handicap == 6 || handicap == 7) && setup->width == setup->height;

  qs_go_handicap_find_points (setup->width, setup->height, handicap, stones);
  if (has_two_sides && is_from_early_fox (root))
    swap_rows_and_columns (stones);
  if (has_two_sides && main_line_lands_on (root, setup, stones))
    swap_rows_and_columns (stones);
  return !main_line_lands_on (root, setup, stones);
}

void
qs_sgf_repair_handicap (QsRecord *record, const QsGoSetup *setup)
{
  g_return_if_fail (record != NULL && setup != NULL);

  const char *value = qs_go_node_get_info (record->root, "HA");
  int handicap = qs_go_setup_read_named_handicap (record->root);
  QsGoPoints stones;

  if (value[0] != '\0' && !g_ascii_isdigit (*qs_sgf_skip_space (value)))
    record->repairs |= QS_REPAIR_BAD_HANDICAP;
  if (handicap < 2 || handicap > qs_go_handicap_get_max (setup->width, setup->height, FALSE) ||
      !white_starts_on_empty_board (record->root) ||
      !find_stones (record->root, setup, handicap, &stones))
    return;

  qs_go_node_set_points (record->root, "AB", &stones);
  record->repairs |= QS_REPAIR_HANDICAP_STONES;
}
