#include "qs-queens-palette.h"

#include "qs-queens-puzzle.h"

#include <glib/gi18n.h>

/* A small board has only the first few, so those are the easiest to tell apart. */
static const struct {
  guint32 color;
  const char *name;
} palette[QS_QUEENS_MAX_REGIONS] = {
  { .color = 0xa8c8f5, .name = NC_ ("region colour", "blue") },
  { .color = 0xffc48a, .name = NC_ ("region colour", "orange") },
  { .color = 0xb5e3a8, .name = NC_ ("region colour", "green") },
  { .color = 0xc9aeee, .name = NC_ ("region colour", "purple") },
  { .color = 0xfaf0a0, .name = NC_ ("region colour", "yellow") },
  { .color = 0xf69c94, .name = NC_ ("region colour", "red") },
  { .color = 0xf1f1f4, .name = NC_ ("region colour", "white") },
  { .color = 0x7ad8d0, .name = NC_ ("region colour", "turquoise") },
  { .color = 0xf9c4e2, .name = NC_ ("region colour", "pink") },
  { .color = 0xc2a482, .name = NC_ ("region colour", "brown") },
  { .color = 0xb0b4bd, .name = NC_ ("region colour", "grey") },
  { .color = 0xcfec5c, .name = NC_ ("region colour", "lime") },
  { .color = 0xe383d6, .name = NC_ ("region colour", "magenta") },
  { .color = 0x7494e6, .name = NC_ ("region colour", "dark blue") },
  { .color = 0xe8bf45, .name = NC_ ("region colour", "gold") },
  { .color = 0x66b67e, .name = NC_ ("region colour", "dark green") },
  { .color = 0xd98552, .name = NC_ ("region colour", "copper") },
  { .color = 0xc2f1fb, .name = NC_ ("region colour", "pale blue") },
  { .color = 0xa5a855, .name = NC_ ("region colour", "olive") },
  { .color = 0xa67fae, .name = NC_ ("region colour", "plum") },
};

guint32
qs_queens_palette_get_color (int region)
{
  return palette[region].color;
}

const char *
qs_queens_palette_get_name (int region)
{
  return g_dpgettext2 (NULL, "region colour", palette[region].name);
}
