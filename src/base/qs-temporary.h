/* The file that takes new contents before they replace the old. It lies beside its target, in any
 * folder of the user's, so a note in our own folder says where, in case we are killed. */
#pragma once

#include <glib.h>

typedef struct {
  char *path;
  int fd; /* Open for writing. */
  char *note_path;
  int note_fd; /* Locked for as long as the file is in use. */
} QsTemporary;

/* Returns: (transfer full): an empty file in @folder, or NULL with errno set */
QsTemporary *qs_temporary_new (const char *folder, int mode);

/* Closes it, and deletes it unless it has been renamed. It leaves errno as it is. */
void qs_temporary_free (QsTemporary *self);

/* Deletes those of runs that were killed. One that is out of reach is left to a later call. It
 * blocks. */
void qs_temporary_remove_abandoned (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsTemporary, qs_temporary_free)
