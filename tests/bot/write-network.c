/* Writes a random network to a path, for the tests that run the programs. A second argument names
 * its shape. With none at all, it lists the shapes. */
#include "random-network.h"

#include <stdlib.h>

int
main (int argc, char **argv)
{
  if (argc == 1) {
    for (const Shape *shape = list_shapes (); shape->name != NULL; shape++)
      g_print ("%s\n", shape->name);
    return EXIT_SUCCESS;
  }

  g_autoptr (GString) file =
      make_network_of_shape (find_shape (argc > 2 ? argv[2] : "v8"), 1, TRUE);
  return g_file_set_contents (argv[1], file->str, (gssize) file->len, NULL) ? EXIT_SUCCESS
                                                                            : EXIT_FAILURE;
}
