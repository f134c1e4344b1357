/* Tells ThreadSanitizer how GLib orders the work of threads. GLib is not built with the sanitizer,
 * and makes its locks from atomic instructions and futexes, which the sanitizer cannot see.
 *
 * This library is preloaded, and is not instrumented either. Each function in it stands in for one
 * of GLib's, also where GIO calls that, and declares only the order that GLib provides: what a
 * thread did before it releases an address happens before what another does once it has acquired
 * it. */
#define _GNU_SOURCE /* For RTLD_NEXT. */

#include <dlfcn.h>
#include <errno.h>
#include <glib-object.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Weak, since a test may start programs that have neither the sanitizer nor GLib. */
void __tsan_acquire (void *address) __attribute__ ((weak));
void __tsan_release (void *address) __attribute__ ((weak));

/* Declares real, which points to GLib's own @function. */
#define FIND_REAL(function)                                                                        \
  static void *found;                                                                              \
  __typeof__ (function) *real = find_next (&found, #function)

static void *
find_next (void **found, const char *name)
{
  if (g_atomic_pointer_get (found) == NULL)
    g_atomic_pointer_set (found, dlsym (RTLD_NEXT, name));
  return g_atomic_pointer_get (found);
}

static void
acquire (const volatile void *address)
{
  if (__tsan_acquire != NULL)
    __tsan_acquire ((void *) address);
}

static void
release (const volatile void *address)
{
  if (__tsan_release != NULL)
    __tsan_release ((void *) address);
}

/* glib.supp hides what GLib asks of the C library, and our own freeing must not go with that. */

#undef g_free

void
g_free (gpointer mem)
{
  free (mem);
}

/* Nor must closing, or the next thread to be given that descriptor seems to race with this one. */
gboolean
g_close (gint fd, GError **error)
{
  if (close (fd) == 0)
    return TRUE;
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (errno), g_strerror (errno));
  return FALSE;
}

/* Locks */

void
g_mutex_lock (GMutex *mutex)
{
  FIND_REAL (g_mutex_lock);

  real (mutex);
  acquire (mutex);
}

gboolean
g_mutex_trylock (GMutex *mutex)
{
  FIND_REAL (g_mutex_trylock);
  gboolean is_locked = real (mutex);

  if (is_locked)
    acquire (mutex);
  return is_locked;
}

void
g_mutex_unlock (GMutex *mutex)
{
  FIND_REAL (g_mutex_unlock);

  release (mutex);
  real (mutex);
}

void
g_rec_mutex_lock (GRecMutex *rec_mutex)
{
  FIND_REAL (g_rec_mutex_lock);

  real (rec_mutex);
  acquire (rec_mutex);
}

void
g_rec_mutex_unlock (GRecMutex *rec_mutex)
{
  FIND_REAL (g_rec_mutex_unlock);

  release (rec_mutex);
  real (rec_mutex);
}

void
g_cond_wait (GCond *cond, GMutex *mutex)
{
  FIND_REAL (g_cond_wait);

  release (mutex);
  real (cond, mutex);
  acquire (mutex);
}

gboolean
g_cond_wait_until (GCond *cond, GMutex *mutex, gint64 end_time)
{
  FIND_REAL (g_cond_wait_until);

  release (mutex);
  gboolean is_signalled = real (cond, mutex, end_time);
  acquire (mutex);
  return is_signalled;
}

/* Initialising once. The macros of the same names have a quick path, which the sanitizer sees. */

#undef g_once_init_enter
#undef g_once_init_leave

gboolean
g_once_init_enter (volatile void *location)
{
  FIND_REAL (g_once_init_enter);
  gboolean is_first = real (location);

  acquire (location);
  return is_first;
}

void
g_once_init_leave (volatile void *location, gsize result)
{
  FIND_REAL (g_once_init_leave);

  release (location);
  real (location, result);
}

/* Pools of threads, among them that of GTask */

typedef struct {
  GFunc func;
  gpointer user_data;
  gboolean is_serial;
} Pool;

