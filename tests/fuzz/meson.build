# Only clang has libFuzzer, and only tests/fuzz/run asks for this.
if cc.get_id() == 'clang'
  executable('fuzz-reading', 'fuzz-reading.c',
    dependencies: formats_dep,
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endif
