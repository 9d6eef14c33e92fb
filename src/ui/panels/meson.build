ui_sources += files(
  'lw-batch-section.c',
  'lw-design-panel.c',
  'lw-entry-panel.c',
  'lw-figures-section.c',
  'lw-jump-list.c',
  'lw-jump-row.c',
  'lw-results-panel.c',
  'lw-setting-button.c',
  'lw-suggest-popover.c',
  'lw-untangle-bar.c',
)

ui_templates += [
  'panels/lw-batch-section.ui',
  'panels/lw-design-panel.ui',
  'panels/lw-entry-panel.ui',
  'panels/lw-figures-section.ui',
  'panels/lw-results-panel.ui',
  'panels/lw-suggest-popover.ui',
  'panels/lw-untangle-bar.ui',
]
