#include "qs-bundle.h"

#include "qs-go-value.h"
#include "qs-sentence.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_PATH_LENGTH 200

/* It has either records or a failure. */
typedef struct {
  char *path;
  char *sort_key;
  QsRecord *records;
  gsize n_records;
  GError *failure;
} Member;

struct _QsBundle {
  GArray *members;
  guint n_nodes;
};

static void
clear_member (gpointer data)
{
  Member *member = data;

  for (gsize i = 0; i < member->n_records; i++)
    qs_go_node_free (member->records[i].root);
  g_free (member->records);
  g_free (member->path);
  g_free (member->sort_key);
  g_clear_error (&member->failure);
}

QsBundle *
qs_bundle_new (void)
{
  QsBundle *self = g_new0 (QsBundle, 1);

  self->members = g_array_new (FALSE, FALSE, sizeof (Member));
  g_array_set_clear_func (self->members, clear_member);
  return self;
}

void
qs_bundle_free (QsBundle *self)
{
  g_array_unref (self->members);
  g_free (self);
}

/* Each number gets its count of digits in front, so that 9 comes before 10. Unlike GLib's key for
 * file names, this gives a game the same place in every locale. */
static char *
make_sort_key (const char *path)
{
  g_autofree char *folded = qs_go_fold_text (path);
  GString *key = g_string_new (NULL);

  for (const char *c = folded; *c != '\0';) {
    if (g_ascii_isdigit (*c)) {
      c += strspn (c, "0");

      int n_digits = (int) strspn (c, "0123456789");
      g_string_append_printf (key, "%03d%.*s", n_digits, n_digits, c);
      c += n_digits;
    } else {
      g_string_append_c (key, *c++);
    }
  }
  return g_string_free (key, FALSE);
}

static void
add_member (QsBundle *self, const char *path, Member member)
{
  member.path = qs_go_shorten_text (g_strdup (path), MAX_PATH_LENGTH);
  member.sort_key = make_sort_key (member.path);
  g_array_append_val (self->members, member);
}

gboolean
qs_bundle_add_games (QsBundle *self, const char *path, QsCollection *games, GError **error)
{
  g_return_val_if_fail (self != NULL && path != NULL && games != NULL, FALSE);

  Member member = { 0 };

  member.records = g_array_steal (games->records, &member.n_records);
  for (gsize i = 0; i < member.n_records; i++)
    self->n_nodes += qs_go_node_count (member.records[i].root);
  add_member (self, path, member);
  return qs_record_check_nodes (self->n_nodes, error);
}

void
qs_bundle_add_failure (QsBundle *self, const char *path, const GError *cause)
{
  g_return_if_fail (self != NULL && path != NULL && cause != NULL);

  add_member (self, path, (Member){ .failure = g_error_copy (cause) });
}

static int
compare_members (gconstpointer a, gconstpointer b)
{
  const Member *first = a;
  const Member *second = b;
  int order = strcmp (first->sort_key, second->sort_key);

  return order != 0 ? order : strcmp (first->path, second->path);
}

static char *
describe_omission (const Member *member)
{
  if (member->path[0] == '\0')
    return g_strdup (_ ("The archive is damaged or cut short, and was read as far as it goes."));
  return g_strdup_printf (_ ("“%s” was left out. %s."), member->path, member->failure->message);
}

static void
set_empty_error (QsBundle *self, GError **error)
{
  if (self->members->len == 0) {
    g_set_error_literal (error, QS_RECORD_ERROR, QS_RECORD_ERROR_NO_GAME,
                         _ ("None of the files in it holds a game"));
    return;
  }

  const Member *first = &g_array_index (self->members, Member, 0);
  g_propagate_error (error, g_error_copy (first->failure));
  if (first->path[0] != '\0')
    qs_sentence_introduce_error (first->path, error);
}

QsCollection *
qs_bundle_join (QsBundle *self, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (QsCollection) joined = qs_collection_new_for_records (qs_record_array_new ());

  g_array_sort (self->members, compare_members);
  for (guint i = 0; i < self->members->len; i++) {
    Member *member = &g_array_index (self->members, Member, i);

    for (gsize j = 0; j < member->n_records && member->path[0] != '\0'; j++)
      member->records[j].file_name = g_strdup (member->path);
    g_array_append_vals (joined->records, member->records, member->n_records);
    member->n_records = 0;
    if (member->failure != NULL)
      g_ptr_array_add (joined->omissions, describe_omission (member));
  }

  if (joined->records->len == 0) {
    set_empty_error (self, error);
    return NULL;
  }
  joined->imported = TRUE;
  return g_steal_pointer (&joined);
}
