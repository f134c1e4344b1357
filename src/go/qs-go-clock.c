#include "qs-go-clock.h"

#include "qs-go-value.h"

#include <math.h>
#include <string.h>

#define LARGEST_NUMBER 1e7

/* So that a huge record without times is not searched at each step. */
#define MAX_NODES_BACK 1000

static const char *const seconds_ids[] = { [QS_GO_BLACK] = "BL", [QS_GO_WHITE] = "WL" };
static const char *const count_ids[] = { [QS_GO_BLACK] = "OB", [QS_GO_WHITE] = "OW" };

static double
parse_number (const char *text)
{
  double number = text != NULL ? g_ascii_strtod (text, NULL) : 0;

  return isfinite (number) ? CLAMP (number, 0, LARGEST_NUMBER) : 0;
}

static void
write_number (QsGoNode *node, const char *id, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  qs_go_node_set (node, id, g_ascii_formatd (text, sizeof text, "%.10g", round (number * 10) / 10));
}

QsGoTiming
qs_go_timing_from_root (const QsGoNode *root)
{
  QsGoTiming self = { .kind = QS_GO_TIMING_NONE };

  g_return_val_if_fail (root != NULL, self);

  /* Every overtime starts with a number, and those with periods go on with a second. */
  g_autofree char *text = g_ascii_strdown (qs_go_node_get_info (root, "OT"), -1);
  char *rest = NULL;
  guint64 number = g_ascii_strtoull (text, &rest, 10);
  int first = (int) MIN (number, LARGEST_NUMBER);
  double second = *rest == 'x' || *rest == '/' ? parse_number (rest + 1) : 0;

  self.main_seconds = parse_number (qs_go_node_get_info (root, "TM"));
  if (first > 0 && second > 0) {
    self.kind = *rest == 'x' ? QS_GO_TIMING_BYO_YOMI : QS_GO_TIMING_CANADIAN;
    self.count = first;
    self.extra_seconds = second;
  } else if (self.main_seconds > 0 && strstr (rest, "fischer") != NULL) {
    self.kind = QS_GO_TIMING_FISCHER;
    self.extra_seconds = first;
  } else if (self.main_seconds > 0) {
    self.kind = QS_GO_TIMING_ABSOLUTE;
  }
  return self;
}

void
qs_go_timing_write (const QsGoTiming *self, QsGoNode *root)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (root != NULL);

  int extra = (int) self->extra_seconds;
  g_autofree char *overtime = NULL;

  if (self->kind == QS_GO_TIMING_BYO_YOMI)
    overtime = g_strdup_printf ("%dx%d byo-yomi", self->count, extra);
  else if (self->kind == QS_GO_TIMING_CANADIAN)
    overtime = g_strdup_printf ("%d/%d Canadian", self->count, extra);
  else if (self->kind == QS_GO_TIMING_FISCHER)
    overtime = g_strdup_printf ("%d fischer", extra);

  if (self->kind != QS_GO_TIMING_NONE)
    write_number (root, "TM", self->main_seconds);
  if (overtime != NULL)
    qs_go_node_set (root, "OT", overtime);
}

static gboolean
has_periods (const QsGoTiming *timing)
{
  return timing->kind == QS_GO_TIMING_BYO_YOMI || timing->kind == QS_GO_TIMING_CANADIAN;
}

QsGoClock
qs_go_clock_start (const QsGoTiming *timing)
{
  QsGoClock self = { .seconds = timing->main_seconds };

  /* Without any main time, this enters the first period. */
  return qs_go_clock_run (self, timing, 0);
}

QsGoClock
qs_go_clock_run (QsGoClock self, const QsGoTiming *timing, double seconds)
{
  self.seconds -= seconds;
  if (self.seconds <= 0 && self.count == 0 && has_periods (timing)) {
    self.seconds += timing->extra_seconds;
    self.count = timing->count;
  }
  while (self.seconds <= 0 && self.count > 1 && timing->kind == QS_GO_TIMING_BYO_YOMI) {
    self.seconds += timing->extra_seconds;
    self.count--;
  }
  self.seconds = MAX (self.seconds, 0);
  return self;
}

QsGoClock
qs_go_clock_press (QsGoClock self, const QsGoTiming *timing)
{
  gboolean is_in_overtime = self.count > 0;

  if (timing->kind == QS_GO_TIMING_FISCHER) {
    self.seconds += timing->extra_seconds;
  } else if (timing->kind == QS_GO_TIMING_BYO_YOMI && is_in_overtime) {
    self.seconds = timing->extra_seconds;
  } else if (timing->kind == QS_GO_TIMING_CANADIAN && is_in_overtime) {
    self.count--;
    if (self.count == 0)
      self = (QsGoClock){ .seconds = timing->extra_seconds, .count = timing->count };
  }
  return self;
}

double
qs_go_clock_get_time_limit (QsGoClock self, const QsGoTiming *timing)
{
  int n_periods = 0;

  if (timing->kind == QS_GO_TIMING_BYO_YOMI)
    n_periods = self.count > 0 ? self.count - 1 : timing->count;
  else if (timing->kind == QS_GO_TIMING_CANADIAN && self.count == 0)
    n_periods = 1;
  return self.seconds + n_periods * timing->extra_seconds;
}

void
qs_go_clock_write (QsGoClock self, QsGoNode *node)
{
  g_return_if_fail (node != NULL && qs_go_node_has_move (node));

  QsGoColor color = qs_go_node_get_move (node).color;

  write_number (node, seconds_ids[color], MAX (self.seconds, 0.1));
  if (self.count > 0)
    write_number (node, count_ids[color], self.count);
}

gboolean
qs_go_clock_read (QsGoClock *self, const QsGoCursor *cursor, QsGoColor color)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (cursor != NULL, FALSE);
  g_return_val_if_fail (color == QS_GO_BLACK || color == QS_GO_WHITE, FALSE);

  const QsGoNode *node = qs_go_cursor_get_node (cursor);

  for (int i = 0; node != NULL && i < MAX_NODES_BACK; i++, node = node->parent) {
    const char *seconds = qs_go_node_get (node, seconds_ids[color]);

    if (seconds != NULL) {
      self->seconds = parse_number (seconds);
      self->count = (int) parse_number (qs_go_node_get (node, count_ids[color]));
      return TRUE;
    }
  }
  return FALSE;
}
