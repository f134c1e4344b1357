#include "qs-install.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

/* Chooses a folder of the build if the program runs from there, so that it needs no installing. */
static char *
choose_dir (const char *in_build_folder, const char *installed)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  if (program == NULL)
    return g_strdup (installed);

  /* Both programs are built as BUILD/src/LAYER/NAME. */
  g_autofree char *build_folder = g_canonicalize_filename ("../../..", program);
  g_autofree char *meson_info = g_build_filename (build_folder, "meson-info", NULL);
  if (!g_file_test (meson_info, G_FILE_TEST_IS_DIR))
    return g_strdup (installed);

  return g_build_filename (build_folder, in_build_folder, NULL);
}

void
qs_install_init_locale (void)
{
  g_autofree char *locale_dir = choose_dir ("po", LOCALE_DIR);

  setlocale (LC_ALL, "");
  /* In the plain C locale GLib would print our quotation marks as question marks. */
  if (g_strcmp0 (setlocale (LC_CTYPE, NULL), "C") == 0)
    setlocale (LC_CTYPE, "C.UTF-8");
  bindtextdomain (GETTEXT_PACKAGE, locale_dir);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

char *
qs_install_dup_schema_dir (void)
{
  return choose_dir ("data", SCHEMA_DIR);
}
