/* A match on 9×9, with settings of its own and a scripted engine. */
#pragma once

#include "qs-go-document.h"
#include "sandbox.h"

typedef struct {
  GSettings *settings;
  QsGoDocument *document;
  QsGoMatch *match;
  QsGoGame *game;
  char *log_path;
  char *trouble;
} Table;

#define SCRIPTED ((QsGoPlayer){ .engine = g_intern_static_string ("Scripted") })

/* @steps are those of scripted_engine.py. A setup with no size is 9×9. */
Table *table_new (QsGoTerms terms, const char *steps);
void table_free (Table *self);

/* Plays each of @names, and waits for the engine after each. */
void table_play (Table *self, const char *names);
void table_wait (Table *self);

/* The commands that the scripted engine got, separated by "; ". */
char *table_dup_log (Table *self);
void table_assert_record (Table *self, const char *part);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Table, table_free)
