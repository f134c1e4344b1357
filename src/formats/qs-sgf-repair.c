#include "qs-sgf.h"

#include "qs-go-board.h"
#include "qs-go-handicap.h"
#include "qs-go-value.h"
#include "qs-sgf-scan.h"

#include <math.h>
#include <string.h>

#define MAX_SANE_KOMI 150

/* Points */

static gboolean
is_on_board (QsGoPoint point, const QsGoSetup *setup)
{
  return qs_go_point_is_intersection (point) && qs_go_point_column (point) < setup->width &&
         qs_go_point_row (point) < setup->height;
}

static QsGoPoint
read_nonstandard_point (const char *value, const QsGoSetup *setup)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (; *value != '\0'; value++)
    if (!g_ascii_isspace (*value) && *value != '\\')
      g_string_append_c (text, *value);

  if (MAX (setup->width, setup->height) <= 26)
    g_string_ascii_down (text);
  if (g_ascii_strcasecmp (text->str, "pass") == 0)
    return QS_GO_PASS;

  QsGoPoint point = qs_go_point_from_sgf (text->str);
  return point != QS_GO_NO_POINT ? point
                                 : qs_go_point_from_name (text->str, setup->width, setup->height);
}

/* Returns whether @value must be replaced with @repaired. What cannot be understood is kept. */
static gboolean
repair_point (const char *id, const char *value, const QsGoSetup *setup, QsGoName *repaired,
              QsRepairs *repairs)
{
  QsGoPoint first = QS_GO_NO_POINT;
  QsGoPoint last = QS_GO_NO_POINT;
  gboolean is_move = qs_sgf_is_move (id);

  if (value[0] == '\0' || is_on_board (qs_go_point_from_sgf (value), setup) ||
      (!is_move && qs_go_value_get_rectangle (value, &first, &last) && is_on_board (last, setup)))
    return FALSE;

  QsGoPoint point = read_nonstandard_point (value, setup);
  if (is_move && point == qs_go_point (19, 19) && !is_on_board (point, setup)) {
    point = QS_GO_PASS; /* "tt" was the standard before FF[4]. */
  } else if (is_on_board (point, setup) || (is_move && point == QS_GO_PASS)) {
    *repairs |= QS_REPAIR_POINT_NOTATION;
  } else {
    *repairs |= QS_REPAIR_BAD_POINT;
    return FALSE;
  }
  *repaired = qs_go_point_to_sgf (point);
  return TRUE;
}

static void
repair_points (QsGoNode *node, const QsGoSetup *setup, QsRepairs *repairs)
{
  gboolean faulty = FALSE;
  QsGoName repaired;

  for (QsGoEntry entry = { 0 }; !faulty && qs_go_node_iterate (node, &entry);)
    faulty = qs_sgf_holds_stones (entry.id) &&
             repair_point (entry.id, entry.value, setup, &repaired, repairs);
  if (!faulty)
    return;

  g_autoptr (GString) block = g_string_new (NULL);
  for (QsGoEntry entry = { 0 }; qs_go_node_iterate (node, &entry);) {
    faulty = qs_sgf_holds_stones (entry.id) &&
             repair_point (entry.id, entry.value, setup, &repaired, repairs);
    qs_go_block_append (block, entry.id, faulty ? repaired.text : entry.value);
  }
  qs_go_node_set_block (node, block);
}

/* The root's numbers */

void
qs_sgf_repair_root (QsRecord *record)
{
  g_return_if_fail (record != NULL);

  QsGoNode *second = record->root->first_child;

  if (second == NULL || qs_go_node_get (record->root, "SZ") != NULL ||
      qs_go_node_get (second, "SZ") == NULL)
    return;
  qs_go_node_set (record->root, "SZ", qs_go_node_get (second, "SZ"));
  record->repairs |= QS_REPAIR_SIZE;
}

static void
repair_size (QsRecord *record, const QsGoSetup *setup)
{
  const char *value = qs_go_node_get (record->root, "SZ");

  if (value != NULL && (value[0] == '\0' || value[strspn (value, "0123456789:")] != '\0')) {
    qs_go_setup_write_size (setup, record->root);
    record->repairs |= QS_REPAIR_SIZE;
  }
}

