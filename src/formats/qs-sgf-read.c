#include "qs-sgf.h"

#include "qs-sgf-scan.h"
#include "qs-text.h"

#include <string.h>

#define N_SHORT_NAMES (32 * 32) /* Property names of one or two capitals. */
#define LOOK_AHEAD 200
#define BRANCH_SAMPLE 4096

typedef struct {
  const char *text;
  gboolean foreign;
  guint n_nodes;
  guint64 n_bytes; /* Stored; a name counts once for each of its values. */
  GError **error;
  const char *checked_until; /* The grammar is not checked again before here. */
  gboolean is_valid;         /* Of the game being read, whose values then end where they seem to. */

  QsRecord record;
  QsGoNode *node;   /* The one that the next follows. */
  GPtrArray *forks; /* For each open "(", the node that its variation follows. */

  /* The node being read, if there is one. */
  gboolean in_node;
  const char *move; /* Its text. */
  gboolean has_repeat;
  GString *block;
  GString *id;
  GString *value;
  guint last_node_with[N_SHORT_NAMES]; /* For each short name, the number of the last node that had
                                          it. */
  GHashTable *long_names;              /* Those of this node. */
} Reader;

static void
finish_node (Reader *self)
{
  if (!self->in_node)
    return;

  qs_go_node_set_block (self->node, self->block);
  if (self->has_repeat) {
    qs_go_node_merge_repeats (self->node);
    self->record.repairs |= QS_REPAIR_REPEATED_PROPERTY;
  }
  if (g_hash_table_size (self->long_names) > 0)
    g_hash_table_remove_all (self->long_names);
  g_string_truncate (self->block, 0);
  self->in_node = FALSE;
  self->has_repeat = FALSE;
  self->move = NULL;
}

/* Children are linked in reverse, which takes constant time, and put right when the game ends. */
static gboolean
start_node (Reader *self)
{
  finish_node (self);
  self->n_nodes++;
  if (self->foreign && !qs_record_check_nodes (self->n_nodes, self->error))
    return FALSE;

  QsGoNode *parent = self->node != NULL ? self->node : self->record.root;
  QsGoNode *fork = g_ptr_array_index (self->forks, self->forks->len - 1);

  self->node = qs_go_node_new ();
  self->in_node = TRUE;
  if (parent == NULL) {
    self->record.root = self->node;
  } else if (parent->first_child != NULL && parent != fork) {
    self->record.repairs |= QS_REPAIR_LINE_RESUMES;
    qs_go_node_insert (parent, self->node, G_MAXUINT);
  } else {
    qs_go_node_insert (parent, self->node, 0);
  }
  return TRUE;
}

/* Notes that the current node has property @id, and returns whether it had that already. */
static gboolean
register_name (Reader *self, const char *id)
{
  if (id[1] != '\0' && (!g_ascii_isupper (id[1]) || id[2] != '\0'))
    return !g_hash_table_add (self->long_names, g_strdup (id));

  guint *last_node = &self->last_node_with[id[0] % 32 * 32 + id[1] % 32];
  gboolean seen = *last_node == self->n_nodes;
  *last_node = self->n_nodes;
  return seen;
}

static gboolean
read_property (Reader *self, const char *bracket)
{
  QsRepairs *repairs = &self->record.repairs;

  qs_sgf_scan_name (self->text, self->id, repairs);

  gboolean is_move = qs_sgf_is_move (self->id->str);
  gboolean is_next_move =
      is_move && self->move != NULL && strncmp (self->text, self->move, strlen ("B[aa]")) != 0;
  if (!self->in_node || is_next_move) {
    *repairs |= QS_REPAIR_NO_SEMICOLON;
    if (!start_node (self))
      return FALSE;
  }
  if (is_move)
    self->move = self->text;
  if (register_name (self, self->id->str))
    self->has_repeat = TRUE;

  for (self->text = bracket; *self->text == '['; self->text = qs_sgf_skip_space (self->text)) {
    g_string_truncate (self->value, 0);
    const char *rest =
        qs_sgf_scan_value (self->text, self->id->str, self->value, self->is_valid ? NULL : repairs);

    /* Half a comment is worth keeping, but half a move is not. */
    if (rest != NULL || !qs_sgf_holds_stones (self->id->str))
      qs_go_block_append (self->block, self->id->str, self->value->str);
    if (rest == NULL)
      *repairs |= QS_REPAIR_CUT_SHORT;
    self->text = rest != NULL ? rest : "";

    self->n_bytes += self->id->len + self->value->len;
    if (self->foreign && !qs_record_check_length (self->n_bytes / 4, self->error))
      return FALSE;
  }
  return TRUE;
}

