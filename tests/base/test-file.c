#include "files.h"
#include "qs-file.h"
#include "sandbox.h"

#include <glib/gstdio.h>
#include <unistd.h>
#include <utime.h>

static void
test_name (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("/games/\xff.sgf");
  g_autofree char *name = qs_file_dup_name (file);

  g_assert_cmpstr (name, ==, "\uFFFD.sgf");
}

static char *
write_and_stamp (const char *contents, time_t time)
{
  g_autofree char *path = files_make ("game", contents);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  struct utimbuf times = { .actime = time, .modtime = time };

  g_assert_no_errno (g_utime (path, &times));
  return qs_file_dup_stamp (file);
}

static void
test_stamp (void)
{
  g_autofree char *first = write_and_stamp ("old", 1000);
  g_autofree char *same = write_and_stamp ("old", 1000);
  g_autofree char *later = write_and_stamp ("new", 2000);
  g_autofree char *longer = write_and_stamp ("longer", 1000);

  g_assert_nonnull (first);
  g_assert_cmpstr (same, ==, first);
  g_assert_cmpstr (later, !=, first);
  g_assert_cmpstr (longer, !=, first);
}

static void
test_stamp_of_link (void)
{
  g_autofree char *target = files_dup_path ("game");
  g_autofree char *path = files_dup_path ("link");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *of_target = write_and_stamp ("old", 1000);

  g_assert_null (qs_file_dup_stamp (file));
  g_assert_no_errno (symlink (target, path));

  g_autofree char *stamp = qs_file_dup_stamp (file);
  g_assert_cmpstr (stamp, ==, of_target);
  g_assert_no_errno (g_unlink (target));
  g_assert_null (qs_file_dup_stamp (file));
}

static void
assert_unreadable (const char *name, const char *cause)
{
  g_autofree char *path = files_dup_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) of_reading = NULL;
  g_autoptr (GError) of_listing = NULL;

  g_assert_null (qs_file_read (file, NULL, &of_reading));
  g_assert_cmpstr (of_reading->message, ==, cause);
  g_assert_null (qs_file_list (file, G_FILE_ATTRIBUTE_STANDARD_NAME, NULL, &of_listing));
  g_assert_cmpstr (of_listing->message, ==, cause);
}

static void
read_what_cannot_be (void)
{
  g_autofree char *long_name = g_strnfill (1000, 'x');
  g_autofree char *folder = files_make_folder ("private");

  assert_unreadable ("missing", "There is no such file");
  assert_unreadable (long_name, "The name is too long");
  g_assert_no_errno (g_chmod (folder, 0));
  assert_unreadable ("private/game", "You do not have permission to read it");
}

static void
test_causes (void)
{
  files_run_as_ordinary_user (read_what_cannot_be);
}

static void
test_read_up_to (void)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data ("ab\0de", 5, NULL);
  g_autoptr (GString) start = qs_stream_read_up_to (stream, 4, NULL, NULL);
  g_autoptr (GString) rest = qs_stream_read_up_to (stream, 4, NULL, NULL);
  g_autoptr (GString) nothing = qs_stream_read_up_to (stream, 4, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpmem (start->str, start->len, "ab\0d", 4);
  g_assert_cmpstr (rest->str, ==, "e");
  g_assert_cmpuint (nothing->len, ==, 0);

  g_assert_true (g_input_stream_close (stream, NULL, NULL));
  g_assert_null (qs_stream_read_up_to (stream, 4, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CLOSED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sandbox_add_test ("/file/name", test_name);
  sandbox_add_test ("/file/stamp", test_stamp);
  sandbox_add_test ("/file/stamp-of-link", test_stamp_of_link);
  sandbox_add_test ("/file/causes", test_causes);
  sandbox_add_test ("/file/read-up-to", test_read_up_to);
  return sandbox_run_tests ();
}
