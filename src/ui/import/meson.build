ui_sources += files('lw-import-dialog.c')
ui_templates += ['import/lw-import-dialog.ui']
