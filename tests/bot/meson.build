random_network_dep = declare_dependency(
  link_with: static_library('random-network', 'random-network.c', dependencies: [glib_dep, m_dep]),
  dependencies: [glib_dep, m_dep],
)

foreach name : ['beginner', 'capture-go', 'network', 'player', 'ranks', 'search']
  test(
    'bot-' + name,
    executable('test-' + name, f'test-@name@.c', dependencies: [bot_dep, random_network_dep, diagram_dep]),
    kwargs: tap_options,
  )
endforeach

write_network = executable('write-network', 'write-network.c', dependencies: random_network_dep)
random_network = custom_target(output: 'random.bin', command: [write_network, '@OUTPUT@'])
random_human_network = custom_target(output: 'human.bin', command: [write_network, '@OUTPUT@', 'human'])
