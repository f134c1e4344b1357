/* What the commands share: exit statuses, argument parsing and error reports. */
#pragma once

#include <json-glib/json-glib.h>

typedef enum {
  QS_EXIT_DONE = 0,
  QS_EXIT_NONE = 1,  /* The answer is "none". */
  QS_EXIT_ERROR = 2, /* Bad usage, or unusable input or output. */
} QsExit;

typedef struct QsCliCommand QsCliCommand;

/* Each command is static data in a file of its own. */
struct QsCliCommand {
  const char *name;     /* One or more words, such as "queens list". */
  const char *operands; /* Their names, such as "IN OUT". One that ends in "…" may be repeated. */
  const char *summary;  /* Pass it through gettext. */
  QsExit (*run) (const QsCliCommand *command, GStrv *arguments);
};

extern const QsCliCommand qs_cli_go_info;
extern const QsCliCommand qs_cli_go_convert;
extern const QsCliCommand qs_cli_go_render;
extern const QsCliCommand qs_cli_go_review;
extern const QsCliCommand qs_cli_go_score;
extern const QsCliCommand qs_cli_go_solve;
extern const QsCliCommand qs_cli_go_problems;
extern const QsCliCommand qs_cli_go_code;
extern const QsCliCommand qs_cli_gtp;
extern const QsCliCommand qs_cli_library_add;
extern const QsCliCommand qs_cli_library_export;
extern const QsCliCommand qs_cli_library_list;
extern const QsCliCommand qs_cli_library_review;
extern const QsCliCommand qs_cli_library_search;
extern const QsCliCommand qs_cli_queens_list;
extern const QsCliCommand qs_cli_queens_count;
extern const QsCliCommand qs_cli_queens_solve;
extern const QsCliCommand qs_cli_queens_puzzle;
extern const QsCliCommand qs_cli_queens_answer;
extern const QsCliCommand qs_cli_queens_code;
extern const QsCliCommand qs_cli_queens_render;

/* Takes the options out of @arguments, and checks that exactly the command's operands are left
 * after the program's name. Answers --help, and exits then. */
gboolean qs_cli_parse (const QsCliCommand *command, const GOptionEntry *options, GStrv *arguments,
                       GError **error);

/* Reads the value @text of what the user knows as @name. If @text is NULL, @number is left alone.
 */
gboolean qs_cli_parse_number (const char *name, const char *text, guint64 min, guint64 max,
                              guint64 *number, GError **error);

/* Returns: (transfer full) */
GInputStream *qs_cli_open_standard_input (void);

/* Reads up to @max_length bytes of a file, or of standard input if @path is "-".
 * Returns: (transfer full): the bytes, or NULL on an error */
GString *qs_cli_read_input (const char *path, gsize max_length, GError **error);

/* Turns control characters into spaces, so that a record cannot drive the terminal. Returns @text.
 */
char *qs_cli_make_printable (char *text);

/* Both report on standard error, and return QS_EXIT_ERROR. */
QsExit qs_cli_fail (const char *format, ...) G_GNUC_PRINTF (1, 2);
QsExit qs_cli_fail_usage (const GError *error);

/* Returns: (transfer full) */
char *qs_cli_format_json (JsonObject *object);

/* Prints one line on standard output. */
void qs_cli_print_json (JsonObject *object);

/* Print warnings on standard error. */
void qs_cli_warn (const char *sentence);
void qs_cli_warn_all (const GPtrArray *sentences);