static void
run_job (gpointer job, gpointer user_data)
{
  Pool *pool = user_data;

  acquire (job);
  if (pool->is_serial)
    acquire (pool);
  pool->func (job, pool->user_data);
  release (pool);
}

GThreadPool *
g_thread_pool_new (GFunc func, gpointer user_data, gint max_threads, gboolean exclusive,
                   GError **error)
{
  FIND_REAL (g_thread_pool_new);
  Pool *pool = g_new (Pool, 1); /* Never freed, since jobs may outlive the GThreadPool. */

  *pool = (Pool){ func, user_data, max_threads == 1 };
  return real (run_job, pool, max_threads, exclusive, error);
}

gboolean
g_thread_pool_push (GThreadPool *pool, gpointer data, GError **error)
{
  FIND_REAL (g_thread_pool_push);

  release (data);
  return real (pool, data, error);
}

void
g_thread_pool_free (GThreadPool *pool, gboolean immediate, gboolean wait_)
{
  FIND_REAL (g_thread_pool_free);
  Pool *ours = pool->user_data;

  real (pool, immediate, wait_);
  if (wait_)
    acquire (ours);
}

/* Callbacks in a main loop, by which a GTask returns */

typedef struct {
  gatomicrefcount n_references;
  GSourceFunc func;
  gpointer data;
  GDestroyNotify notify;
} Callback;

static void
ref_callback (gpointer data)
{
  Callback *callback = data;

  g_atomic_ref_count_inc (&callback->n_references);
}

static void
unref_callback (gpointer data)
{
  Callback *callback = data;

  release (callback);
  if (!g_atomic_ref_count_dec (&callback->n_references))
    return;
  acquire (callback);
  if (callback->notify != NULL)
    callback->notify (callback->data);
  g_free (callback);
}

/* The main loop calls this just before the callback. */
static void
get_callback (gpointer data, GSource *source, GSourceFunc *func, gpointer *func_data)
{
  Callback *callback = data;

  acquire (callback);
  *func = callback->func;
  *func_data = callback->data;
}

void
g_source_set_callback (GSource *source, GSourceFunc func, gpointer data, GDestroyNotify notify)
{
  static GSourceCallbackFuncs funcs = { ref_callback, unref_callback, get_callback };
  Callback *callback = g_new (Callback, 1);

  *callback = (Callback){ .func = func, .data = data, .notify = notify };
  g_atomic_ref_count_init (&callback->n_references);
  release (callback);
  g_source_set_callback_indirect (source, callback, &funcs);
}

guint
g_idle_add_full (gint priority, GSourceFunc function, gpointer data, GDestroyNotify notify)
{
  g_autoptr (GSource) source = g_idle_source_new ();

  g_source_set_priority (source, priority);
  g_source_set_callback (source, function, data, notify);
  return g_source_attach (source, NULL);
}

guint
g_idle_add (GSourceFunc function, gpointer data)
{
  return g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, function, data, NULL);
}

/* Counted references. Whoever drops the last one comes after all who held one. */

void
g_object_unref (gpointer object)
{
  FIND_REAL (g_object_unref);
  gint *count = (gint *) &((GObject *) object)->ref_count;

  /* GLib does not say which call is the last, so the others are done here. */
  release (count);
  for (gint old = g_atomic_int_get (count); old > 1; old = g_atomic_int_get (count)) {
    if (g_atomic_int_compare_and_exchange (count, old, old - 1))
      return;
  }
  acquire (count);
  real (object);
}

static _Thread_local GDestroyNotify box_clear_func;

static void
clear_box (gpointer box)
{
  acquire (box);
  if (box_clear_func != NULL)
    box_clear_func (box);
}

void
g_atomic_rc_box_release_full (gpointer mem_block, GDestroyNotify clear_func)
{
  FIND_REAL (g_atomic_rc_box_release_full);

  release (mem_block);
  box_clear_func = clear_func;
  real (mem_block, clear_box);
}