static gboolean
is_from_fox (const QsGoNode *root)
{
  for (const char *name = qs_go_node_get (root, "AP"); name != NULL;
       name = qs_go_node_get_next ("AP", name))
    if (strstr (name, "foxwq") != NULL)
      return TRUE;
  return FALSE;
}

/* Some servers write hundredths. Chinese usage counts stones, of two points each, and that shows
 * in the quarters. */
static double
komi_in_points (double komi, const QsGoNode *root)
{
  if (fmod (komi, 25) == 0 && (fabs (komi) > MAX_SANE_KOMI || is_from_fox (root)))
    komi /= 100;
  return fabs (fmod (komi, 0.5)) == 0.25 && fabs (komi) < 5 ? 2 * komi : komi;
}

/* What follows the whole number in "6目半", "6½" or "3又3/4子". */
static double
read_fraction (const char *text)
{
  static const struct {
    const char *spelling;
    double value;
  } fractions[] = { { "半", 0.5 },   { "½", 0.5 },  { "1/2", 0.5 }, { "¼", 0.25 },
                    { "1/4", 0.25 }, { "¾", 0.75 }, { "3/4", 0.75 } };

  for (gsize i = 0; i < G_N_ELEMENTS (fractions); i++)
    if (strstr (text, fractions[i].spelling) != NULL)
      return fractions[i].value;
  return 0;
}

static void
repair_komi (QsRecord *record)
{
  const char *value = qs_go_node_get (record->root, "KM");
  if (value == NULL || *qs_sgf_skip_space (value) == '\0')
    return;

  g_autofree char *text = g_strdelimit (g_strstrip (g_strdup (value)), ",", '.');
  char *rest = NULL;
  double written = g_ascii_strtod (text, &rest);
  if (rest == text || !isfinite (written)) {
    record->repairs |= QS_REPAIR_BAD_KOMI;
    return;
  }

  double komi = written + copysign (read_fraction (rest), written);
  komi = strstr (rest, "子") != NULL ? 2 * komi : komi_in_points (komi, record->root);
  if (komi != written || *rest != '\0' || strchr (value, ',') != NULL) {
    qs_go_setup_write_komi (&(QsGoSetup){ .komi = komi }, record->root);
    record->repairs |= QS_REPAIR_KOMI;
  }
}

/* Handicap */

static gboolean
white_starts_on_empty_board (const QsGoNode *node)
{
  for (; node != NULL; node = node->first_child) {
    QsGoColor mover = qs_go_node_get_move (node).color;

    if (qs_go_node_get (node, "AB") != NULL || qs_go_node_get (node, "AW") != NULL)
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

    if (!is_on_board (move.point, setup))
      continue;
    if (standing[move.point])
      return TRUE;
    qs_go_board_play (&board, move, &capture);
    for (int i = 0; i < capture.stones.length; i++)
      standing[capture.stones.items[i]] = FALSE;
  }
  return FALSE;
}

static void
repair_handicap (QsRecord *record, const QsGoSetup *setup)
{
  const char *value = qs_go_node_get (record->root, "HA");
  QsGoPoints stones;

  if (value != NULL && value[0] != '\0' && !g_ascii_isdigit (*qs_sgf_skip_space (value)))
    record->repairs |= QS_REPAIR_BAD_HANDICAP;
  if (setup->handicap < 2 ||
      setup->handicap > qs_go_handicap_get_max (setup->width, setup->height, FALSE) ||
      !white_starts_on_empty_board (record->root))
    return;

  qs_go_handicap_find_points (setup->width, setup->height, setup->handicap, &stones);
  if (!main_line_lands_on (record->root, setup, &stones)) {
    qs_go_setup_write_fixed_handicap (setup, record->root);
    record->repairs |= QS_REPAIR_HANDICAP_STONES;
  }
}

void
qs_sgf_repair (QsRecord *record, const QsGoSetup *setup)
{
  g_return_if_fail (record != NULL && setup != NULL);

  for (QsGoNode *node = record->root; node != NULL;
       node = qs_go_node_get_following (node, record->root))
    repair_points (node, setup, &record->repairs);
  repair_size (record, setup);
  repair_komi (record);
  repair_handicap (record, setup);
}
