/* The Go page in Library mode: the games or the user's own play, and the progress of their review.
 *
 * Properties:
 *   view    "games" or "report"
 */
#pragma once

#include "qs-go-library.h"

#include "qs-narrow-bin.h"

#define QS_TYPE_GO_LIBRARY_PAGE (qs_go_library_page_get_type ())
G_DECLARE_FINAL_TYPE (QsGoLibraryPage, qs_go_library_page, QS, GO_LIBRARY_PAGE, GtkBox)

/* It shares @library, and is narrow whenever @bin is. */
GtkWidget *qs_go_library_page_new (QsGoLibrary *library, QsNarrowBin *bin);
