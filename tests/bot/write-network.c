/* Writes a random network to the given path, for the tests of the gtp command. */
#include "random-network.h"

#include <stdlib.h>

int
main (int argc, char **argv)
{
  g_autoptr (GString) file = make_random_network (1, TRUE);

  if (argc != 2 || !g_file_set_contents (argv[1], file->str, (gssize) file->len, NULL))
    return EXIT_FAILURE;
  return EXIT_SUCCESS;
}
