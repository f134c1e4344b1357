/* A searchable list of a document's games. Choosing one makes it current. */
#pragma once

#include "qs-go-document.h"

#include <adwaita.h>

#define QS_TYPE_COLLECTION_DIALOG (qs_collection_dialog_get_type ())
G_DECLARE_FINAL_TYPE (QsCollectionDialog, qs_collection_dialog, QS, COLLECTION_DIALOG, AdwWindow)

/* It shares @document. Returns a dialog for qs_modal_present(). */
GtkWidget *qs_collection_dialog_new (QsGoDocument *document);
