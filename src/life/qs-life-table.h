/* The transposition table of a prover. It starts small, grows up to 64 MB, and from then on forgets
 * what took the least work. It owns its entries. */
#pragma once

#include <glib.h>

typedef struct {
  guint64 key; /* Never 0. */
  guint64 zone;
  guint32 to_win;
  guint32 to_lose;

  /* A result that rests on a repetition holds only after the same last moves. */
  guint32 path_signature;
  guint8 path_length;

  guint16 work;
} QsLifeEntry;

typedef struct _QsLifeTable QsLifeTable;

/* Returns: (transfer full) */
QsLifeTable *qs_life_table_new (void);
void qs_life_table_free (QsLifeTable *self);

/* Asks the processor to fetch what a look-up will need. */
void qs_life_table_prefetch (const QsLifeTable *self, guint64 key);

/* Returns: (transfer none) (nullable): good until the next store */
const QsLifeEntry *qs_life_table_look_up (const QsLifeTable *self, guint64 key);

void qs_life_table_store (QsLifeTable *self, const QsLifeEntry *entry);
