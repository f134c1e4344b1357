/* The outside engines that can be chosen to analyse. The list starts each engine that is not yet
 * known to analyse, reads its commands and ends it; the settings remember those that do. It follows
 * the settings, and whoever shows it owns it.
 *
 * Properties:
 *   names     a GStrv: the engines that analyse, and the chosen one even if it does not
 *   asking    an engine has not answered yet
 */
#pragma once

#include <gio/gio.h>

#define QS_TYPE_ANALYSER_LIST (qs_analyser_list_get_type ())
G_DECLARE_FINAL_TYPE (QsAnalyserList, qs_analyser_list, QS, ANALYSER_LIST, GObject)

/* Returns: (transfer full) */
QsAnalyserList *qs_analyser_list_new (GSettings *settings);

/* Returns: (transfer none): good until the property is next notified */
const char *const *qs_analyser_list_get_names (QsAnalyserList *self);

gboolean qs_analyser_list_is_asking (QsAnalyserList *self);
