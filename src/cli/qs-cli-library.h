/* What the commands of the library share. */
#pragma once

#include "qs-cli.h"
#include "qs-library.h"

#define QS_CLI_LIBRARY_OPTION(folder)                                                              \
  {                                                                                                \
    "library", 0, 0, G_OPTION_ARG_FILENAME, &(folder),                                             \
        N_ ("Use the library in this folder, and not your own"), "FOLDER"                          \
  }

/* A text, although it is read as a file name is, so that the locale does not matter. */
#define QS_CLI_PLAYER_OPTION(name)                                                                 \
  {                                                                                                \
    "player", 0, 0, G_OPTION_ARG_FILENAME, &(name), N_ ("Only the games of this player"), "NAME"   \
  }

/* @folder: (nullable): the value of --library
 * Returns: (transfer full): the library, or NULL after saying why not */
QsLibrary *qs_cli_open_library (const char *folder, QsLibraryAccess access);
