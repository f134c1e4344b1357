/* Everything that differs between the GTK and libadwaita versions that we build on. */
#pragma once

#include <adwaita.h>

/* Device pixels to a logical one; a fraction where GTK supports that. */
double qs_compat_get_scale (GtkWidget *widget);

GdkRGBA qs_compat_get_text_color (GtkWidget *widget);

/* Shows @image, which is in device pixels and must not change again, at the origin of @widget. */
void qs_compat_append_image (GtkSnapshot *snapshot, GtkWidget *widget, cairo_surface_t *image);

/* Whether a window is minimised or, where GTK can tell, hidden in any other way. */
gboolean qs_compat_is_out_of_sight (GdkToplevel *window);

/* Call it before hiding or removing a part of @container. GTK can leak a widget that goes out of
 * sight while it has the focus. */
void qs_compat_drop_focus_within (GtkWidget *container);

/* For qs_announce(). */
void qs_compat_announce (GtkWindow *window, const char *message);

/* Gives a list's row or tile its accessible name. Its child must be set. */
void qs_compat_name_list_item (GtkListItem *item, const char *name);

/* Call it once. Without it, GTK offers a screen reader every page of a stack and not only the one
 * on show, and newer GTK gives it no name for the items of a menu. */
void qs_compat_mend_accessibility (void);

/* Takes the properties that AdwAboutWindow and AdwAboutDialog share. Returns a dialog for
 * qs_modal_present(). */
GtkWidget *qs_compat_new_about (const char *first_property, ...) G_GNUC_NULL_TERMINATED;

typedef struct {
  const char *id;
  const char *label;
  AdwResponseAppearance appearance;
} QsAnswer;

/* The caller owns what these two structures point to, which need only last for the call. */
typedef struct {
  const char *heading;
  const char *body;
  GtkWidget *child;    /* Optional; it gets the focus. */
  QsAnswer answers[2]; /* Besides "cancel". Enter gives the suggested one. */
} QsQuestion;

typedef struct {
  const char *title;
  GListModel *filters; /* Optional, like the rest. */
  GFile *beside;       /* Starts in its folder. */
  const char *name;    /* Given for saving, and not for opening. */
  gboolean wants_folder;
} QsFileRequest;

/* @child is within a question that is on show. */
void qs_compat_enable_answer (GtkWidget *child, const char *id, gboolean enabled);

/* The rest is for qs-modal.c alone. An alert has the signal "response". The list of files is
 * (transfer full) (nullable). */
GtkWidget *qs_compat_new_alert (const QsQuestion *question);
void qs_compat_present (GtkWidget *dialog, GtkWidget *parent);
void qs_compat_choose_files_async (GtkWindow *parent, const QsFileRequest *request,
                                   GAsyncReadyCallback callback, gpointer user_data);
GListModel *qs_compat_choose_files_finish (GAsyncResult *result);
