install_man('ladderworks.1', 'ladderworks-cli.1')
