/* One game as read from a file, with what had to be repaired in it. The array that holds a
 * record owns its tree and its file name. */
#pragma once

#include "qs-go-setup.h"

#define QS_RECORD_MAX_BYTES (256 * 1024 * 1024)
#define QS_RECORD_MAX_NODES 5000000

/* A rectangle such as "aa:ZZ" takes five bytes, and stands for thousands of points. */
#define QS_RECORD_MAX_RECTANGLE_POINTS 5000000

#define QS_RECORD_ERROR (qs_record_error_quark ())
GQuark qs_record_error_quark (void);

typedef enum {
  QS_RECORD_ERROR_NO_GAME,
  QS_RECORD_ERROR_OTHER_GAME,
  QS_RECORD_ERROR_BOARD_SIZE,
  QS_RECORD_ERROR_TOO_LARGE,
  QS_RECORD_ERROR_ENCODING,
  QS_RECORD_ERROR_DAMAGED,
} QsRecordError;

typedef enum {
  QS_REPAIR_GUESSED_ENCODING = 1 << 0,
  QS_REPAIR_WRONG_ENCODING = 1 << 1,
  QS_REPAIR_DAMAGED_TEXT = 1 << 2,
  QS_REPAIR_TEXT_AROUND = 1 << 3,
  QS_REPAIR_STRAY_TEXT = 1 << 4,
  QS_REPAIR_NO_OPENING = 1 << 5,
  QS_REPAIR_NO_SEMICOLON = 1 << 6,
  QS_REPAIR_NO_CLOSING = 1 << 7,
  QS_REPAIR_CUT_SHORT = 1 << 8,
  QS_REPAIR_LINE_RESUMES = 1 << 9,
  QS_REPAIR_UNESCAPED_BRACKET = 1 << 10,
  QS_REPAIR_UNCLOSED_VALUE = 1 << 11,
  QS_REPAIR_PROPERTY_NAME = 1 << 12,
  QS_REPAIR_REPEATED_PROPERTY = 1 << 13,
  QS_REPAIR_POINT_NOTATION = 1 << 14,
  QS_REPAIR_BAD_POINT = 1 << 15,
  QS_REPAIR_SIZE = 1 << 16,
  QS_REPAIR_KOMI = 1 << 17,
  QS_REPAIR_BAD_KOMI = 1 << 18,
  QS_REPAIR_BAD_HANDICAP = 1 << 19,
  QS_REPAIR_HANDICAP_STONES = 1 << 20,
  QS_REPAIR_NIHON_KIIN = 1 << 21,
  QS_REPAIR_MISSING_MOVE = 1 << 22,
  QS_REPAIR_OBLONG_DIAGRAM = 1 << 23,
} QsRepairs;

typedef struct {
  QsGoNode *root;
  QsRepairs repairs;
  const char *encoding; /* That its file was read in; interned. */
  gboolean is_diagram;  /* Its last position is the one that was drawn. */
  char *file_name;      /* Within an archive or a folder, or else NULL. */
} QsRecord;

/* Returns: (transfer full) (element-type QsRecord): an empty array that frees the records' trees */
GArray *qs_record_array_new (void);

/* Fails for a game that is not Go, or whose board is out of our range. */
gboolean qs_record_get_setup (const QsRecord *self, QsGoSetup *setup, GError **error);

/* As qs_go_problem_find_all(). A handicap game also begins with stones, but has none. */
GPtrArray *qs_record_find_problems (const QsRecord *self);

/* Fails past QS_RECORD_MAX_BYTES. */
gboolean qs_record_check_length (guint64 length, GError **error);

/* Fails past QS_RECORD_MAX_NODES. */
gboolean qs_record_check_nodes (guint n_nodes, GError **error);

/* Fails past QS_RECORD_MAX_RECTANGLE_POINTS. */
gboolean qs_record_check_rectangles (const QsRecord *self, GError **error);

/* Sets QS_RECORD_ERROR_NO_GAME, for what is in none of our formats. */
void qs_record_set_no_game_error (GError **error);
