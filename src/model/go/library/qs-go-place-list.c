#include "qs-go-place-list.h"

struct _QsGoPlaceList {
  GObject parent_instance;

  GArray *places;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (QsGoPlaceList, qs_go_place_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

enum {
  REMOVING,
  REFILLED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return QS_GO_PLACE_LIST (model)->places->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
qs_go_place_list_finalize (GObject *object)
{
  g_array_unref (QS_GO_PLACE_LIST (object)->places);

  G_OBJECT_CLASS (qs_go_place_list_parent_class)->finalize (object);
}

static void
qs_go_place_list_class_init (QsGoPlaceListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qs_go_place_list_finalize;

  signals[REMOVING] = g_signal_new ("removing", QS_TYPE_GO_PLACE_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
  signals[REFILLED] = g_signal_new ("refilled", QS_TYPE_GO_PLACE_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
qs_go_place_list_init (QsGoPlaceList *self)
{
  self->places = qs_go_place_array_new ();
}

QsGoPlaceList *
qs_go_place_list_new (void)
{
  return g_object_new (QS_TYPE_GO_PLACE_LIST, NULL);
}

GArray *
qs_go_place_array_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (QsGoPlace));
}

static gboolean
have_same_game (const GArray *a, guint in_a, const GArray *b, guint in_b)
{
  return g_array_index (a, QsGoPlace, in_a).game == g_array_index (b, QsGoPlace, in_b).game;
}

static void
replace (QsGoPlaceList *self, GArray *places, guint position, guint n_removed, guint n_added)
{
  g_array_unref (self->places);
  self->places = g_array_ref (places);
  if (n_removed > 0 || n_added > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), position, n_removed, n_added);
}

void
qs_go_place_list_fill (QsGoPlaceList *self, GArray *places)
{
  g_return_if_fail (QS_IS_GO_PLACE_LIST (self) && places != NULL);

  g_autoptr (GArray) old = g_array_ref (self->places);
  g_autoptr (GArray) kept = qs_go_place_array_new ();
  guint n_shared = MIN (old->len, places->len);
  guint n_before = 0;
  guint n_after = 0;

  while (n_before < n_shared && have_same_game (old, n_before, places, n_before))
    n_before++;
  while (n_before + n_after < n_shared &&
         have_same_game (old, old->len - 1 - n_after, places, places->len - 1 - n_after))
    n_after++;

  g_array_append_vals (kept, places->data, n_before);
  if (n_after > 0)
    g_array_append_vals (kept, &g_array_index (places, QsGoPlace, places->len - n_after), n_after);

  g_signal_emit (self, signals[REMOVING], 0, n_before, old->len - kept->len);

  /* In two steps, or GTK would go through all new items in search of those that it had. */
  replace (self, kept, n_before, old->len - kept->len, 0);
  g_signal_emit (self, signals[REFILLED], 0);
  replace (self, places, n_before, 0, places->len - kept->len);
}

QsGoPlace
qs_go_place_list_get (QsGoPlaceList *self, guint position)
{
  g_return_val_if_fail (QS_IS_GO_PLACE_LIST (self) && position < self->places->len,
                        (QsGoPlace){ 0 });

  return g_array_index (self->places, QsGoPlace, position);
}
