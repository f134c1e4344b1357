/* A playback's program, with the line of the current step lit. Clicking a line, or Enter on it,
 * runs to that line.
 *
 * Signals:
 *   line-missed ()    the chosen line does not run again
 */
#pragma once

#include "qs-playback.h"

#include <gtk/gtk.h>

#define QS_TYPE_CODE_VIEW (qs_code_view_get_type ())
G_DECLARE_FINAL_TYPE (QsCodeView, qs_code_view, QS, CODE_VIEW, GtkTextView)

/* Call it once. It holds a reference to @playback. */
void qs_code_view_set_playback (QsCodeView *self, QsPlayback *playback);

/* A program that has not been written in @language is shown in words. */
void qs_code_view_set_language (QsCodeView *self, QsLanguage language);

/* Returns: (transfer none): what it shows. */
const QsListing *qs_code_view_get_listing (QsCodeView *self);
