# shellcheck shell=bash
# What build-aux/run, build-aux/test and .ci/run share: packages, and setting up a build folder.

source_root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# The distribution's own Python, which is the one that sees its python3-* packages.
python=/usr/bin/python3
[ -x "$python" ] || python=python3

# Each line is a Debian package, then a command that succeeds wherever its contents are present.
packages_to_build() {
  cat <<EOF
gcc                   have_command cc
libc6-dev             have_file /usr/include/stdio.h
meson                 have_command meson
ninja-build           have_command ninja
pkg-config            have_command pkg-config
gettext               have_command msgfmt
libxml2-utils         have_command xmllint
libglib2.0-dev        have_library gio-2.0
libgtk-4-dev          have_library gtk4
libadwaita-1-dev      have_library libadwaita-1
libjansson-dev        have_library jansson
libarchive-dev        have_library libarchive
libgdk-pixbuf-2.0-dev have_library gdk-pixbuf-2.0
librsvg2-dev          have_library librsvg-2.0
libjpeg-dev           have_library libjpeg
libpng-dev            have_library libpng
libqpdf-dev           have_library libqpdf
desktop-file-utils    have_command desktop-file-validate
shared-mime-info      have_command update-mime-database
gtk-update-icon-cache have_command gtk-update-icon-cache gtk4-update-icon-cache
adwaita-icon-theme    have_file /usr/share/icons/Adwaita/index.theme
librsvg2-common       have_svg_icons
fontconfig            have_command fc-list
fonts-dejavu-core     have_font
EOF
}

packages_to_test() {
  packages_to_build
  cat <<EOF
check                 have_library check
python3-pytest        have_module pytest
python3-pyatspi       have_module pyatspi
at-spi2-core          have_file /usr/{libexec,lib,lib/at-spi2-core}/at-spi-bus-launcher
dbus                  have_command dbus-run-session
xvfb                  have_command Xvfb
xdotool               have_command xdotool
xclip                 have_command xclip
poppler-utils         have_command pdftotext
qpdf                  have_command qpdf
python3-pil           have_module PIL
chromium              have_command chromium chromium-browser
chromium-driver       have_command chromedriver
python3-selenium      have_module selenium
appstream             have_command appstreamcli
locales               have_file /usr/share/i18n/locales/de_DE
groff-base            have_command groff
EOF
}

# Whether any of the named commands is on the path.
have_command() {
  command -v "$@" >/dev/null
}

# Whether any of the paths exists.
have_file() {
  local path
  for path; do
    [ ! -e "$path" ] || return 0
  done
  return 1
}

have_library() {
  pkg-config --exists "$1" 2>/dev/null
}

have_module() {
  "$python" -c "import importlib.util as u, sys; sys.exit(not u.find_spec('$1'))" 2>/dev/null
}

# GTK draws SVG icons by itself from 4.20 on. Before that it needs a loader: the one that librsvg
# built for gdk-pixbuf until 2.61.1, or glycin's.
have_svg_icons() {
  pkg-config --atleast-version=4.20 gtk4 2>/dev/null ||
    have_file /usr/lib*/{,*/}{gdk-pixbuf-2.0/*/loaders/*svg.so,glycin-loaders/*/glycin-svg}
}

have_font() {
  [ -n "$(fc-list :lang=en:scalable=true 2>/dev/null)" ]
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then
    "$@"
  else
    sudo "$@"
  fi
}

# Takes a function that prints a table as above. Installs what is missing, or else lists it and
# fails.
ensure_packages() {
  local package probe missing=()

  while read -r package probe; do
    eval "$probe" || missing+=("$package")
  done < <("$1")
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "These packages are missing: ${missing[*]}" >&2
  if ! have_command apt-get; then
    echo "Those are Debian's names. Install your system's equivalents, then try again." >&2
    return 1
  fi
  if [ "$(id -u)" -ne 0 ] && ! have_command sudo; then
    echo "As root, run: apt-get install ${missing[*]}" >&2
    return 1
  fi
  echo "Installing them with apt-get." >&2
  # One unreachable source should not stop the packages that the others have.
  as_root apt-get update -qq || true
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Takes a build folder and meson's options for it, and configures it unless that has been done.
set_up_build() {
  local folder=$1

  shift
  [ -f "$folder/build.ninja" ] || meson setup "$@" "$folder" "$source_root"
}
