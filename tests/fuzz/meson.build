# Every build compiles the targets, so that they cannot rot; build-aux/fuzz links them to libFuzzer.
foreach name, dep : {'fuzz-record': formats_dep, 'fuzz-network': bot_dep}
  fuzz_lib = static_library(name, name + '.c', dependencies: dep)
  if '-fsanitize=fuzzer-no-link' in get_option('c_args')
    executable(name, link_whole: fuzz_lib, dependencies: dep, link_args: '-fsanitize=fuzzer')
  endif
endforeach
