#include "qs-archive.h"

#include "qs-charset.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <string.h>

#define TAR_SIGNATURE_OFFSET 257

struct _QsArchive {
  GInputStream parent_instance;

  struct archive *reader;
  gboolean is_open;
  struct archive_entry *entry; /* The reader owns it. */
  char *path;
  locale_t utf8; /* libarchive drops the names that the thread's locale cannot spell. */
};

G_DEFINE_FINAL_TYPE (QsArchive, qs_archive, G_TYPE_INPUT_STREAM)

static void
set_damaged_error (GError **error)
{
  g_set_error_literal (error, QS_RECORD_ERROR, QS_RECORD_ERROR_DAMAGED,
                       _ ("The archive is damaged or cut short"));
}

static gboolean
is_link (struct archive_entry *entry)
{
  return archive_entry_filetype (entry) == AE_IFLNK || archive_entry_hardlink (entry) != NULL;
}

static gssize
qs_archive_read (GInputStream *stream, void *buffer, gsize count, GCancellable *cancellable,
                 GError **error)
{
  QsArchive *self = QS_ARCHIVE (stream);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return -1;
  if (archive_entry_is_encrypted (self->entry)) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("It is locked with a password"));
    return -1;
  }
  if (is_link (self->entry)) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("It is only a link to another file"));
    return -1;
  }

  gssize n_read = archive_read_data (self->reader, buffer, count);
  if (n_read >= 0)
    return n_read;
  set_damaged_error (error);
  return -1;
}

static void
qs_archive_finalize (GObject *object)
{
  QsArchive *self = QS_ARCHIVE (object);

  archive_read_free (self->reader);
  g_free (self->path);
  if (self->utf8 != NULL)
    freelocale (self->utf8);

  G_OBJECT_CLASS (qs_archive_parent_class)->finalize (object);
}

static void
qs_archive_class_init (QsArchiveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_archive_finalize;
  G_INPUT_STREAM_CLASS (klass)->read_fn = qs_archive_read;
}

static void
qs_archive_init (QsArchive *self)
{
  self->utf8 = newlocale (LC_CTYPE_MASK, "C.UTF-8", NULL);
  self->reader = archive_read_new ();
  archive_read_support_filter_gzip (self->reader);
  archive_read_support_format_zip (self->reader);
  archive_read_support_format_tar (self->reader);
  archive_read_support_format_raw (self->reader);
}

static gboolean
has_signature (const char *bytes, gsize length, gsize offset, const char *signature)
{
  return length >= offset + strlen (signature) &&
         memcmp (bytes + offset, signature, strlen (signature)) == 0;
}

gboolean
qs_archive_recognize (const char *bytes, gsize length)
{
  /* A text may have "ustar" there by chance, but no NUL in the field before it. */
  gboolean is_tar = has_signature (bytes, length, TAR_SIGNATURE_OFFSET, "ustar") &&
                    bytes[TAR_SIGNATURE_OFFSET - 1] == '\0';

  return is_tar || has_signature (bytes, length, 0, "PK\3\4") ||
         has_signature (bytes, length, 0, "\x1f\x8b");
}

gboolean
qs_archive_check_kind (const char *bytes, gsize length, GError **error)
{
  gboolean is_bzip2 =
      has_signature (bytes, length, 0, "BZh") && has_signature (bytes, length, 4, "1AY&SY");

  if (!is_bzip2 && !has_signature (bytes, length, 0, "\3757zXZ") &&
      !has_signature (bytes, length, 0, "7z\xbc\xaf") &&
      !has_signature (bytes, length, 0, "Rar!\x1a"))
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                       _ ("Only zip, tar and gzip archives can be opened; unpack this one first"));
  return FALSE;
}

QsArchive *
qs_archive_new (const char *bytes, gsize length)
{
  g_return_val_if_fail (bytes != NULL, NULL);

  QsArchive *self = g_object_new (QS_TYPE_ARCHIVE, NULL);

  self->is_open = archive_read_open_memory (self->reader, bytes, length) == ARCHIVE_OK;
  return self;
}

static gboolean
is_lone_file (QsArchive *self)
{
  return archive_format (self->reader) == ARCHIVE_FORMAT_RAW;
}

/* Windows names the files of a zip in its local character set. */
static char *
decode_path (const char *path)
{
  g_auto (QsDecoded) decoded = { 0 };

  qs_charset_decode (path, strlen (path), NULL, &decoded, NULL);
  return g_strdup (decoded.text);
}

/* Returns libarchive's status. */
static int
read_header (QsArchive *self)
{
  locale_t old_locale = uselocale (self->utf8);
  int status = archive_read_next_header (self->reader, &self->entry);

  if (status == ARCHIVE_OK || status == ARCHIVE_WARN) {
    const char *path = is_lone_file (self) ? NULL : archive_entry_pathname (self->entry);

    g_free (self->path);
    self->path = decode_path (path != NULL ? path : "");
  }
  uselocale (old_locale);
  return status;
}

gboolean
qs_archive_next (QsArchive *self, GError **error)
{
  g_return_val_if_fail (QS_IS_ARCHIVE (self), FALSE);

  int status = self->is_open ? read_header (self) : ARCHIVE_FATAL;
  if (status == ARCHIVE_EOF)
    return FALSE;

  /* What libarchive can make nothing of, it offers as a lone file that was not packed. */
  if ((status == ARCHIVE_OK || status == ARCHIVE_WARN) &&
      (!is_lone_file (self) || archive_filter_code (self->reader, 0) == ARCHIVE_FILTER_GZIP))
    return TRUE;
  set_damaged_error (error);
  return FALSE;
}

gboolean
qs_archive_is_at_file (QsArchive *self)
{
  g_return_val_if_fail (QS_IS_ARCHIVE (self), FALSE);

  return archive_entry_filetype (self->entry) == AE_IFREG || is_link (self->entry);
}

const char *
qs_archive_get_path (QsArchive *self)
{
  g_return_val_if_fail (QS_IS_ARCHIVE (self), NULL);

  return g_str_has_prefix (self->path, "./") ? self->path + strlen ("./") : self->path;
}

guint64
qs_archive_get_size (QsArchive *self)
{
  g_return_val_if_fail (QS_IS_ARCHIVE (self), 0);

  return MAX (archive_entry_size (self->entry), 0);
}
