#include "qs-charset.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

#define UTF8 "UTF-8"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define REPLACEMENT "\xef\xbf\xbd"
#define MAX_NAME_LENGTH 32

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

static char *
find_declared (const char *bytes)
{
  const char *start = strstr (bytes, "CA[");
  if (start == NULL)
    return NULL;

  start += strlen ("CA[");
  g_autofree char *name = g_strndup (start, MIN (strcspn (start, "]"), MAX_NAME_LENGTH));
  return name[0] != '\0' && g_str_is_ascii (name) ? resolve_name (name) : NULL;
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
  const char *end = bytes + length;
  gsize evidence = 0;
  gsize n_faults = 0;

  for (const char *c = bytes; c < end;) {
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
    char *valid = g_utf8_make_valid (text->str, (gssize) text->len);

    ++*n_faults;
    g_string_free (text, TRUE);
    return valid;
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

static void
decode_unaided (const char *bytes, gsize length, QsDecoded *decoded)
{
  const char *utf16 = detect_utf16 (bytes, length);
  gsize n_faults = 0;

  if (utf16 != NULL && decode_as (bytes, length, utf16, decoded, &n_faults))
    return;

  g_autofree char *declared = find_declared (bytes);
  gboolean seven_bit = declared != NULL && g_str_has_prefix (declared, "ISO-2022");

  if (!seven_bit && is_nearly_utf8 (bytes, length)) {
    decode_as (bytes, length, UTF8, decoded, &n_faults);
    if (is_credible (declared) && !g_str_is_ascii (decoded->text))
      decoded->repairs |= QS_REPAIR_WRONG_ENCODING;
    return;
  }

  if (is_credible (declared) && decode_as (bytes, length, declared, decoded, &n_faults) &&
      n_faults == 0)
    return;

  if (!decode_as (bytes, length, qs_charset_guess (bytes, length), decoded, &n_faults))
    decode_as (bytes, length, UTF8, decoded, &n_faults);
  if (declared == NULL)
    decoded->repairs |= QS_REPAIR_GUESSED_ENCODING;
  else if (!g_str_equal (declared, decoded->encoding))
    decoded->repairs |= QS_REPAIR_WRONG_ENCODING;
}

gboolean
qs_charset_decode (const char *bytes, gsize length, const char *encoding, QsDecoded *decoded,
                   GError **error)
{
  if (encoding == NULL) {
    decode_unaided (bytes, length, decoded);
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
