render_sources += files(
  'lw-comparison-page.c',
  'lw-cut-outs.c',
  'lw-design-report.c',
  'lw-errand.c',
  'lw-export.c',
  'lw-flow-table.c',
  'lw-flow.c',
  'lw-leaflet.c',
  'lw-pages.c',
  'lw-print-options.c',
  'lw-sheet.c',
  'lw-tiling.c',
)
