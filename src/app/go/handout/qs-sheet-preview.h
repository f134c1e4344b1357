/* Shows a sheet, which it owns: a figure at a time, or a page at a time if it is a book. */
#pragma once

#include "qs-go-sheet.h"

#include <gtk/gtk.h>

#define QS_TYPE_SHEET_PREVIEW (qs_sheet_preview_get_type ())
G_DECLARE_FINAL_TYPE (QsSheetPreview, qs_sheet_preview, QS, SHEET_PREVIEW, GtkBox)

/* @sheet: (transfer full) */
void qs_sheet_preview_set_sheet (QsSheetPreview *self, QsGoSheet *sheet);

/* Drops the sheet, and says why there is none. */
void qs_sheet_preview_show_reason (QsSheetPreview *self, const char *reason);

/* Returns: (transfer full) (nullable) */
QsGoSheet *qs_sheet_preview_take_sheet (QsSheetPreview *self);
