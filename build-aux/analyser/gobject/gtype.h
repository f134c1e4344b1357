/* What clang-tidy includes in place of GLib's header of this name.
 *
 * Each check of an object's type forks the analyser's path several times, in ways that say nothing
 * about our code, and a few checks in a row use up its budget for a function. These forms mean the
 * same to the caller, and leave one path on which the check succeeds. The name of
 * a type stands in for the call that gives it. */
#include_next <gobject/gtype.h>

#undef G_TYPE_CHECK_INSTANCE_TYPE
#define G_TYPE_CHECK_INSTANCE_TYPE(instance, type)                                                 \
  ((instance) != NULL && g_type_check_instance_is_a ((GTypeInstance *) (instance), (GType) #type))

#undef G_TYPE_CHECK_INSTANCE_CAST
#define G_TYPE_CHECK_INSTANCE_CAST(instance, type, c_type) ((c_type *) (instance))
