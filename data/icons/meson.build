icons_dir = get_option('datadir') / 'icons' / 'hicolor'
install_data(application_id + '.svg', install_dir: icons_dir / 'scalable' / 'apps')
install_data(application_id + '-symbolic.svg', install_dir: icons_dir / 'symbolic' / 'apps')
