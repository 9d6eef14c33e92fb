# One static library to a layer. A layer uses only those before it: see docs/architecture.md.
subdir('core')
subdir('analysis')
subdir('report')
subdir('formats')
subdir('render')
subdir('model')
subdir('cli')
subdir('ui')
