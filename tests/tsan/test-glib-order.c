/* Programs without a race, in which ThreadSanitizer would report one if not for glib-order.c. */
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib-unix.h>
#include <glib/gstdio.h>
#include <stdatomic.h>

/* Relaxed, so that it puts the threads in order without the sanitizer's knowing. */
static atomic_int closed_descriptor = -1;

static gpointer
open_and_close (gpointer user_data)
{
  int descriptor = g_open ("/", O_RDONLY, 0);

  g_close (descriptor, NULL);
  atomic_store_explicit (&closed_descriptor, descriptor, memory_order_relaxed);
  return NULL;
}

/* As when an engine starts just after the library has been opened. */
static void
test_reused_descriptor (void)
{
  GThread *thread = g_thread_new ("opener", open_and_close, NULL);
  int ends[2];

  while (atomic_load_explicit (&closed_descriptor, memory_order_relaxed) < 0)
    g_thread_yield ();
  g_assert_true (g_unix_open_pipe (ends, FD_CLOEXEC, NULL));

  g_autoptr (GInputStream) stream = g_unix_input_stream_new (ends[0], TRUE);

  g_assert_cmpint (g_unix_input_stream_get_fd (G_UNIX_INPUT_STREAM (stream)), ==,
                   closed_descriptor);
  g_close (ends[1], NULL);
  g_thread_join (thread);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/glib-order/reused-descriptor", test_reused_descriptor);
  return g_test_run ();
}
