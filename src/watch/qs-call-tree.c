#include "qs-call-tree.h"

static QsCall *
get_open (QsCallTree *self)
{
  return &g_array_index (self->calls, QsCall, self->open);
}

QsCallTree *
qs_call_tree_new (const char *label)
{
  QsCallTree *self = g_new0 (QsCallTree, 1);

  self->calls = g_array_new (FALSE, TRUE, sizeof (QsCall));
  g_array_set_size (self->calls, 1);
  g_strlcpy (get_open (self)->label, label, sizeof get_open (self)->label);
  return self;
}

QsCallTree *
qs_call_tree_copy (const QsCallTree *self)
{
  QsCallTree *copy = g_new0 (QsCallTree, 1);

  copy->calls = g_array_ref (self->calls);
  return copy;
}

void
qs_call_tree_free (QsCallTree *self)
{
  g_array_unref (self->calls);
  g_free (self);
}

void
qs_call_tree_open (QsCallTree *self, guint position, const char *label)
{
  const QsCall *parent = get_open (self);
  gboolean is_first_child = self->open == self->calls->len - 1;
  guint leaf = is_first_child ? parent->last_leaf : parent->last_leaf + 1;
  QsCall call = {
    .parent = self->open,
    .first_position = position,
    .first_leaf = leaf,
    .last_leaf = leaf,
    .depth = parent->depth + 1,
    .deepest = parent->depth + 1,
  };

  g_strlcpy (call.label, label, sizeof call.label);
  self->open = self->calls->len;
  g_array_append_val (self->calls, call);
}

void
qs_call_tree_close (QsCallTree *self, guint position, QsOutcome outcome)
{
  QsCall *call = get_open (self);

  call->end = self->calls->len;
  call->last_position = position;
  call->outcome = outcome;

  self->open = call->parent;
  get_open (self)->last_leaf = call->last_leaf;
  get_open (self)->deepest = MAX (get_open (self)->deepest, call->deepest);
}

guint
qs_call_tree_find_newest (const QsCallTree *self, guint position)
{
  guint begun = 0;
  guint not_begun = self->calls->len;

  while (not_begun - begun > 1) {
    guint middle = (begun + not_begun) / 2;

    if (qs_call_tree_get (self, middle)->first_position <= position)
      begun = middle;
    else
      not_begun = middle;
  }
  return begun;
}

guint
qs_call_tree_find_current (const QsCallTree *self, guint position)
{
  guint index = qs_call_tree_find_newest (self, position);

  while (index > 0 && qs_call_tree_get (self, index)->last_position < position)
    index = qs_call_tree_get (self, index)->parent;
  return index;
}
