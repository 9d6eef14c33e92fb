report_sources += files('lw-search-wording.c')
