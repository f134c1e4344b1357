#include "qs-life-table.h"

#define BUCKET_LENGTH 4
#define FIRST_N_BUCKETS (1 << 9)
#define LAST_N_BUCKETS (1 << 19)
#define GROWTH 4

/* From here it grows at once to its last size. Moving more entries would delay a cancellation. */
#define LAST_SMALL_N_BUCKETS (1 << 13)

struct _QsLifeTable {
  QsLifeEntry *entries;
  gsize n_buckets; /* A power of two. */
  gsize n_used;
};

QsLifeTable *
qs_life_table_new (void)
{
  QsLifeTable *self = g_new0 (QsLifeTable, 1);

  self->n_buckets = FIRST_N_BUCKETS;
  self->entries = g_new0 (QsLifeEntry, self->n_buckets * BUCKET_LENGTH);
  return self;
}

void
qs_life_table_free (QsLifeTable *self)
{
  g_free (self->entries);
  g_free (self);
}

static QsLifeEntry *
get_bucket (const QsLifeTable *self, guint64 key)
{
  return &self->entries[(key >> 32 & (self->n_buckets - 1)) * BUCKET_LENGTH];
}

void
qs_life_table_prefetch (const QsLifeTable *self, guint64 key)
{
  __builtin_prefetch (get_bucket (self, key));
}

const QsLifeEntry *
qs_life_table_look_up (const QsLifeTable *self, guint64 key)
{
  const QsLifeEntry *bucket = get_bucket (self, key);

  for (int i = 0; i < BUCKET_LENGTH && bucket[i].key != 0; i++)
    if (bucket[i].key == key)
      return &bucket[i];
  return NULL;
}

static void
insert (QsLifeTable *self, const QsLifeEntry *entry)
{
  QsLifeEntry *bucket = get_bucket (self, entry->key);
  QsLifeEntry *place = bucket;

  for (int i = 0; i < BUCKET_LENGTH; i++) {
    if (bucket[i].key == entry->key || bucket[i].key == 0) {
      place = &bucket[i];
      break;
    }
    if (bucket[i].work < place->work)
      place = &bucket[i];
  }
  if (place->key == 0)
    self->n_used++;
  *place = *entry;
}

static void
grow (QsLifeTable *self)
{
  g_autofree QsLifeEntry *old = self->entries;
  gsize n_old = self->n_buckets * BUCKET_LENGTH;

  self->n_buckets =
      self->n_buckets < LAST_SMALL_N_BUCKETS ? GROWTH * self->n_buckets : LAST_N_BUCKETS;
  self->n_used = 0;
  self->entries = g_new0 (QsLifeEntry, self->n_buckets * BUCKET_LENGTH);
  for (gsize i = 0; i < n_old; i++)
    if (old[i].key != 0)
      insert (self, &old[i]);
}

void
qs_life_table_store (QsLifeTable *self, const QsLifeEntry *entry)
{
  if (self->n_used > self->n_buckets * BUCKET_LENGTH / 2 && self->n_buckets < LAST_N_BUCKETS)
    grow (self);
  insert (self, entry);
}
