#include "qs-go-document-io.h"
#include "qs-go-draft-file.h"
#include "qs-go-draft.h"
#include "qs-writer.h"
#include "sample.h"
#include "table.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <unistd.h>

#define WRITTEN_ROOT "(;FF[4]CA[UTF-8]GM[1]"

/* In the test's own state folder. */
static GFile *
make_file (const char *name, const char *contents)
{
  g_autofree char *path = g_build_filename (g_get_user_state_dir (), name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
  return g_file_new_for_path (path);
}

static void
assert_contents (GFile *file, const char *expected)
{
  g_autofree char *contents = NULL;

  g_file_get_contents (g_file_peek_path (file), &contents, NULL, NULL);
  g_assert_cmpstr (contents, ==, expected);
}

static QsGoDocument *
load (GFile *file)
{
  g_autoptr (GAsyncResult) result = NULL;

  qs_go_document_load_async (file, NULL, NULL, keep_result_cb, &result);
  return qs_go_document_load_finish (await (&result), NULL);
}

static gboolean
save (QsGoDocument *document, GFile *file, QsGoSaveFlags flags, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  qs_go_document_save_async (document, file, flags, keep_result_cb, &result);
  return qs_go_document_save_finish (document, await (&result), error);
}

static QsGoDraft *
recover (const char *name, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  qs_go_draft_recover_async (name, keep_result_cb, &result);
  return qs_go_draft_recover_finish (await (&result), error);
}

static void
play (QsGoDocument *document, int column)
{
  g_assert_true (
      qs_go_game_play (qs_go_document_get_game (document), qs_go_point (column, 0), NULL));
}

static void
test_modified (void)
{
  g_autoptr (GFile) file = make_file ("two.sgf", "(;SZ[9])(;GM[2])(;SZ[5])");
  g_autoptr (QsGoDocument) document = load (file);

  play (document, 0);
  g_assert_false (qs_go_document_choose_game (document, 1, NULL));
  g_assert_true (qs_go_document_choose_game (document, 2, NULL));
  g_assert_true (qs_go_document_is_modified (document));

  g_assert_true (save (document, file, QS_GO_SAVE_DEFAULT, NULL));
  assert_contents (file,
                   WRITTEN_ROOT "SZ[9];B[aa])\n(;FF[4]CA[UTF-8]GM[2])\n" WRITTEN_ROOT "SZ[5])\n");
  g_assert_false (qs_go_document_is_modified (document));

  qs_go_document_choose_game (document, 0, NULL);
  qs_go_game_undo (qs_go_document_get_game (document));
  g_assert_true (qs_go_document_is_modified (document));
  qs_go_game_redo (qs_go_document_get_game (document));
  g_assert_false (qs_go_document_is_modified (document));
}

static void
test_edit_during_save (void)
{
  g_autoptr (GFile) file = make_file ("game.sgf", "(;)");
  g_autoptr (QsGoDocument) document = load (file);
  g_autoptr (GAsyncResult) result = NULL;

  qs_go_document_save_async (document, file, QS_GO_SAVE_DEFAULT, keep_result_cb, &result);
  play (document, 0);
  g_assert_true (qs_go_document_save_finish (document, await (&result), NULL));
  g_assert_true (qs_go_document_is_modified (document));
}

static void
set_flag_cb (gboolean *flag)
{
  *flag = TRUE;
}

static void
test_changed_on_disk (void)
{
  g_autoptr (GFile) file = make_file ("game.sgf", "(;)");
  g_autoptr (QsGoDocument) document = load (file);
  g_autoptr (GError) error = NULL;
  gboolean noticed = FALSE;

  g_signal_connect_swapped (document, "changed-on-disk", G_CALLBACK (set_flag_cb), &noticed);
  g_object_unref (make_file ("game.sgf", "(;C[theirs])"));
  WAIT_UNTIL (noticed);

  g_assert_false (save (document, file, QS_GO_SAVE_DEFAULT, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_contents (file, "(;C[theirs])");
  g_assert_true (save (document, file, QS_GO_SAVE_OVERWRITE, NULL));
  g_assert_true (save (document, file, QS_GO_SAVE_DEFAULT, NULL));
}

/* A limit on file size fails a write halfway, as a full disk does. */
static void
test_failed_save (void)
{
  g_autoptr (GFile) file = make_file ("games/game.sgf", "(;)");
  g_autofree char *folder_path = g_path_get_dirname (g_file_peek_path (file));
  g_autoptr (QsGoDocument) document = load (file);
  g_autoptr (GDir) folder = NULL;
  struct rlimit usual;

  play (document, 0);
  qs_writer_init ();
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 10, usual.rlim_max });
  gboolean saved = save (document, file, QS_GO_SAVE_DEFAULT, NULL);
  setrlimit (RLIMIT_FSIZE, &usual);

  g_assert_false (saved);
  g_assert_true (qs_go_document_is_modified (document));
  assert_contents (file, "(;)");
  folder = g_dir_open (folder_path, 0, NULL);
  g_assert_cmpstr (g_dir_read_name (folder), ==, "game.sgf");
  g_assert_null (g_dir_read_name (folder));
}

static void
test_link_and_mode_are_kept (void)
{
  g_autoptr (GFile) file = make_file ("game.sgf", "(;)");
  g_autoptr (GFile) link = g_file_new_build_filename (g_get_user_state_dir (), "link.sgf", NULL);
  GStatBuf status;

  g_chmod (g_file_peek_path (file), 0662);
  g_file_make_symbolic_link (link, "game.sgf", NULL, NULL);

  g_autoptr (QsGoDocument) document = load (link);
  g_assert_true (save (document, link, QS_GO_SAVE_DEFAULT, NULL));
  assert_contents (file, WRITTEN_ROOT ")\n");
  g_stat (g_file_peek_path (file), &status);
  g_assert_cmpint (status.st_mode & 0777, ==, 0662);
}

static void
test_hard_link_is_broken_only_by_consent (void)
{
  g_autoptr (GFile) file = make_file ("game.sgf", "(;)");
  g_autoptr (GFile) other = g_file_new_build_filename (g_get_user_state_dir (), "other.sgf", NULL);
  g_autoptr (QsGoDocument) document = load (file);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (link (g_file_peek_path (file), g_file_peek_path (other)));
  g_assert_false (save (document, file, QS_GO_SAVE_DEFAULT, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_TOO_MANY_LINKS);
  assert_contents (file, "(;)");

  g_assert_true (save (document, file, QS_GO_SAVE_BREAK_LINKS, NULL));
  assert_contents (file, WRITTEN_ROOT ")\n");
  assert_contents (other, "(;)");
}

static void
test_archive_is_not_replaced (void)
{
  g_autoptr (GFile) file = make_file ("game.sgf", "(;)");
  g_autoptr (GFile) archive = make_file ("games.zip", "PK\3\4");
  g_autoptr (QsGoDocument) document = load (file);

  g_assert_false (save (document, archive, QS_GO_SAVE_OVERWRITE, NULL));
  assert_contents (archive, "PK\3\4");
}

static void
assert_file_state (QsGoDocument *document, QsGoFileState state)
{
  qs_go_document_check_file (document);
  g_assert_cmpint (qs_go_document_get_file_state (document), ==, state);
  g_assert_cmpint (qs_go_document_is_modified (document), ==, state == QS_GO_FILE_GONE);
}

static void
test_deleted_target_of_a_link (void)
{
  g_autoptr (GFile) file = make_file ("games/game.sgf", "(;)");
  g_autoptr (GFile) link = g_file_new_build_filename (g_get_user_state_dir (), "link.sgf", NULL);

  g_file_make_symbolic_link (link, "games/game.sgf", NULL, NULL);

  g_autoptr (QsGoDocument) document = load (link);
  assert_file_state (document, QS_GO_FILE_UNCHANGED);
  g_assert_true (g_file_delete (file, NULL, NULL));
  assert_file_state (document, QS_GO_FILE_GONE);

  g_object_unref (make_file ("games/game.sgf", "(;C[another])"));
  qs_go_document_check_file (document);
  g_assert_true (qs_go_document_is_modified (document));
}

static void
test_emptied_folder (void)
{
  g_autoptr (GFile) file = make_file ("games/game.sgf", "(;)");
  g_autoptr (GFile) folder = g_file_get_parent (file);

  /* Time stamps are coarser than this test is quick. */
  g_file_set_attribute_uint64 (folder, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1, G_FILE_QUERY_INFO_NONE,
                               NULL, NULL);

  g_autoptr (QsGoDocument) document = load (folder);
  g_assert_true (g_file_delete (file, NULL, NULL));
  qs_go_document_check_file (document);
  g_assert_true (qs_go_document_is_modified (document));
}

static void
test_diagram_opens_as_drawn (void)
{
  g_autoptr (GFile) file = make_file ("post.txt", "$$\n$$ | 1 .\n$$ | . 2\n");
  g_autoptr (QsGoDocument) document = load (file);

  g_assert_cmpuint (qs_go_game_get_depth (qs_go_document_get_game (document)), ==, 2);
}

static void
test_moved_folder (void)
{
  g_autoptr (GFile) file = make_file ("games/game.sgf", "(;)");
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));
  g_autofree char *elsewhere = g_strconcat (folder, "-moved", NULL);
  g_autoptr (QsGoDocument) document = load (file);

  g_assert_no_errno (g_rename (folder, elsewhere));
  assert_file_state (document, QS_GO_FILE_GONE);
  g_assert_false (qs_go_document_can_save_in_place (document));

  g_assert_no_errno (g_rename (elsewhere, folder));
  assert_file_state (document, QS_GO_FILE_UNCHANGED);
  g_assert_true (qs_go_document_can_save_in_place (document));
}

