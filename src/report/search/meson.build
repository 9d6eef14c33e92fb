report_sources += files('lw-card-wording.c', 'lw-search-wording.c', 'lw-untangle-wording.c')
