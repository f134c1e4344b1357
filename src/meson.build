# Lowest layer first. A folder sees the headers of the dependencies that it names, and no others.
subdir('base')
subdir('go')
subdir('formats')
subdir('queens')
subdir('model')
subdir('render')
subdir('cli')
subdir('app')
