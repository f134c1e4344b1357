/* Plays the recorded steps of a program, forward or back, as a debugger would. A subclass owns the
 * recording, and says what each step means. The position counts the steps that have been taken, and
 * the last of those is the current one.
 *
 * Properties:
 *   position
 *   playing
 *   speed                 in steps a second
 *   stops-at-questions    playing pauses where a decision is about to be made
 *
 * Signals:
 *   moved (int n_steps)    the position moved by so many steps of the same recording
 *   loaded ()              there is another recording, and the position is 0
 */
#pragma once

#include "qs-call-tree.h"
#include "qs-listing.h"

#include <glib-object.h>

#define QS_MAX_ANSWERS 4

typedef enum {
  QS_STRIDE_USUAL, /* It passes over details, unless it is among them. */
  QS_STRIDE_INTO,
  QS_STRIDE_OVER,
  QS_STRIDE_OUT,
} QsStride;

typedef struct {
  guint kind;  /* As in the listing's lines. */
  guint depth; /* The calls that are under way. */
  gboolean is_detail;
  gboolean raises_question;
} QsStep;

/* A call that is under way, in the names of the listing. */
typedef struct {
  char call[48];      /* "place(row=3)" */
  char variables[32]; /* "col=4" */
  char place[16];     /* "e4" */
} QsFrame;

/* The program's arrays as fixed-width text. */
typedef struct {
  GString *text;
  gsize lit_start; /* The bytes that the current step reads or writes. */
  gsize lit_end;
} QsMemory;

typedef struct {
  char text[256];
  const char *answers[QS_MAX_ANSWERS];
  int right_answer;
  guint revealing_position;
} QsQuizQuestion;

#define QS_TYPE_PLAYBACK (qs_playback_get_type ())
G_DECLARE_DERIVABLE_TYPE (QsPlayback, qs_playback, QS, PLAYBACK, GObject)

/* All but the first three tell of the position that was last sought. */
struct _QsPlaybackClass {
  GObjectClass parent_class;

  QsStep (*get_step) (QsPlayback *self, guint index);
  QsListing *(*dup_listing) (QsPlayback *self, QsLanguage language);
  const QsCallTree *(*get_tree) (QsPlayback *self);

  void (*seek) (QsPlayback *self, guint position);
  char *(*narrate) (QsPlayback *self);
  QsFrame (*get_frame) (QsPlayback *self, guint index); /* From the outermost. */
  void (*show_memory) (QsPlayback *self, QsMemory *memory);
  QsQuizQuestion (*ask) (QsPlayback *self); /* If the step raises a question. */
};

/* For subclasses, once they have another recording. */
void qs_playback_load (QsPlayback *self, guint n_steps);

guint qs_playback_count_steps (QsPlayback *self);
guint qs_playback_get_position (QsPlayback *self);

/* The step that leads to @position. Position 0 has one with no depth, and of no kind in a listing.
 */
QsStep qs_playback_get_step_at (QsPlayback *self, guint position);
QsStep qs_playback_get_current_step (QsPlayback *self);

/* Where one stride leads from @position; @direction is 1 or -1. */
guint qs_playback_find_stop (QsPlayback *self, guint position, QsStride stride, int direction);

/* These also pause. The last two return FALSE, and stay, if no such step is ahead. */
void qs_playback_set_position (QsPlayback *self, guint position);
void qs_playback_step (QsPlayback *self, QsStride stride, int direction);
gboolean qs_playback_run_to (QsPlayback *self, guint64 kinds);
gboolean qs_playback_run_to_question (QsPlayback *self);

/* Calls @func as if at each of @n_positions, and tells no listener. */
void qs_playback_visit (QsPlayback *self, const guint *positions, guint n_positions,
                        void (*func) (guint position, gpointer user_data), gpointer user_data);

/* Playing takes its first step at once, and stops at the end. From the end, it starts over. */
gboolean qs_playback_is_playing (QsPlayback *self);
void qs_playback_set_playing (QsPlayback *self, gboolean playing);
guint qs_playback_get_speed (QsPlayback *self);
void qs_playback_set_speed (QsPlayback *self, guint steps_per_second);

/* Returns: (transfer full) (nullable): the program, if it has been written in @language. */
QsListing *qs_playback_dup_listing (QsPlayback *self, QsLanguage language);

/* Returns: (transfer none) (nullable): valid until "loaded". */
const QsCallTree *qs_playback_get_tree (QsPlayback *self);

/* Returns: (transfer full): what the current step does, in a sentence. */
char *qs_playback_narrate (QsPlayback *self);

/* @index is less than the depth of the current step. */
QsFrame qs_playback_get_frame (QsPlayback *self, guint index);

/* Appends to the text of @memory. */
void qs_playback_show_memory (QsPlayback *self, QsMemory *memory);

/* The current step must raise a question. */
QsQuizQuestion qs_playback_ask (QsPlayback *self);
