report_sources += files('lw-batch-report.c')
