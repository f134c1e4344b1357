# What build-aux/train/run needs. Nothing here is installed.
label_games = executable('label-games', 'label-games.c', 'self-play.c', dependencies: bot_dep)

shared_module(
  'winograd',
  'winograd.c',
  c_args: cc.get_supported_arguments('-march=native', '-ffp-contract=fast'),
  override_options: ['optimization=3'],
  build_by_default: false,
)
