/* The command of an outside engine, from the text or the files that the user gives. A command is a
 * program and its arguments, and may be empty. Each command that these return is the caller's. */
#pragma once

#include <glib.h>

/* Returns: (transfer none) (nullable): the program, also where flatpak-spawn starts it */
const char *qs_gtp_command_get_program (const char *const *command);

/* A program that we know gets the arguments that it needs, unless it had them. For KataGo those
 * hold its whole configuration. With @on_host, the command leaves the Flatpak's sandbox. */
GStrv qs_gtp_command_with_program (const char *const *command, const char *program,
                                   gboolean on_host);

GStrv qs_gtp_command_with_argument (const char *const *command, const char *argument);

/* It tells by the program's file name. */
gboolean qs_gtp_command_is_katago (const char *const *command);

/* For KataGo. The first returns (transfer none) (nullable). */
const char *qs_gtp_command_get_network (const char *const *command);
GStrv qs_gtp_command_with_network (const char *const *command, const char *network);

/* Words are split and quoted as in a shell, and "~/" is the home folder. Nothing else is special.
 */
GStrv qs_gtp_command_parse (const char *text, GError **error);
char *qs_gtp_command_format (const char *const *command);

/* Returns: (transfer full): the file name of the program, for display */
char *qs_gtp_command_dup_name (const char *const *command);
