#include "qs-sgf.h"

#define LINE_LENGTH 72

typedef struct {
  GString *text;
  gsize line_start;
} Writer;

static void
break_line (Writer *self)
{
  g_string_append_c (self->text, '\n');
  self->line_start = self->text->len;
}

static void
write_node (Writer *self, const QsGoNode *node)
{
  gboolean is_root = node->parent == NULL;
  const char *last_id = "";

  if (self->text->len - self->line_start > LINE_LENGTH)
    break_line (self);
  g_string_append_c (self->text, ';');
  if (is_root)
    g_string_append (self->text, "FF[4]CA[UTF-8]");
  if (is_root && qs_go_node_get (node, "GM") == NULL)
    g_string_append (self->text, "GM[1]");

  for (QsGoEntry entry = { 0 }; qs_go_node_iterate (node, &entry);) {
    if (is_root && (g_str_equal (entry.id, "FF") || g_str_equal (entry.id, "CA")))
      continue;
    if (!g_str_equal (entry.id, last_id))
      g_string_append (self->text, entry.id);
    g_string_append_c (self->text, '[');
    g_string_append (self->text, entry.value);
    g_string_append_c (self->text, ']');
    last_id = entry.id;
  }
}

static gboolean
starts_variation (const QsGoNode *node, const QsGoNode *top)
{
  return node == top || qs_go_node_is_fork (node->parent);
}

guint
qs_sgf_write (const QsGoNode *top, GString *text)
{
  g_return_val_if_fail (top != NULL && text != NULL, 0);

  Writer writer = { .text = text, .line_start = text->len };
  guint n_nodes = 0;

  for (const QsGoNode *node = top, *next = NULL; node != NULL; node = next) {
    if (starts_variation (node, top)) {
      if (node != top)
        break_line (&writer);
      g_string_append_c (text, '(');
    }
    write_node (&writer, node);
    n_nodes++;

    next = qs_go_node_get_following (node, top);
    /* Close each variation that ends here, on the way up to where the next node hangs. */
    const QsGoNode *fork = next != NULL ? next->parent : top->parent;
    for (; node != fork; node = node->parent)
      if (starts_variation (node, top))
        g_string_append_c (text, ')');
  }
  break_line (&writer);
  return n_nodes;
}
