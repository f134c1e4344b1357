#include "qs-cli-network.h"

#include "qs-bot-network-loader.h"
#include "qs-bot-self-test.h"
#include "qs-cli-progress.h"
#include "qs-cli.h"

#include <glib/gi18n.h>

static void
show_progress (double fraction, gpointer user_data)
{
  qs_cli_show_fraction (_ ("Loading…"), fraction);
}

static QsBotNetwork *
load (const char *path, QsBotRole role, GError **error)
{
  g_autoptr (QsBotNetwork) network =
      qs_bot_network_load (path, (QsBotLoading){ .progressed = show_progress }, error);

  qs_cli_hide_progress ();
  if (network == NULL || !qs_bot_header_check_role (&network->header, role, error))
    return NULL;
  return g_steal_pointer (&network);
}

static QsBotNetwork *
load_installed (QsBotRole role)
{
  g_auto (GStrv) paths = qs_bot_installed_list (role);

  for (char **path = paths; *path != NULL; path++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (QsBotNetwork) network = load (*path, role, &error);

    if (network != NULL && qs_bot_self_test (network, NULL, &error))
      return g_steal_pointer (&network);

    g_autofree char *name = g_filename_display_basename (*path);
    g_autofree char *warning = g_strdup_printf (_ ("“%s” is not used. %s."), name, error->message);
    qs_cli_warn (warning);
  }
  return NULL;
}

static QsBotNetwork *
load_named (const char *path, QsBotRole role, GError **error)
{
  QsBotNetwork *network = load (path, role, error);

  if (network == NULL && (*error)->domain == QS_BOT_ERROR)
    g_prefix_error (error, "%s: ", path);
  return network;
}

QsBotNetwork *
qs_cli_load_network (const char *path, QsBotRole role, GError **error)
{
  if (path != NULL)
    return load_named (path, role, error);

  QsBotNetwork *installed = load_installed (role);
  if (installed != NULL)
    return installed;
  if (role != QS_BOT_ROLE_HUMAN)
    return load (NULL, role, error);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                       _ ("A rank needs the human network. Download it in Preferences, or name its "
                          "file with --human-network"));
  return NULL;
}
