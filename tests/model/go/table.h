/* A session with a new game on 9×9, settings of its own and a scripted engine. */
#pragma once

#include "qs-go-session.h"
#include "sandbox.h"

typedef struct {
  GSettings *settings;
  QsGoLibrary *library;
  QsGoSession *session;

  /* The session's, as of table_new() or table_follow_session(). */
  QsGoDocument *document;
  QsGoMatch *match;
  QsGoGame *game;

  char *log_path;
} Table;

#define SCRIPTED (qs_go_player_outside ("Scripted"))

/* They are kept in memory, and name a small random network. */
GSettings *table_new_settings (void);

/* @steps are those of scripted_engine.py. A setup with no size is 9×9. */
Table *table_new (QsGoTerms terms, const char *steps);
void table_free (Table *self);

/* Call it when the session has another game. */
void table_follow_session (Table *self);

/* Ends the session as quitting does, and brings its draft back in a new one. */
void table_restart (Table *self);

/* Plays each of @names, and waits for the engine after each. */
void table_play (Table *self, const char *names);
void table_wait (Table *self);
const char *table_get_trouble (Table *self);

/* The commands that the scripted engine got, separated by "; ". */
char *table_dup_log (Table *self);
void table_assert_record (Table *self, const char *part);

/* For an asynchronous call, with the address of a NULL result as its data. Awaiting returns that.
 */
void keep_result_cb (GObject *source, GAsyncResult *result, gpointer slot);
GAsyncResult *await (GAsyncResult **slot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Table, table_free)
