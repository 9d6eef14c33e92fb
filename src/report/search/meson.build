report_sources += files('lw-search-wording.c', 'lw-untangle-wording.c')
