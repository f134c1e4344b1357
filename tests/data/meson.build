validators_found = true
foreach tool : ['appstreamcli', 'desktop-file-validate', 'rsvg-convert']
  validators_found = validators_found and find_program(tool, required: test_tools).found()
endforeach

data_env = test_env
data_env.set('QS_SOURCE', meson.project_source_root())
data_env.set('QS_BUILD', meson.project_build_root())

if validators_found
  test(
    'data',
    python,
    args: files('test_data.py'),
    depends: [desktop_file, metainfo_file],
    kwargs: tap_options + {'env': data_env},
  )
endif
