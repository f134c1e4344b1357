#include "qs-network-cache.h"

#include "qs-bot-installed.h"
#include "qs-bot-network-loader.h"
#include "qs-bot-self-test.h"
#include "qs-task.h"

#include <glib/gstdio.h>

/* It is an atomic GRcBox as well as counting its holders, since the thread that loads it may
 * outlast them. */
struct _QsCachedNetwork {
  char *path;
  GStatBuf status; /* Of the file, when loading began. */
  GCancellable *loading;
  double progress;
  guint n_holders;
  gboolean has_passed; /* Its self-test. Atomic. */

  /* Loading ends by setting one of these. */
  QsBotNetwork *network;
  GError *error;
};

/* The mutex guards these and the fields of every entry. */
static GMutex mutex;
static GCond woken;
static GSList *entries;

/* The networks that were asked for last. Each pointer counts as a holder, which keeps it loaded. */
static QsCachedNetwork *latest_small;
static QsCachedNetwork *latest_large;

static void
clear_entry (gpointer data)
{
  QsCachedNetwork *entry = data;

  g_free (entry->path);
  g_object_unref (entry->loading);
  g_clear_pointer (&entry->network, qs_bot_network_free);
  g_clear_error (&entry->error);
}

static void
note_progress (double fraction, gpointer entry)
{
  g_mutex_lock (&mutex);
  ((QsCachedNetwork *) entry)->progress = fraction;
  g_mutex_unlock (&mutex);
}

static gpointer
load_in_thread (gpointer data)
{
  qs_task_give_way ();

  QsCachedNetwork *entry = data;
  GError *error = NULL;
  QsBotLoading loading = {
    .cancellable = entry->loading,
    .progressed = note_progress,
    .user_data = entry,
  };
  QsBotNetwork *network = qs_bot_network_load (entry->path, loading, &error);

  g_mutex_lock (&mutex);
  entry->network = network;
  entry->error = error;
  g_cond_broadcast (&woken);
  g_mutex_unlock (&mutex);

  g_atomic_rc_box_release_full (entry, clear_entry);
  return NULL;
}

static gboolean
is_same_file (const GStatBuf *a, const GStatBuf *b)
{
  return a->st_ino == b->st_ino && a->st_size == b->st_size &&
         a->st_mtim.tv_sec == b->st_mtim.tv_sec && a->st_mtim.tv_nsec == b->st_mtim.tv_nsec;
}

/* It passes over an entry whose loading failed, so that the file is tried again. */
static QsCachedNetwork *
find_entry (const char *path, const GStatBuf *status)
{
  for (GSList *each = entries; each != NULL; each = each->next) {
    QsCachedNetwork *entry = each->data;

    if (g_strcmp0 (entry->path, path) == 0 && is_same_file (&entry->status, status) &&
        entry->error == NULL)
      return entry;
  }
  return NULL;
}

static QsCachedNetwork *
add_entry (const char *path, const GStatBuf *status)
{
  QsCachedNetwork *entry = g_atomic_rc_box_new0 (QsCachedNetwork);

  entry->path = g_strdup (path);
  entry->status = *status;
  entry->loading = g_cancellable_new ();
  entries = g_slist_prepend (entries, entry);
  g_thread_unref (g_thread_new ("network", load_in_thread, g_atomic_rc_box_acquire (entry)));
  return entry;
}

static void
remove_holder (QsCachedNetwork *entry)
{
  entry->n_holders--;
  if (entry->n_holders > 0)
    return;

  entries = g_slist_remove (entries, entry);
  g_cancellable_cancel (entry->loading);
  g_atomic_rc_box_release_full (entry, clear_entry);
}

static QsCachedNetwork *
hold_entry (const char *path)
{
  GStatBuf status = { 0 };

  /* If the file is missing, loading will say so. */
  if (path != NULL)
    g_stat (path, &status);

  g_mutex_lock (&mutex);
  QsCachedNetwork *entry = find_entry (path, &status);
  if (entry == NULL)
    entry = add_entry (path, &status);

  QsCachedNetwork **latest =
      qs_bot_installed_is_small (status.st_size) ? &latest_small : &latest_large;
  entry->n_holders += 2; /* For the caller, and as the latest. */
  if (*latest != NULL)
    remove_holder (*latest);
  *latest = entry;
  g_mutex_unlock (&mutex);
  return entry;
}

static void
cancelled_cb (GCancellable *cancellable, gpointer user_data)
{
  g_mutex_lock (&mutex);
  g_cond_broadcast (&woken);
  g_mutex_unlock (&mutex);
}

static gboolean
wait_until_loaded (QsCachedNetwork *entry, GCancellable *cancellable, GError **error)
{
  gulong handler = 0;

  if (cancellable != NULL)
    handler = g_cancellable_connect (cancellable, G_CALLBACK (cancelled_cb), NULL, NULL);

  g_mutex_lock (&mutex);
  while (entry->network == NULL && entry->error == NULL &&
         !g_cancellable_is_cancelled (cancellable))
    g_cond_wait (&woken, &mutex);

  gboolean is_loaded = entry->network != NULL;
  if (entry->error != NULL)
    g_propagate_error (error, g_error_copy (entry->error));
  else if (!is_loaded)
    g_cancellable_set_error_if_cancelled (cancellable, error);
  g_mutex_unlock (&mutex);

  g_cancellable_disconnect (cancellable, handler);
  return is_loaded;
}

QsCachedNetwork *
qs_network_cache_acquire (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (QsCachedNetwork) entry = hold_entry (path);

  if (!wait_until_loaded (entry, cancellable, error))
    return NULL;
  return g_steal_pointer (&entry);
}

void
qs_network_cache_forget (const char *path)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (latest_small != NULL && g_strcmp0 (latest_small->path, path) == 0)
    remove_holder (g_steal_pointer (&latest_small));
  if (latest_large != NULL && g_strcmp0 (latest_large->path, path) == 0)
    remove_holder (g_steal_pointer (&latest_large));
}

gboolean
qs_cached_network_check (QsCachedNetwork *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (!g_atomic_int_get (&self->has_passed) &&
      !qs_bot_self_test (self->network, cancellable, error))
    return FALSE;
  g_atomic_int_set (&self->has_passed, TRUE);
  return TRUE;
}

static gboolean
is_loading_large (const QsCachedNetwork *entry)
{
  return entry->network == NULL && entry->error == NULL &&
         !qs_bot_installed_is_small (entry->status.st_size);
}

char *
qs_network_cache_find_loading (double *fraction)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  for (GSList *each = entries; each != NULL; each = each->next) {
    const QsCachedNetwork *entry = each->data;

    if (is_loading_large (entry)) {
      *fraction = entry->progress;
      return g_strdup (entry->path);
    }
  }
  return NULL;
}

void
qs_network_cache_cancel_loading (void)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  for (GSList *each = entries; each != NULL; each = each->next)
    if (is_loading_large (each->data))
      g_cancellable_cancel (((QsCachedNetwork *) each->data)->loading);
}

const char *
qs_cached_network_get_path (QsCachedNetwork *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->path;
}

const QsBotNetwork *
qs_cached_network_get (QsCachedNetwork *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->network;
}

void
qs_cached_network_release (QsCachedNetwork *self)
{
  g_return_if_fail (self != NULL);

  g_mutex_lock (&mutex);
  remove_holder (self);
  g_mutex_unlock (&mutex);
}
