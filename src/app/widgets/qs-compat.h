/* Everything that differs between the GTK and libadwaita versions that we build on. */
#pragma once

#include <adwaita.h>

/* Device pixels to a logical one; a fraction where GTK supports that. */
double qs_compat_get_scale (GtkWidget *widget);

/* Whether a window is minimised or, where GTK can tell, hidden in any other way. */
gboolean qs_compat_is_out_of_sight (GdkToplevel *window);

/* For qs_announce(). */
void qs_compat_announce (GtkWindow *window, const char *message);

/* Takes the properties that AdwAboutWindow and AdwAboutDialog share. */
void qs_compat_show_about (GtkWindow *parent, const char *first_property,
                           ...) G_GNUC_NULL_TERMINATED;

/* Gives a list's row or tile its accessible name. Its child must be set. */
void qs_compat_name_list_item (GtkListItem *item, const char *name);

typedef struct {
  const char *heading;
  const char *body;
  GtkWidget *child; /* Optional; it gets the focus. */

  /* Besides "cancel". Enter gives the suggested one. */
  struct {
    const char *id;
    const char *label;
    AdwResponseAppearance appearance;
  } answers[2];
} QsQuestion;

typedef void (*QsAnswerFunc) (const char *answer, gpointer user_data);

void qs_compat_ask (GtkWidget *parent, const QsQuestion *question, QsAnswerFunc answered,
                    gpointer user_data);

typedef struct {
  const char *title;
  GListModel *filters; /* Optional, like the rest. */
  GFile *beside;       /* Starts in its folder. */
  const char *name;    /* Given for saving, and not for opening. */
} QsFileRequest;

/* Is called for each chosen file, or with NULL if there is none. */
typedef void (*QsFileFunc) (GtkWindow *parent, GFile *file);

void qs_compat_choose_file (GtkWindow *parent, const QsFileRequest *request, QsFileFunc chosen);