static void
skip_stray_text (Reader *self)
{
  const char *start = self->text++;

  while (g_ascii_isalpha (*start) && g_ascii_isalnum (*self->text))
    self->text++;

  gboolean half_a_name = g_ascii_isupper (*start) && *qs_sgf_skip_space (self->text) == '\0';
  self->record.repairs |= half_a_name ? QS_REPAIR_CUT_SHORT : QS_REPAIR_STRAY_TEXT;
}

/* A ")" too many would otherwise end the game and lose the moves after it. */
static gboolean
moves_follow (const char *text)
{
  for (int i = 0; i < LOOK_AHEAD && text[i] != '\0' && text[i] != '('; i++) {
    if (qs_sgf_starts_move (text + i))
      return TRUE;
    if (qs_sgf_starts_root_property (text + i))
      return FALSE;
  }
  return FALSE;
}

static void
close_variation (Reader *self)
{
  self->text++;
  if (self->forks->len == 1 && moves_follow (self->text)) {
    self->record.repairs |= QS_REPAIR_LINE_RESUMES;
    /* The grammar was checked only this far. */
    self->is_valid = !self->foreign;
    return;
  }
  finish_node (self);
  self->node = g_ptr_array_steal_index_fast (self->forks, self->forks->len - 1);
}

/* Only where text may be mistaken for a name is there a limit to its length. */
static const char *
find_value (const Reader *self)
{
  const char *end = self->text;

  if (!self->is_valid || !g_ascii_isupper (*end))
    return qs_sgf_match_property (self->text);

  while (g_ascii_isalnum (*end))
    end++;
  end = qs_sgf_skip_space (end);
  return *end == '[' ? end : NULL;
}

static gboolean
read_token (Reader *self)
{
  if (*self->text == ';') {
    self->text++;
    return start_node (self);
  }

  if (qs_text_starts_with (self->text, "；")) {
    self->text += strlen ("；");
    self->record.repairs |= QS_REPAIR_NO_SEMICOLON;
    return start_node (self);
  }

  if (*self->text == '(') {
    self->text++;
    finish_node (self);
    g_ptr_array_add (self->forks, self->node);
    return TRUE;
  }

  if (*self->text == ')') {
    close_variation (self);
    return TRUE;
  }

  const char *bracket = find_value (self);
  if (bracket != NULL)
    return read_property (self, bracket);
  skip_stray_text (self);
  return TRUE;
}

static void
finish_game (Reader *self)
{
  QsGoNode *root = self->record.root;
  gboolean ends_in_empty_node = self->in_node && self->block->len == 0 && self->node != root;

  finish_node (self);
  if (ends_in_empty_node) {
    qs_go_node_unlink (self->node);
    qs_go_node_free (self->node);
  }
  if (self->forks->len > 0 && (self->record.repairs & QS_REPAIR_CUT_SHORT) == 0)
    self->record.repairs |= QS_REPAIR_NO_CLOSING;

  for (QsGoNode *node = root; node != NULL; node = qs_go_node_get_following (node, root))
    qs_go_node_reverse_children (node);
}

/* Each stretch of text is checked once at most, however many games turn out to be in it. */
static gboolean
starts_valid_game (Reader *self)
{
  const char *stop = NULL;

  if (self->text < self->checked_until)
    return FALSE;
  if (qs_sgf_is_valid_game (self->text, &stop))
    return TRUE;
  self->checked_until = stop;
  return FALSE;
}

/* Leaves the game in self->record, even on failure. */
static gboolean
read_game (Reader *self)
{
  gboolean ok = TRUE;

  self->record = (QsRecord){ 0 };
  self->is_valid = !self->foreign || starts_valid_game (self);
  if (*self->text == '(')
    self->text++;
  else
    self->record.repairs |= QS_REPAIR_NO_OPENING;
  self->node = NULL;
  g_ptr_array_set_size (self->forks, 1);

  while (ok && self->forks->len > 0) {
    self->text = qs_sgf_skip_space (self->text);
    if (*self->text == '\0')
      break;
    ok = read_token (self);
  }
  finish_game (self);
  return ok;
}

static gboolean
starts_game (const QsGoNode *node)
{
  return qs_go_node_get (node, "GM") != NULL || qs_go_node_get (node, "FF") != NULL ||
         qs_go_node_get (node, "SZ") != NULL;
}

/* Games that follow one which was never closed have been read as its variations. */
static void
separate_nested_games (QsRecord record, GArray *records)
{
  g_autoptr (GHashTable) roots = g_hash_table_new (NULL, NULL);
  guint first = records->len;

  /* Some programs put the root's properties in the second node. */
  QsGoNode *start = record.root;
  if (!starts_game (start) && start->first_child != NULL)
    start = start->first_child;

  for (QsGoNode *node = qs_go_node_get_following (start, record.root); node != NULL;
       node = qs_go_node_get_following (node, record.root)) {
    if (starts_game (node)) {
      QsRecord nested = { .root = node, .repairs = record.repairs };

      g_array_append_val (records, nested);
      g_hash_table_add (roots, node);
    }
  }
  for (guint i = first; i < records->len; i++) {
    QsGoNode *parent = g_array_index (records, QsRecord, i).root->parent;

    if (parent != NULL)
      qs_go_node_unlink_children (parent, roots);
  }
}

