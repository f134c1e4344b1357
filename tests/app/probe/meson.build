# GIO loads every library in this folder, so it holds nothing else.
if cc.has_header('gdk/x11/gdkx.h', dependencies: gtk_dep, required: test_tools)
  probe = shared_module('probe', 'probe.c', dependencies: gtk_dep)
else
  probe = disabler()
endif
gui_env.set('QS_PROBE_DIR', meson.current_build_dir())
