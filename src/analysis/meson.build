analysis_sources = files('lw-route.c')
subdir('exact')
subdir('simulation')
subdir('generator')

analysis_deps = [core_dep]
analysis_dep = declare_dependency(
  link_with: static_library('analysis', analysis_sources, dependencies: analysis_deps),
  dependencies: analysis_deps,
)
