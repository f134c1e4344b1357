# Every build compiles the target, so that it cannot rot; build-aux/fuzz links it to libFuzzer.
fuzz_lib = static_library('fuzz-record', 'fuzz-record.c', dependencies: formats_dep)

if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  executable('fuzz-record', link_whole: fuzz_lib, dependencies: formats_dep, link_args: '-fsanitize=fuzzer')
endif
