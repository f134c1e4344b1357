#include "qs-charset.h"

#include "qs-charset-guess.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

#define UTF8 "UTF-8"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define REPLACEMENT "\xef\xbf\xbd"
#define MAX_NAME_LENGTH 32
#define MAX_CHANGES_OF_CHARSET 1000
#define BYTES_PER_TOLERATED_FAULT 12 /* Outside ASCII. */

/* Files that name an encoding mostly hold its larger Windows variant. */
static char *
resolve_name (const char *name)
{
  static const char *const variants[][2] = {
    { UTF8, " UTF8 " },
    { "GB18030", " GB2312 GBK CP936 EUCCN GB " },
    { "CP932", " SHIFTJIS SJIS MSKANJI XSJIS WINDOWS31J " },
    { "CP949", " EUCKR KSC5601 KSC56011987 UHC " },
    { "CP950", " BIG5 " },
    { "CP1252", " ISO88591 LATIN1 ASCII USASCII WINDOWS1252 " },
  };
  g_autoptr (GString) key = g_string_new (" ");

  for (const char *c = name; *c != '\0'; c++)
    if (g_ascii_isalnum (*c))
      g_string_append_c (key, g_ascii_toupper (*c));
  g_string_append_c (key, ' ');

  for (gsize i = 0; i < G_N_ELEMENTS (variants); i++)
    if (strstr (variants[i][1], key->str) != NULL)
      return g_strdup (variants[i][0]);
  return g_strstrip (g_ascii_strup (name, -1));
}

/* Returns the value of the next CA property, or NULL. */
static const char *
find_declaration (const char *bytes)
{
  const char *start = strstr (bytes, "CA[");

  while (start != NULL && start > bytes && g_ascii_isalpha (start[-1]))
    start = strstr (start + 1, "CA[");
  return start != NULL ? start + strlen ("CA[") : NULL;
}

static char *
dup_declared (const char *declaration)
{
  if (declaration == NULL)
    return NULL;

  g_autofree char *name = g_strndup (declaration, MAX_NAME_LENGTH);
  name[strcspn (name, "]")] = '\0';
  return name[0] != '\0' && g_str_is_ascii (name) ? resolve_name (name) : NULL;
}

/* Where the first game starts that names another character set than the first does, or NULL. */
static const char *
find_change_of_charset (const char *bytes)
{
  const char *last = find_declaration (bytes);
  g_autofree char *first = dup_declared (last);

  while (last != NULL) {
    const char *next = find_declaration (last);
    g_autofree char *name = dup_declared (next);
    const char *game = next != NULL ? g_strrstr_len (last, next - last, "(;") : NULL;

    if (game != NULL && g_strcmp0 (name, first) != 0)
      return game;
    last = next;
  }
  return NULL;
}

/* A record starts with ASCII, so UTF-16 shows even without a byte-order mark. */
static const char *
detect_utf16 (const char *bytes, gsize length)
{
  if (length < 4)
    return NULL;
  if (memcmp (bytes, "\xff\xfe", 2) == 0 || (bytes[0] != 0 && bytes[1] == 0 && bytes[3] == 0))
    return "UTF-16LE";
  if (memcmp (bytes, "\xfe\xff", 2) == 0 || (bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0))
    return "UTF-16BE";
  return NULL;
}

/* Servers cut names and comments off in the middle of a character. Legacy encodings form two-byte
 * UTF-8 by chance, but seldom longer sequences. */
static gboolean
is_nearly_utf8 (const char *bytes, gsize length)
{
  gsize evidence = 0;
  gsize n_faults = 0;

  for (const char *c = bytes, *end = bytes + length; c < end;) {
    if ((guchar) *c < 0x80) {
      c++;
    } else if ((gint32) g_utf8_get_char_validated (c, end - c) < 0) {
      n_faults++;
      c++;
    } else {
      evidence += (guchar) *c >= 0xe0 ? 3 : 1;
      c = g_utf8_next_char (c);
    }
  }
  return evidence >= 3 * n_faults;
}

/* Returns NULL if @encoding is unknown. What cannot be read becomes U+FFFD. */
static char *
convert (const char *bytes, gsize length, const char *encoding, gsize *n_faults)
{
  GIConv converter = g_iconv_open (UTF8, encoding);
  if (converter == (GIConv) -1)
    return NULL;

  GString *text = g_string_sized_new (length);
  gsize unit = g_str_has_prefix (encoding, "UTF-16") ? 2 : 1;
  char *input = (char *) bytes;

  *n_faults = 0;
  while (length > 0) {
    char buffer[4096];
    char *output = buffer;
    gsize room = sizeof buffer;
    gboolean faulty =
        g_iconv (converter, &input, &length, &output, &room) == (gsize) -1 && errno != E2BIG;

    g_string_append_len (text, buffer, output - buffer);
    if (faulty) {
      g_string_append (text, REPLACEMENT);
      input += MIN (unit, length);
      length -= MIN (unit, length);
      ++*n_faults;
    }
  }
  g_iconv_close (converter);

  /* NUL characters would end the text early. */
  if (!g_utf8_validate_len (text->str, text->len, NULL)) {
    g_autofree char *valid = g_utf8_make_valid (text->str, (gssize) text->len);

    g_string_assign (text, valid);
    ++*n_faults;
  }
  return g_string_free (text, FALSE);
}

