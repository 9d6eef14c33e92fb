ui_sources += files('lw-generate-dialog.c', 'lw-generate-form.c')
ui_templates += ['generator/lw-generate-dialog.ui', 'generator/lw-generate-form.ui']
