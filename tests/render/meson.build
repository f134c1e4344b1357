test('render', executable('test-render', 'test-render.c', dependencies: render_dep), kwargs: tap_options)
