#include "qs-go-solved.h"

#include "qs-go-state-file.h"

#include <glib/gi18n.h>

#define FILE_NAME "solved-problems-1"

struct _QsGoSolved {
  GPtrArray *keys;
  GHashTable *solved; /* All the keys of the file. */
};

static GHashTable *
load_keys (void)
{
  GHashTable *keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (GStrv) lines = qs_go_state_file_read (FILE_NAME);

  for (char **line = lines; *line != NULL; line++)
    if (**line != '\0')
      g_hash_table_add (keys, g_strdup (*line));
  return keys;
}

QsGoSolved *
qs_go_solved_new (GPtrArray *keys)
{
  g_return_val_if_fail (keys != NULL, NULL);

  QsGoSolved *self = g_new (QsGoSolved, 1);

  self->keys = keys;
  self->solved = load_keys ();
  return self;
}

void
qs_go_solved_free (QsGoSolved *self)
{
  g_ptr_array_unref (self->keys);
  g_hash_table_unref (self->solved);
  g_free (self);
}

gboolean
qs_go_solved_has (const QsGoSolved *self, guint index)
{
  g_return_val_if_fail (self != NULL && index < self->keys->len, FALSE);

  return g_hash_table_contains (self->solved, self->keys->pdata[index]);
}

guint
qs_go_solved_count (const QsGoSolved *self)
{
  g_return_val_if_fail (self != NULL, 0);

  guint count = 0;

  for (guint i = 0; i < self->keys->len; i++)
    if (qs_go_solved_has (self, i))
      count++;
  return count;
}

guint
qs_go_solved_count_others (const QsGoSolved *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return g_hash_table_size (self->solved) - qs_go_solved_count (self);
}

guint
qs_go_solved_find_first_unsolved (const QsGoSolved *self)
{
  g_return_val_if_fail (self != NULL, 0);

  for (guint i = 0; i < self->keys->len; i++)
    if (!qs_go_solved_has (self, i))
      return i;
  return 0;
}

gboolean
qs_go_solved_add (QsGoSolved *self, guint index, GError **error)
{
  g_return_val_if_fail (self != NULL && index < self->keys->len, FALSE);

  const char *key = self->keys->pdata[index];
  g_autoptr (GError) cause = NULL;

  if (!g_hash_table_add (self->solved, g_strdup (key)) ||
      qs_go_state_file_append (FILE_NAME, key, &cause))
    return TRUE;

  g_set_error (error, cause->domain, cause->code, _ ("Could not remember that this is solved. %s."),
               cause->message);
  return FALSE;
}
