#include "qs-network-choice.h"

#include "qs-bot-catalogue.h"
#include "qs-network-monitor.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* The files that have failed, each as name_version() gave it then. The mutex guards the set. */
static GMutex mutex;
static GHashTable *failures;

static gboolean is_loading_stopped; /* Atomic. */

static char *
name_version (const char *path)
{
  GStatBuf status = { 0 };

  g_stat (path, &status);
  return g_strdup_printf ("%s %" G_GINT64_FORMAT " %" G_GINT64_FORMAT, path,
                          (gint64) status.st_size, (gint64) status.st_mtime);
}

static gboolean
has_failed (const char *path)
{
  g_autofree char *version = name_version (path);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  return failures != NULL && g_hash_table_contains (failures, version);
}

/* Returns whether this version of the file had not failed before. */
static gboolean
note_failure (const char *path)
{
  char *version = name_version (path);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (failures == NULL)
    failures = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return g_hash_table_add (failures, version);
}

static gboolean
is_small (const char *path)
{
  GStatBuf status = { 0 };

  g_stat (path, &status);
  return qs_bot_installed_is_small (status.st_size);
}

static void
report_failure (const char *path, const GError *error)
{
  g_autofree char *title = qs_bot_dup_title (path);
  gboolean is_missing = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_autofree char *message =
      is_missing
          ? g_strdup_printf (_ ("The network “%s” is missing, so the next best is used."), title)
          : g_strdup_printf (_ ("The network “%s” failed, so the next best is used. %s."), title,
                             error->message);

  qs_network_monitor_report_failure (message);
}

gboolean
qs_network_choice_leaves_aside (const char *path, QsBotRole role)
{
  /* After a stop, the user wants no other long wait either. */
  return has_failed (path) ||
         (g_atomic_int_get (&is_loading_stopped) && role != QS_BOT_ROLE_HUMAN && !is_small (path));
}

/* A network that the user chose had its self-test when it was chosen, and gets no other. */
static QsCachedNetwork *
try_file (const char *path, QsBotRole role, gboolean is_chosen, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;

  if (qs_network_choice_leaves_aside (path, role) || g_cancellable_is_cancelled (cancellable))
    return NULL;

  qs_network_monitor_begin_wait ();
  g_autoptr (QsCachedNetwork) network = qs_network_cache_acquire (path, cancellable, &error);
  qs_network_monitor_end_wait ();

  if (network != NULL &&
      qs_bot_header_check_role (&qs_cached_network_get (network)->header, role, &error) &&
      (is_chosen || qs_cached_network_check (network, cancellable, &error)))
    return g_steal_pointer (&network);

  /* Whoever stopped the loading knows of that already. */
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) && note_failure (path)) {
    qs_network_cache_forget (path);
    report_failure (path, error);
  }
  return NULL;
}

static QsCachedNetwork *
try_files (const char *chosen, QsBotRole role, GCancellable *cancellable)
{
  QsCachedNetwork *network = NULL;

  if (chosen[0] != '\0' && (role != QS_BOT_ROLE_QUICK || is_small (chosen)))
    network = try_file (chosen, role, TRUE, cancellable);
  if (network != NULL)
    return network;

  g_auto (GStrv) paths = qs_bot_installed_list (role);
  for (char **path = paths; *path != NULL && network == NULL; path++)
    network = try_file (*path, role, FALSE, cancellable);
  return network;
}

QsCachedNetwork *
qs_network_choice_acquire (const char *chosen, QsBotRole role, GCancellable *cancellable,
                           GError **error)
{
  g_return_val_if_fail (chosen != NULL, NULL);

  QsCachedNetwork *network =
      g_str_equal (chosen, QS_NETWORK_BUILT_IN) ? NULL : try_files (chosen, role, cancellable);

  if (network != NULL || g_cancellable_set_error_if_cancelled (cancellable, error))
    return network;
  if (role != QS_BOT_ROLE_HUMAN)
    return qs_network_cache_acquire (NULL, cancellable, error);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                       g_atomic_int_get (&is_loading_stopped)
                           ? _ ("The human network was not loaded")
                           : _ ("The human network is not available. Preferences can download it"));
  return NULL;
}

void
qs_network_choice_stop_loading (void)
{
  g_atomic_int_set (&is_loading_stopped, TRUE);
  qs_network_cache_cancel_loading ();
}

void
qs_network_choice_start_afresh (void)
{
  g_mutex_lock (&mutex);
  g_clear_pointer (&failures, g_hash_table_unref);
  g_mutex_unlock (&mutex);

  g_atomic_int_set (&is_loading_stopped, FALSE);
  qs_network_monitor_emit_networks_changed (qs_network_monitor_get_default ());
}
