# shellcheck shell=bash
# Installs missing packages and builds. Sourced from the top of the source tree.

# A row to each need: how to tell that it is there, and its package for apt, dnf and pacman.
# A dash stands where the distribution has no such package, and we do without.
packages_to_run='
  program:cc              build-essential         gcc                      gcc
  program:meson           meson                   meson                    meson
  program:ninja           ninja-build             ninja-build              ninja
  program:pkg-config      pkgconf                 pkgconf-pkg-config       pkgconf
  program:msgfmt          gettext                 gettext                  gettext
  library:gtk4            libgtk-4-dev            gtk4-devel               gtk4
  library:libadwaita-1    libadwaita-1-dev        libadwaita-devel         libadwaita
  library:json-glib-1.0   libjson-glib-dev        json-glib-devel          json-glib
  library:libarchive      libarchive-dev          libarchive-devel         libarchive
  library:sqlite3         libsqlite3-dev          sqlite-devel             sqlite
  library:libsoup-3.0     libsoup-3.0-dev         libsoup3-devel           libsoup3
  library:libpulse-simple libpulse-dev            pulseaudio-libs-devel    libpulse
  file:/usr/share/icons/Adwaita/index.theme adwaita-icon-theme adwaita-icon-theme adwaita-icon-theme
  file:/usr/lib/*/gdk-pixbuf-2.0/*/loaders/*svg* librsvg2-common - -
  font:                   fonts-cantarell         abattis-cantarell-fonts  cantarell-fonts
'
# shellcheck disable=SC2034 # For those who source this.
packages_to_test="$packages_to_run
  library:glib-testing-0  libglib-testing-0-dev   libglib-testing-devel    -
  program:gnugo           gnugo                   gnugo                    gnugo
  program:bwrap           bubblewrap              bubblewrap               bubblewrap
  program:Xvfb            xvfb                    xorg-x11-server-Xvfb     xorg-server-xvfb
  program:xdotool         xdotool                 xdotool                  xdotool
  program:dbus-run-session dbus-daemon            dbus-daemon              dbus
  file:/usr/share/dbus-1/services/org.a11y.Bus.service at-spi2-core at-spi2-core at-spi2-core
  python:pyatspi          python3-pyatspi         python3-pyatspi          python-atspi
  program:appstreamcli    appstream               appstream                appstream
  program:desktop-file-validate desktop-file-utils desktop-file-utils      desktop-file-utils
  program:rsvg-convert    librsvg2-bin            librsvg2-tools           librsvg
"

have() {
  local name=${1#*:}
  case $1 in
    program:*) PATH=$PATH:/usr/games command -v "$name" ;;
    library:*) pkg-config --exists "$name" ;;
    file:*) compgen -G "$name" ;;
    font:*) [[ $(fc-list) ]] ;;
    python:*) /usr/bin/python3 -c "import $name" ;;
  esac &>/dev/null
}

as_root() {
  if [[ $(id -u) == 0 ]]; then
    "$@"
  elif have program:sudo; then
    sudo "$@"
  else
    echo "There is no sudo here. Run this as root, and then try again: $*" >&2
    return 1
  fi
}

# install_missing TABLE
install_missing() {
  local manager need apt dnf pacman package missing=()

  for manager in apt-get dnf pacman none; do
    have "program:$manager" && break
  done
  while read -r need apt dnf pacman; do
    case $manager in
      dnf) package=$dnf ;;
      pacman) package=$pacman ;;
      *) package=$apt ;;
    esac
    [[ -z $need || $package == - ]] || have "$need" || missing+=("$package")
  done <<<"$1"
  ((${#missing[@]})) || return 0

  if [[ $manager == none ]]; then
    echo "Found no apt, dnf or pacman. If the build fails, install what Debian calls: ${missing[*]}" >&2
    return 0
  fi
  echo "Installing with $manager: ${missing[*]}"
  case $manager in
    apt-get)
      as_root apt-get update -qq || echo "Going on with the package lists as they are." >&2
      as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends \
        "${missing[@]}"
      ;;
    dnf) as_root dnf install -y "${missing[@]}" ;;
    pacman)
      # Refreshing the lists would call for a full upgrade, which is not ours to start.
      as_root pacman -S --needed --noconfirm "${missing[@]}" || {
        echo "If pacman's package lists are missing or old, run pacman -Syu and try again." >&2
        return 1
      }
      ;;
  esac
}

# build FOLDER [MESON_OPTION...]
build() {
  local folder=$1
  shift
  if [[ ! -f $folder/build.ninja ]]; then
    meson setup "$folder" "$@"
  elif (($#)); then
    meson configure "$folder" "$@"
  fi
  local targets
  read -ra targets <<<"${QS_TARGETS:-}"
  meson compile -C "$folder" "${targets[@]}"
}
