/* A check button for each excerpt that a handout could show, and one for all of them.
 *
 * Signals:
 *   choice-changed ()    the user has checked or unchecked some
 */
#pragma once

#include "qs-go-excerpt.h"

#include <gtk/gtk.h>

#define QS_TYPE_EXCERPT_LIST (qs_excerpt_list_get_type ())
G_DECLARE_FINAL_TYPE (QsExcerptList, qs_excerpt_list, QS, EXCERPT_LIST, GtkBox)

/* It checks those that are suggested, or else all.
 * @excerpts: (transfer full) (element-type QsGoExcerpt) */
void qs_excerpt_list_set_excerpts (QsExcerptList *self, GPtrArray *excerpts);

/* Returns: (transfer none) (nullable) */
GPtrArray *qs_excerpt_list_get_excerpts (QsExcerptList *self);

/* Returns: (transfer container) (element-type QsGoExcerpt): the checked ones */
GPtrArray *qs_excerpt_list_dup_chosen (QsExcerptList *self);

/* If it has variations, it unchecks all else. */
void qs_excerpt_list_prefer_variations (QsExcerptList *self);
