#include "qs-queens-browse-words.h"

#include <glib/gi18n.h>

char *
qs_queens_words_for_total (guint total, gboolean distinct, gboolean complete)
{
  if (!complete)
    return g_strdup_printf (ngettext ("%'u So Far", "%'u So Far", total), total);
  if (distinct)
    return g_strdup_printf (ngettext ("%'u Distinct Solution", "%'u Distinct Solutions", total),
                            total);
  return g_strdup_printf (ngettext ("%'u Solution", "%'u Solutions", total), total);
}
