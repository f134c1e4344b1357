/* The part of Preferences that lists the networks. It shares its store. */
#pragma once

#include "qs-network-store.h"

#include <adwaita.h>

#define QS_TYPE_NETWORK_GROUP (qs_network_group_get_type ())
G_DECLARE_FINAL_TYPE (QsNetworkGroup, qs_network_group, QS, NETWORK_GROUP, AdwPreferencesGroup)

/* Call it once. */
void qs_network_group_set_store (QsNetworkGroup *self, QsNetworkStore *store);

/* Leaves out the other networks that are built in or published. */
void qs_network_group_keep_to_human (QsNetworkGroup *self);
