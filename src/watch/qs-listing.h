/* A program as it is shown while it is watched. Each line knows the kinds of step that it makes. */
#pragma once

#include <glib.h>

#define QS_STEP_BIT(kind) (G_GUINT64_CONSTANT (1) << (kind))

/* The settings schema has the same values. */
typedef enum {
  QS_LANGUAGE_WORDS,
  QS_LANGUAGE_C,
  QS_LANGUAGE_PYTHON,
  QS_N_LANGUAGES,
} QsLanguage;

typedef enum {
  QS_VARIANT_CORRECT = 1 << 0,
  QS_VARIANT_MISTAKEN = 1 << 1,
  QS_VARIANT_WITH_GIVENS = 1 << 2,
} QsVariant;

/* A line as the source has it. Its comment is translated, and in words so is its text. */
typedef struct {
  const char *text;
  guint64 steps;
  const char *comment;
  QsVariant only_in; /* Or 0, if every variant has it. */
  int depth;         /* Of words, whose texts have no indentation. */
} QsSourceLine;

typedef struct {
  char *text;
  gsize comment_start; /* The length of the text, if it has no comment. */
  guint64 steps;
  gboolean is_mistake;
} QsListingLine;

typedef struct {
  QsLanguage language;
  GArray *lines;
} QsListing;

/* Returns: (transfer full) */
QsListing *qs_listing_new (QsLanguage language);
void qs_listing_free (QsListing *self);

/* Adds those of @lines that belong in @variants. The last of them has no text. */
void qs_listing_add (QsListing *self, const QsSourceLine *lines, QsVariant variants);
void qs_listing_add_printf (QsListing *self, guint64 steps, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

static inline const QsListingLine *
qs_listing_get_line (const QsListing *self, guint index)
{
  return &g_array_index (self->lines, QsListingLine, index);
}

/* The index of the line that makes steps of @kind, or -1. */
int qs_listing_find_line (const QsListing *self, guint kind);

/* Returns: (transfer full): all the lines, each with its newline. */
char *qs_listing_dup_text (const QsListing *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QsListing, qs_listing_free)