static gboolean
is_evidence_of_game (const QsRecord *record, const QsGoEntry *entry)
{
  if (qs_sgf_holds_stones (entry->id))
    return g_ascii_islower (entry->value[0]) && g_ascii_islower (entry->value[1]) &&
           (entry->value[2] == '\0' || entry->value[2] == ':' || entry->value[2] == ',');

  /* A text about SGF shows how a record begins. */
  if ((record->repairs & QS_REPAIR_TEXT_AROUND) && record->root->first_child == NULL)
    return g_str_equal (entry->id, "PB") || g_str_equal (entry->id, "PW");
  return (g_str_equal (entry->id, "GM") || g_str_equal (entry->id, "FF") ||
          g_str_equal (entry->id, "SZ")) &&
         g_ascii_isdigit (entry->value[0]);
}

/* Prose, source code and pictures all have brackets that can be read as a game. What does not open
 * a text as SGF does must have a stone or a number that only a record would. */
static gboolean
is_game (const QsRecord *record)
{
  QsRepairs doubts = QS_REPAIR_TEXT_AROUND | QS_REPAIR_NO_OPENING | QS_REPAIR_NO_SEMICOLON;

  if (record->root != NULL && (record->repairs & doubts) == 0)
    return TRUE;

  for (const QsGoNode *node = record->root; node != NULL;
       node = qs_go_node_get_following (node, record->root))
    for (QsGoEntry entry = { 0 }; qs_go_node_iterate (node, &entry);)
      if (is_evidence_of_game (record, &entry))
        return TRUE;
  return FALSE;
}

static gboolean
has_no_properties (const QsGoNode *root)
{
  for (const QsGoNode *node = root; node != NULL; node = qs_go_node_get_following (node, root))
    if (qs_go_node_iterate (node, &(QsGoEntry){ 0 }))
      return FALSE;
  return TRUE;
}

static gboolean
read_games (Reader *self, GArray *records)
{
  QsRepairs around = 0; /* Since the last game. */

  for (;;) {
    const char *start = qs_sgf_find_game (self->text);

    if (start != qs_sgf_skip_space (self->text))
      around = QS_REPAIR_TEXT_AROUND;
    if (*start == '\0')
      break;

    self->text = start;
    gboolean ok = read_game (self);
    self->record.repairs |= around;
    if (!ok || !is_game (&self->record)) {
      g_clear_pointer (&self->record.root, qs_go_node_free);
      if (!ok)
        return FALSE;
      around = QS_REPAIR_TEXT_AROUND;
      continue;
    }

    around = 0;
    g_array_append_val (records, self->record);
    if (self->forks->len > 0)
      separate_nested_games (self->record, records);
  }

  if (records->len == 0)
    return TRUE;

  QsRecord *last = &g_array_index (records, QsRecord, records->len - 1);
  last->repairs |= around;
  if (around != 0 && has_no_properties (last->root))
    g_array_set_size (records, records->len - 1);
  return TRUE;
}

GArray *
qs_sgf_read (const char *text, gboolean foreign, GError **error)
{
  g_return_val_if_fail (text != NULL, NULL);

  g_autoptr (GArray) records = qs_record_array_new ();
  g_autoptr (GPtrArray) forks = g_ptr_array_new ();
  g_autoptr (GString) block = g_string_new (NULL);
  g_autoptr (GString) id = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);
  g_autoptr (GHashTable) long_names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reader reader = {
    .text = text,
    .checked_until = text,
    .foreign = foreign,
    .error = error,
    .forks = forks,
    .block = block,
    .id = id,
    .value = value,
    .long_names = long_names,
  };

  return read_games (&reader, records) ? g_steal_pointer (&records) : NULL;
}

gboolean
qs_sgf_is_branch (const char *text)
{
  g_return_val_if_fail (text != NULL, FALSE);

  g_autofree char *start = g_strndup (text, BRANCH_SAMPLE);
  gboolean starts_with_move = qs_sgf_starts_move (start + strcspn (start, ";"));

  return g_regex_match_simple ("^\\s*\\(?\\s*;", start, G_REGEX_RAW, 0) &&
         !g_regex_match_simple (starts_with_move ? "[];]\\s*(GM|FF|SZ)\\["
                                                 : "[];]\\s*(GM|FF|SZ|PB|PW|KM)\\[",
                                start, G_REGEX_RAW, 0);
}