static void
test_repaired_gets_another_name (void)
{
  g_autoptr (GFile) file = make_file ("a.b.sgf", "(;SZ[9]");
  g_autoptr (QsGoDocument) document = load (file);
  g_autofree char *name = qs_go_document_suggest_name (document, "sgf");

  g_assert_true (qs_go_document_get_origin (document)->converted);
  g_assert_cmpstr (name, ==, "a.b (repaired).sgf");
}

static guint
count_drafts (void)
{
  g_auto (GStrv) names = qs_go_draft_list ();

  return g_strv_length (names);
}

static void
test_draft_follows_changes (void)
{
  g_autoptr (QsGoDocument) document =
      qs_go_document_new (&(QsGoTerms){ .setup = { .width = 5, .height = 5 } });
  g_autoptr (QsGoDraft) draft = qs_go_draft_new (document);
  g_autoptr (GError) error = NULL;

  play (document, 0);
  WAIT_UNTIL (count_drafts () > 0);

  g_auto (GStrv) names = qs_go_draft_list ();
  g_assert_null (recover (names[0], &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);

  qs_go_game_undo (qs_go_document_get_game (document));
  g_assert_true (qs_go_draft_flush (draft, NULL));
  g_assert_cmpuint (count_drafts (), ==, 0);
}

/* A program that is starting may delete a lock file between our opening it and locking it. */
static void
test_deleted_lock_is_made_again (void)
{
  g_autoptr (QsGoDocument) document =
      qs_go_document_new (&(QsGoTerms){ .setup = { .width = 5, .height = 5 } });
  g_autoptr (QsGoDraft) draft = qs_go_draft_new (document);
  g_autoptr (GError) error = NULL;

  play (document, 0);
  g_assert_true (qs_go_draft_flush (draft, NULL));

  g_auto (GStrv) names = qs_go_draft_list ();
  g_autofree char *lock_path =
      g_strdup_printf ("%s/queenstone/drafts/%s.lock", g_get_user_state_dir (), names[0]);

  g_assert_no_errno (g_unlink (lock_path));
  g_assert_true (qs_go_draft_flush (draft, NULL));
  g_assert_null (recover (names[0], &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);
  qs_go_draft_discard (draft);
}

static void
test_failed_flush_is_tried_again (void)
{
  g_autoptr (QsGoDocument) document =
      qs_go_document_new (&(QsGoTerms){ .setup = { .width = 9, .height = 9 } });
  g_autoptr (GFile) obstacle = make_file ("queenstone", "");
  g_autoptr (QsGoDraft) draft = qs_go_draft_new (document);

  play (document, 0);
  g_assert_false (qs_go_draft_flush (draft, NULL));
  g_assert_nonnull (qs_go_draft_get_failure (draft));
  g_assert_true (g_file_delete (obstacle, NULL, NULL));
  WAIT_UNTIL (qs_go_draft_get_failure (draft) == NULL);
  g_assert_cmpuint (count_drafts (), ==, 1);
  qs_go_draft_discard (draft);
}

static void
test_version_1_draft (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "version-1.draft", NULL),
                                      &text, NULL, NULL));

  g_autoptr (GFile) file = make_file ("queenstone/drafts/1.draft", text);
  g_autoptr (QsGoDraft) draft = recover ("1.draft", NULL);
  QsGoDocument *document = qs_go_draft_get_document (draft);
  QsGoGame *game = qs_go_document_get_game (document);

  assert_tree (qs_go_game_get_root (game), "(;SZ[9]KM[3.75](;B[bb])(;B[cc]C[碁]))");
  g_assert_cmpstr (qs_go_node_get (qs_go_game_get_node (game), "B"), ==, "cc");
  g_assert_true (qs_go_document_is_modified (document));
  g_assert_true (qs_go_document_get_origin (document)->converted);

  g_assert_true (qs_go_draft_flush (draft, NULL));
  g_autoptr (GString) with_count = g_string_new (text);
  g_string_replace (with_count, "Converted=true\n", "Converted=true\nGames=2\n", 1);
  assert_contents (file, with_count->str);
  qs_go_draft_discard (draft);
  g_assert_cmpuint (count_drafts (), ==, 0);
}

