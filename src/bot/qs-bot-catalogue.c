#include "qs-bot-catalogue.h"

#include <glib/gi18n.h>

#define RELEASES "https://github.com/lightvector/KataGo/releases/download/"
#define TRAINING_RUN "https://media.katagotraining.org/uploaded/networks/models/kata1"
#define ARCHIVE "https://katagoarchive.org/g170/neuralnets"

#define KATAGO_LICENCE "KataGo Neural Network License"

static const QsBotPublished published[] = {
  {
      .file_name = "g170e-b10c128-s1141046784-d204142634.bin.gz",
      .folder_address = ARCHIVE,
      .size = 11138361,
      .sha256 = "1a8e05a4ea3fca20dab79410cbb566c760767fcdd2fa0b701cfe259a84cc8b04",
      .licence = "CC0 1.0",
      .title = N_ ("KataGo Quick"),
      .description = N_ ("A strong amateur, and fast enough for the graph and the levels"),
      .elo = 11520,
      .cost = 6,
  },
  {
      .file_name = "b10c384h6nbttflrs.bin.gz",
      .folder_address = RELEASES "v1.17.1",
      .size = 38245488,
      .sha256 = "0ba27eced5180b3e3d0b898b280c541112989765e789d1eb6cd0d31b2b2c1229",
      .licence = KATAGO_LICENCE,
      .title = N_ ("KataGo Strong"),
      .description = N_ ("Stronger than a professional, and the best choice for most computers"),
      .elo = 13710,
      .cost = 90,
  },
  {
      .file_name = "b18c384nbt-humanv0.bin.gz",
      .folder_address = RELEASES "v1.15.0",
      .size = 99066230,
      .sha256 = "637746e44f0efe00ad1245a50aa9bbf0716efe364c43965ead97bd6835d84ab5",
      .licence = KATAGO_LICENCE,
      .title = N_ ("KataGo Human"),
      .description =
          N_ ("Plays like a person of any rank from 20 kyu to 9 dan, and estimates yours"),
      .is_human = TRUE,
      .cost = 75,
  },
  {
      .file_name = "b10c512h8nbt3tflrs-fson-silu-rsnh.bin.gz",
      .folder_address = RELEASES "v1.17.1",
      .size = 94281753,
      .sha256 = "c04db4a503721d948bb720324f3cbdac6088cc9eb243632f020e4b6846f58995",
      .licence = KATAGO_LICENCE,
      .title = N_ ("KataGo Strongest"),
      .description = N_ ("Stronger still, for a computer with many cores"),
      .elo = 14170,
      .cost = 240,
  },
  {
      .file_name = "kata1-b28c512nbt-s8209287936-d4596492266.bin.gz",
      .folder_address = TRAINING_RUN,
      .size = 271379670,
      .sha256 = "98cc831c49753972f5afb8e2132d6bcfcecaddaf479f1021c46ab722322e77da",
      .licence = KATAGO_LICENCE,
      .title = N_ ("KataGo b28"),
      .description = N_ ("Nearly as strong as the strongest, and what many other programs use"),
      .cost = 190,
  },
  { 0 },
};

const QsBotPublished *
qs_bot_list_published (void)
{
  return published;
}

const QsBotPublished *
qs_bot_find_published (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);

  for (const QsBotPublished *each = published; each->file_name != NULL; each++)
    if (g_str_equal (each->file_name, name))
      return each;
  return NULL;
}

char *
qs_bot_dup_title (const char *path)
{
  if (path == NULL)
    return g_strdup (_ ("Queenstone’s Own"));

  const QsBotPublished *known = qs_bot_find_published (path);
  return known != NULL ? g_strdup (_ (known->title)) : g_filename_display_basename (path);
}
