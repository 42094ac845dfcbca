# shellcheck shell=bash
# Sourced by the other scripts: installs the tools that the tests need.

can_apt_install() {
  have apt-get && [ "$(id -u)" = 0 ]
}

apt_install() {
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

install_browser_tools() {
  have npm || fail "The browser tests need Node.js 20 or newer."
  local installed=end2end/node_modules/.installed-from
  if ! cmp -s end2end/package-lock.json "$installed"; then
    (cd end2end && npm ci --no-audit --no-fund)
    cp end2end/package-lock.json "$installed"
  fi
  if ! have chromium && ! have chromium-browser; then
    if can_apt_install; then apt_install chromium; else (cd end2end && npx playwright install chromium); fi
  fi
  # Not every distribution has it, and the tests are only slower without.
  if ! have chromium-headless-shell && can_apt_install; then
    apt_install chromium-headless-shell || true
  fi
  if ! have firefox-esr && ! have firefox && can_apt_install; then
    apt_install firefox-esr || echo "Firefox is not installed, so its test will be skipped."
  fi
}