static void
test_unreadable_draft_stays (void)
{
  static const char *const drafts[][2] = {
    { "[Queenstone Draft]\nVersion=2\n\n(;)", "newer" },
    { "[Queenstone Draft]\nVersion=1\n\n(;B[a", "damaged" },
    { "[Queenstone Draft]\nVersion=1\nGames=2\n\n(;B[aa])", "damaged" },
    { "[Queenstone Draft]\nVersion=1\nGame=1\n\n(;B[aa])", "damaged" },
    { "[Queenstone Draft]\nVersion=1\n\n(;B[aa])\n(;B[b", "damaged" },
    { "", "damaged" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (drafts); i++) {
    g_autofree char *path = g_strdup_printf ("queenstone/drafts/%zu.draft", i);
    g_autoptr (GFile) file = make_file (path, drafts[i][0]);
    g_autofree char *name = g_file_get_basename (file);
    g_autoptr (GError) error = NULL;

    g_assert_null (recover (name, &error));
    g_assert_nonnull (strstr (error->message, drafts[i][1]));
    assert_contents (file, drafts[i][0]);
  }
}

/* A folder in the lock's place stops even root, as a read-only folder stops everyone else. */
static void
test_draft_that_cannot_be_locked (void)
{
  G_GNUC_UNUSED g_autoptr (GFile) obstacle = make_file ("queenstone/drafts/1.draft.lock/x", "");
  G_GNUC_UNUSED g_autoptr (GFile) file =
      make_file ("queenstone/drafts/1.draft", "[Queenstone Draft]\nVersion=1\n\n(;B[aa])");
  g_autoptr (QsGoDraft) draft = recover ("1.draft", NULL);

  g_assert_nonnull (draft);
  assert_tree (qs_go_game_get_root (qs_go_document_get_game (qs_go_draft_get_document (draft))),
               "(;B[aa])");
  qs_go_draft_discard (draft);
}

static void
test_leftovers_are_removed (void)
{
  g_autoptr (GFile) temporary = make_file ("queenstone/drafts/1.draft.AB12CD", "half");
  g_autoptr (GFile) lock = make_file ("queenstone/drafts/2.draft.lock", "");
  g_autoptr (GFile) copy = make_file ("queenstone/drafts/1.draft.backup", "mine");

  qs_go_draft_file_remove_leftovers ();
  assert_contents (temporary, NULL);
  assert_contents (lock, NULL);
  assert_contents (copy, "mine");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  sandbox_add_test ("/document/modified", test_modified);
  sandbox_add_test ("/document/edit-during-save", test_edit_during_save);
  sandbox_add_test ("/document/changed-on-disk", test_changed_on_disk);
  sandbox_add_test ("/document/failed-save", test_failed_save);
  sandbox_add_test ("/document/link-and-mode-are-kept", test_link_and_mode_are_kept);
  sandbox_add_test ("/document/hard-link-is-broken-only-by-consent",
                    test_hard_link_is_broken_only_by_consent);
  sandbox_add_test ("/document/archive-is-not-replaced", test_archive_is_not_replaced);
  sandbox_add_test ("/document/deleted-target-of-a-link", test_deleted_target_of_a_link);
  sandbox_add_test ("/document/emptied-folder", test_emptied_folder);
  sandbox_add_test ("/document/diagram-opens-as-drawn", test_diagram_opens_as_drawn);
  sandbox_add_test ("/document/moved-folder", test_moved_folder);
  sandbox_add_test ("/document/repaired-gets-another-name", test_repaired_gets_another_name);
  sandbox_add_test ("/draft/follows-changes", test_draft_follows_changes);
  sandbox_add_test ("/draft/deleted-lock-is-made-again", test_deleted_lock_is_made_again);
  sandbox_add_test ("/draft/version-1", test_version_1_draft);
  sandbox_add_test ("/draft/failed-flush-is-tried-again", test_failed_flush_is_tried_again);
  sandbox_add_test ("/draft/unreadable-stays", test_unreadable_draft_stays);
  sandbox_add_test ("/draft/that-cannot-be-locked", test_draft_that_cannot_be_locked);
  sandbox_add_test ("/draft/leftovers-are-removed", test_leftovers_are_removed);
  return sandbox_run_tests ();
}
