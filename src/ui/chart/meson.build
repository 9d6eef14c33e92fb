ui_sources += files('lw-chart-view.c')
