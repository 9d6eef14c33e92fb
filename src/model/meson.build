model_sources = files(
  'lw-document.c',
  'lw-job.c',
)
subdir('storage')

model_deps = [formats_dep]
model_dep = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: model_deps),
  dependencies: model_deps,
)
