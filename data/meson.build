subdir('icons')
subdir('man')
subdir('completion')
subdir('schema')
