#include "qs-gtp-command.h"

#include <glib/gi18n.h>
#include <string.h>

#define KATAGO "katago"
#define GNU_GO "gnugo"
#define LEELA_ZERO "leelaz"
#define NETWORK_OPTION "-model"
#define MAX_KATAGO_THREADS 16

/* The settings that KataGo has no default for, and five seconds for a move. The rules are told to
 * it with each game. */
#define KATAGO_SETTINGS                                                                            \
  "logAllGTPCommunication=false,logSearchInfo=false,logToStderr=false,rules=chinese,"              \
  "ponderingEnabled=false,allowResignation=true,resignThreshold=-0.95,resignConsecTurns=3,"        \
  "maxTime=5"

/* The program follows the options of flatpak-spawn. */
static guint
find_program (const char *const *command)
{
  if (command[0] == NULL || command[1] == NULL || !g_str_has_suffix (command[0], "flatpak-spawn"))
    return 0;

  guint index = 1;
  while (command[index][0] == '-' && command[index + 1] != NULL)
    index++;
  return index;
}

const char *
qs_gtp_command_get_program (const char *const *command)
{
  g_return_val_if_fail (command != NULL, NULL);

  return command[find_program (command)];
}

static gboolean
is_called (const char *program, const char *part)
{
  g_autofree char *name = g_path_get_basename (program);
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return strstr (lower, part) != NULL;
}

gboolean
qs_gtp_command_is_katago (const char *const *command)
{
  const char *program = qs_gtp_command_get_program (command);

  return program != NULL && is_called (program, KATAGO);
}

/* KataGo insists on a file of settings, but an empty one will do. So nothing has to be written, or
 * to be found from both sides of a sandbox. */
static void
add_katago_arguments (GStrvBuilder *builder)
{
  g_autofree char *settings = g_strdup_printf (KATAGO_SETTINGS ",numSearchThreads=%u",
                                               MIN (g_get_num_processors (), MAX_KATAGO_THREADS));

  g_strv_builder_add_many (builder, "gtp", "-config", "/dev/null", "-override-config", settings,
                           NULL);
}

static void
add_usual_arguments (GStrvBuilder *builder, const char *program)
{
  if (is_called (program, KATAGO))
    add_katago_arguments (builder);
  else if (is_called (program, GNU_GO))
    g_strv_builder_add_many (builder, "--mode", "gtp", NULL);
  else if (is_called (program, LEELA_ZERO))
    g_strv_builder_add_many (builder, "--gtp", "--noponder", NULL);
}

/* True for two versions of one engine, and for two programs that we do not know. */
static gboolean
take_same_arguments (const char *a, const char *b)
{
  static const char *const known[] = { KATAGO, GNU_GO, LEELA_ZERO };

  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    if (is_called (a, known[i]) != is_called (b, known[i]))
      return FALSE;
  return TRUE;
}

GStrv
qs_gtp_command_with_program (const char *const *command, const char *program, gboolean on_host)
{
  g_return_val_if_fail (command != NULL, NULL);
  g_return_val_if_fail (program != NULL, NULL);

  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  const char *const *old = command + find_program (command);
  gboolean keeps_arguments =
      old[0] != NULL && old[1] != NULL && take_same_arguments (old[0], program);

  if (on_host)
    g_strv_builder_add_many (builder, "flatpak-spawn", "--host", "--watch-bus", NULL);
  g_strv_builder_add (builder, program);
  if (keeps_arguments)
    g_strv_builder_addv (builder, (const char **) old + 1);
  else
    add_usual_arguments (builder, program);
  return g_strv_builder_end (builder);
}

GStrv
qs_gtp_command_with_argument (const char *const *command, const char *argument)
{
  g_return_val_if_fail (command != NULL, NULL);
  g_return_val_if_fail (argument != NULL, NULL);

  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_addv (builder, (const char **) command);
  g_strv_builder_add (builder, argument);
  return g_strv_builder_end (builder);
}

const char *
qs_gtp_command_get_network (const char *const *command)
{
  g_return_val_if_fail (command != NULL, NULL);

  for (const char *const *word = command; *word != NULL; word++)
    if (g_str_equal (*word, NETWORK_OPTION))
      return word[1];
  return NULL;
}

GStrv
qs_gtp_command_with_network (const char *const *command, const char *network)
{
  g_return_val_if_fail (command != NULL && command[0] != NULL, NULL);
  g_return_val_if_fail (network != NULL, NULL);

  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  const char *old = qs_gtp_command_get_network (command);

  for (const char *const *word = command; *word != NULL; word++)
    if (*word != old && !g_str_equal (*word, NETWORK_OPTION))
      g_strv_builder_add (builder, *word);

  /* If the command is only the program, it needs KataGo's other arguments too. */
  if (command[find_program (command) + 1] == NULL)
    add_katago_arguments (builder);
  g_strv_builder_add_many (builder, NETWORK_OPTION, network, NULL);
  return g_strv_builder_end (builder);
}

GStrv
qs_gtp_command_parse (const char *text, GError **error)
{
  g_autoptr (GError) cause = NULL;
  GStrv command = NULL;

  if (!g_shell_parse_argv (text, NULL, &command, &cause)) {
    g_set_error_literal (error, cause->domain, cause->code,
                         cause->code == G_SHELL_ERROR_EMPTY_STRING
                             ? _ ("Give the command that starts the engine")
                             : _ ("The command has a quotation mark or backslash left open"));
    return NULL;
  }

  for (char **word = command; *word != NULL; word++) {
    if (g_str_has_prefix (*word, "~/")) {
      g_autofree char *short_path = *word;

      *word = g_build_filename (g_get_home_dir (), short_path + 1, NULL);
    }
  }
  return command;
}

char *
qs_gtp_command_format (const char *const *command)
{
  GString *text = g_string_new (NULL);

  for (const char *const *word = command; *word != NULL; word++) {
    gboolean is_plain = **word != '\0' && strpbrk (*word, " \t\n'\"\\#") == NULL;
    g_autofree char *quoted = is_plain ? g_strdup (*word) : g_shell_quote (*word);

    if (word != command)
      g_string_append_c (text, ' ');
    g_string_append (text, quoted);
  }
  return g_string_free (text, FALSE);
}

char *
qs_gtp_command_dup_name (const char *const *command)
{
  return g_filename_display_basename (qs_gtp_command_get_program (command));
}
