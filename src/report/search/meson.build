report_sources += files('lw-card-wording.c', 'lw-search-verdict.c', 'lw-search-wording.c', 'lw-untangle-wording.c')
