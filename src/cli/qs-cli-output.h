/* What the commands that write a file share. */
#pragma once

#include "qs-cli.h"
#include "qs-export.h"

#define QS_CLI_FORMAT_OPTION(name)                                                                 \
  {                                                                                                \
    "format", 0, 0, G_OPTION_ARG_STRING, &(name),                                                  \
        N_ ("png, svg or pdf, if OUT does not end in that"), N_ ("NAME")                           \
  }

/* Reads @name, the value of --format, or the ending of @path if that is NULL. */
gboolean qs_cli_parse_format (const char *name, const char *path, QsExportFormat *format,
                              GError **error);

/* Whether @path can be written, for a command to ask before long work. It reports a failure. */
gboolean qs_cli_check_output (const char *path);

/* Replaces a file, or writes to standard output if @path is "-". It reports a failure. */
QsExit qs_cli_write_file (const char *path, GBytes *contents);
