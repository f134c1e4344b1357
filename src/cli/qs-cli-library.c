#include "qs-cli-library.h"

#include <glib/gi18n.h>

QsLibrary *
qs_cli_open_library (const char *folder, QsLibraryAccess access)
{
  g_autofree char *own = qs_library_dup_default_folder ();
  g_autoptr (GError) error = NULL;
  QsLibrary *library = qs_library_open (folder != NULL ? folder : own, access, NULL, &error);

  if (library == NULL)
    qs_cli_fail (_ ("Could not open the library. %s."), error->message);
  return library;
}
