resources = gnome.compile_resources('qs-resources', 'queenstone.gresource.xml', c_name: 'qs')