static gboolean
decode_as (const char *bytes, gsize length, const char *encoding, QsDecoded *decoded,
           gsize *n_faults)
{
  qs_decoded_clear (decoded);
  *n_faults = 0;

  if (g_str_equal (encoding, UTF8) && g_utf8_validate_len (bytes, length, NULL))
    decoded->text = bytes;
  else
    decoded->text = decoded->copy = convert (bytes, length, encoding, n_faults);
  if (decoded->text == NULL)
    return FALSE;

  if (g_str_has_prefix (decoded->text, BYTE_ORDER_MARK))
    decoded->text += strlen (BYTE_ORDER_MARK);
  decoded->encoding = g_strdup (encoding);
  decoded->repairs = *n_faults > 0 ? QS_REPAIR_DAMAGED_TEXT : 0;
  return TRUE;
}

static gboolean
is_credible (const char *declared)
{
  /* Latin-1 is what programs write when they do not know, and a name that could be found as ASCII
   * is not in a wide encoding. */
  return declared != NULL && !g_str_equal (declared, "CP1252") &&
         !g_str_has_prefix (declared, "UTF") && !g_str_has_prefix (declared, "UCS");
}

static gsize
count_outside_ascii (const char *bytes, gsize length)
{
  gsize count = 0;

  for (gsize i = 0; i < length; i++)
    if ((guchar) bytes[i] >= 0x80)
      count++;
  return count;
}

static void
decode_uniform (const char *bytes, gsize length, QsDecoded *decoded)
{
  g_autofree char *declared = dup_declared (find_declaration (bytes));
  gsize n_faults = 0;
  gboolean seven_bit = declared != NULL && g_str_has_prefix (declared, "ISO-2022");

  if (!seven_bit && is_nearly_utf8 (bytes, length)) {
    decode_as (bytes, length, UTF8, decoded, &n_faults);
    if (is_credible (declared) && !g_str_is_ascii (decoded->text))
      decoded->repairs |= QS_REPAIR_WRONG_ENCODING;
    return;
  }

  if (is_credible (declared) && decode_as (bytes, length, declared, decoded, &n_faults) &&
      n_faults * BYTES_PER_TOLERATED_FAULT <= count_outside_ascii (bytes, length))
    return;

  if (!decode_as (bytes, length, qs_charset_guess (bytes, length, declared), decoded, &n_faults))
    decode_as (bytes, length, UTF8, decoded, &n_faults);
  if (declared == NULL)
    decoded->repairs |= QS_REPAIR_GUESSED_ENCODING;
  else if (g_strcmp0 (declared, decoded->encoding) != 0)
    decoded->repairs |= QS_REPAIR_WRONG_ENCODING;
}

/* A collection may have been joined from files in several character sets. */
static void
decode_in_parts (const char *bytes, gsize length, QsDecoded *decoded)
{
  GString *text = g_string_new (NULL);
  const char *end = bytes + length;

  for (int n_parts = 0; bytes < end; n_parts++) {
    const char *change = n_parts < MAX_CHANGES_OF_CHARSET ? find_change_of_charset (bytes) : NULL;
    g_autoptr (GString) part = g_string_new_len (bytes, (change != NULL ? change : end) - bytes);
    g_auto (QsDecoded) decoded_part = { 0 };

    decode_uniform (part->str, part->len, &decoded_part);
    g_string_append (text, decoded_part.text);
    decoded->repairs |= decoded_part.repairs;
    if (decoded->encoding == NULL)
      decoded->encoding = g_steal_pointer (&decoded_part.encoding);
    bytes += part->len;
  }
  decoded->text = decoded->copy = g_string_free (text, FALSE);
}

static void
detect_and_decode (const char *bytes, gsize length, QsDecoded *decoded)
{
  const char *utf16 = detect_utf16 (bytes, length);
  gsize n_faults = 0;

  if (utf16 != NULL && decode_as (bytes, length, utf16, decoded, &n_faults))
    return;
  if (find_change_of_charset (bytes) != NULL && !g_utf8_validate_len (bytes, length, NULL))
    decode_in_parts (bytes, length, decoded);
  else
    decode_uniform (bytes, length, decoded);
}

gboolean
qs_charset_decode (const char *bytes, gsize length, const char *encoding, QsDecoded *decoded,
                   GError **error)
{
  if (encoding == NULL) {
    detect_and_decode (bytes, length, decoded);
    return TRUE;
  }

  g_autofree char *name = resolve_name (encoding);
  gsize n_faults = 0;
  if (name[0] != '\0' && decode_as (bytes, length, name, decoded, &n_faults))
    return TRUE;

  g_set_error (error, QS_RECORD_ERROR, QS_RECORD_ERROR_ENCODING,
               _ ("There is no character set named “%s”"), encoding);
  return FALSE;
}

void
qs_decoded_clear (QsDecoded *self)
{
  g_free (self->copy);
  g_free (self->encoding);
  *self = (QsDecoded){ 0 };
}
