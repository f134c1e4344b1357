/* Some steps of a program as pictures: on pages, or one after another in an animation. It owns
 * copies of all that it shows, so any thread may export it. */
#pragma once

#include "qs-export.h"

/* Draws a @scene in a square of @size. */
typedef void (*QsSceneDrawFunc) (cairo_t *cr, gconstpointer scene, int size);

typedef struct _QsStoryboard QsStoryboard;

/* Returns: (transfer full) */
QsStoryboard *qs_storyboard_new (const char *title, QsSceneDrawFunc draw);
void qs_storyboard_free (QsStoryboard *self);

/* It takes @scene, for g_free(), and copies the rest. @line is the line of the program that runs.
 */
void qs_storyboard_add (QsStoryboard *self, gpointer scene, const char *heading, const char *line,
                        const char *caption);

/* Both return (transfer full): an A4 PDF, and an SVG that plays in a browser. */
GBytes *qs_storyboard_export_pages (const QsStoryboard *self, GCancellable *cancellable,
                                    GError **error);
GBytes *qs_storyboard_export_animation (const QsStoryboard *self, GCancellable *cancellable,
                                        GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsStoryboard, qs_storyboard_free)
