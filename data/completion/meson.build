install_data('ladderworks-cli.bash', 'ladderworks.bash',
  rename: ['ladderworks-cli', 'ladderworks'],
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)
