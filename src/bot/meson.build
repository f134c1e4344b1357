subdir('network')

bot_deps = [go_dep, network_dep]

bot_lib = static_library(
  'qs-bot',
  'qs-bot-cache.c',
  'qs-bot-capture-go.c',
  'qs-bot-catalogue.c',
  'qs-bot-dead.c',
  'qs-bot-ending.c',
  'qs-bot-evaluator.c',
  'qs-bot-game.c',
  'qs-bot-imitation.c',
  'qs-bot-inputs.c',
  'qs-bot-installed.c',
  'qs-bot-player.c',
  'qs-bot-profile.c',
  'qs-bot-report.c',
  'qs-bot-restrictions.c',
  'qs-bot-review.c',
  'qs-bot-search.c',
  'qs-bot-self-test.c',
  'qs-bot-strength.c',
  'qs-bot-tree.c',
  'qs-bot-weak-policy.c',
  dependencies: bot_deps,
)

bot_dep = declare_dependency(link_with: bot_lib, include_directories: '.', dependencies: bot_deps)
