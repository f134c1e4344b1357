# It makes data/problems.sgf. Nothing here is installed.
executable(
  'make-problems',
  'bank.c',
  'groups.c',
  'make-problems.c',
  'shapes.c',
  'tactics.c',
  dependencies: [formats_dep, life_dep],
)
