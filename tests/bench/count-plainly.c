/* The two usual ways to count the queens' solutions, to measure ours against.
 *
 *   count-plainly scanning N    a beginner's: a board of flags, and a look along each line
 *   count-plainly bitmasks N    a textbook's: three masks, and the mirror for the first row
 */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_SIZE 27

static int size;
static bool board[MAX_SIZE][MAX_SIZE];

static bool
is_attacked (int row, int column)
{
  for (int slope = -1; slope <= 1; slope++)
    for (int r = row - 1, c = column + slope; r >= 0 && c >= 0 && c < size; r--, c += slope)
      if (board[r][c])
        return true;
  return false;
}

static uint64_t
scan (int row)
{
  uint64_t found = 0;

  if (row == size)
    return 1;
  for (int column = 0; column < size; column++) {
    if (!is_attacked (row, column)) {
      board[row][column] = true;
      found += scan (row + 1);
      board[row][column] = false;
    }
  }
  return found;
}

static uint64_t
place (uint32_t free_columns, uint32_t rightward, uint32_t leftward)
{
  uint64_t found = free_columns == 0 ? 1 : 0;

  for (uint32_t safe = free_columns & ~(rightward | leftward); safe != 0; safe &= safe - 1) {
    uint32_t queen = safe & -safe;

    found += place (free_columns ^ queen, (rightward | queen) << 1, (leftward | queen) >> 1);
  }
  return found;
}

static uint64_t
count_with_masks (void)
{
  uint64_t found = 0;

  for (int column = 0; column < (size + 1) / 2; column++) {
    uint32_t queen = 1U << column;
    uint64_t below = place (((1U << size) - 1) ^ queen, queen << 1, queen >> 1);

    found += column < size / 2 ? 2 * below : below;
  }
  return found;
}

int
main (int argc, char **argv)
{
  size = argc == 3 ? (int) strtol (argv[2], NULL, 10) : 0;
  if (size < 1 || size > MAX_SIZE)
    return EXIT_FAILURE;

  printf ("%" PRIu64 "\n", strcmp (argv[1], "scanning") == 0 ? scan (0) : count_with_masks ());
  return EXIT_SUCCESS;
}
