batches_deps = [support_dep]
batches_dep = declare_dependency(
  link_with: static_library('batches', 'lw-test-batches.c', dependencies: batches_deps),
  dependencies: batches_deps,
)

check_suites += {
  'analysis/simulation/test-kernels': batches_dep,
  'analysis/simulation/test-run': batches_dep,
  'analysis/simulation/test-statistics': batches_dep,
}
benchmarks += {'benchmarks/bench-simulation': batches_dep}
