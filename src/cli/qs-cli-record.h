/* What the commands that read a record share. The functions report their own failures. */
#pragma once

#include "qs-cli.h"
#include "qs-collection.h"

/* The options of every command that reads a record, and what it has read. It starts as all zero,
 * and owns the options' values and the collection. */
typedef struct {
  char *game;
  char *encoding;

  QsCollection *collection;
  const QsRecord *record; /* The chosen game, or else the first that is Go. */
} QsCliRecord;

#define QS_CLI_RECORD_OPTIONS(self)                                                                \
  { "game",                                                                                        \
    0,                                                                                             \
    0,                                                                                             \
    G_OPTION_ARG_STRING,                                                                           \
    &(self).game,                                                                                  \
    N_ ("Take game K of a collection, counted from 1"),                                            \
    "K" },                                                                                         \
  {                                                                                                \
    "encoding", 0, 0, G_OPTION_ARG_STRING, &(self).encoding,                                       \
        N_ ("Read the file in this character set"), N_ ("NAME")                                    \
  }

void qs_cli_record_clear (QsCliRecord *self);

/* Reads a file, an archive or a folder, or standard input if @path is "-", and chooses the game. */
gboolean qs_cli_record_load (QsCliRecord *self, const char *path);

/* Prints the warnings about the chosen game. */
void qs_cli_record_warn (const QsCliRecord *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QsCliRecord, qs_cli_record_clear)
