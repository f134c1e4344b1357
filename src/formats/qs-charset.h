/* From a file's bytes to UTF-8. This comes before parsing, because in Shift-JIS, Big5 and GBK the
 * second byte of a character can be a backslash or a bracket. */
#pragma once

#include "qs-record.h"

/* It owns the copy and the encoding's name, but may borrow the bytes that were decoded. */
typedef struct {
  const char *text; /* Points into the bytes if they needed no change, and else at the copy. */
  char *copy;
  char *encoding;
  QsRepairs repairs;
} QsDecoded;

/* Fills @decoded, which starts as all zero. @bytes must have a NUL after its end. With no
 * @encoding it detects one; it fails only if @encoding is given and unknown. */
gboolean qs_charset_decode (const char *bytes, gsize length, const char *encoding,
                            QsDecoded *decoded, GError **error);

void qs_decoded_clear (QsDecoded *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QsDecoded, qs_decoded_clear)
