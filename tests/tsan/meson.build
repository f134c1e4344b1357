# It takes GLib from the program that it is loaded into, which need not have GLib at all.
glib_order = shared_module(
  'glib-order',
  'glib-order.c',
  dependencies: [gio_dep.partial_dependency(compile_args: true, includes: true), cc.find_library('dl', required: false)],
  link_args: '-Wl,-z,lazy',
  override_options: ['b_sanitize=none'],
)
test_glib_order = executable('test-glib-order', 'test-glib-order.c', dependencies: gio_unix_dep)
if get_option('b_sanitize') == 'thread'
  test_env.set('LD_PRELOAD', glib_order.full_path())
  suppressions = meson.current_source_dir() / 'glib.supp'
  test_env.set('TSAN_OPTIONS', f'halt_on_error=1:suppressions="@suppressions@"')
  test(
    'tsan-glib-order',
    test_glib_order,
    depends: glib_order,
    env: test_env,
    protocol: 'tap',
  )
endif
