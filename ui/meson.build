resources = [gnome.compile_resources('qs-resources', 'queenstone.gresource.xml', c_name: 'qs')]

foreach subject : ['play', 'learn', 'library', 'handout']
  resources += gnome.compile_resources(
    f'qs-@subject@-resources',
    f'go/@subject@/@subject@.gresource.xml',
    c_name: f'qs_@subject@',
  )
endforeach
resources += gnome.compile_resources(
  'qs-watch-resources',
  'watch/watch.gresource.xml',
  c_name: 'qs_watch',
)
