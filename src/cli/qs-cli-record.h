/* What the commands that read or write files share. The functions report their own failures. */
#pragma once

#include "qs-cli.h"
#include "qs-collection.h"
#include "qs-export.h"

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

/* Whether @path can be written, for a command to ask before it does long work. */
gboolean qs_cli_check_output (const char *path);

/* Replaces a file, or writes to standard output if @path is "-". */
QsExit qs_cli_write_file (const char *path, GBytes *contents);

/* Prints the warnings about the chosen game. */
void qs_cli_record_warn (const QsCliRecord *self);

/* Reads @name, the value of --format, or the ending of @path if that is NULL. */
gboolean qs_cli_parse_format (const char *name, const char *path, QsExportFormat *format,
                              GError **error);

#define QS_CLI_FORMAT_OPTION(name)                                                                 \
  {                                                                                                \
    "format", 0, 0, G_OPTION_ARG_STRING, &(name),                                                  \
        N_ ("png, svg or pdf, if OUT does not end in that"), N_ ("NAME")                           \
  }

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QsCliRecord, qs_cli_record_clear)
