# shellcheck shell=bash disable=SC2154 # try-systems sets the variables.
# Checks of the installed program.

# with_window PICTURE CHECK ARGUMENT…: opens the sample, in $language if set, and passes the process id to CHECK.
with_window() {
    local picture=$pictures/$system-$1.png check=$2 window process status=0
    shift 2
    inside env DISPLAY="$DISPLAY" LANGUAGE="${language:-}" relscope "$@" >"$home/window.log" 2>&1 &
    local job=$!
    # The title names the project once it is read.
    if eventually xdotool search --onlyvisible --name lantern; then
        window=$(xdotool search --onlyvisible --name lantern)
        process=$(xdotool getwindowpid "$window")
        sleep 2
        import -window "$window" "$picture" && "$check" "$process" || status=1
        xdotool windowfocus --sync "$window" key ctrl+q
        eventually test ! -e "/proc/$process" || kill "$process"
        wait "$job" || status=1
    else
        pkill --parent "$job"
        status=1
    fi
    # Qt complains here of any plugin that it misses.
    ! grep . "$home/window.log" && return "$status"
}

draws_svg_icons() { grep -q iconengines/libqsvgicon.so "/proc/$1/maps"; }

has_qts_german() {
    grep -q qtbase_de.qm "/proc/$1/maps" && return
    echo "qtbase_de.qm is not loaded"
    return 1
}

opens_on_wayland() {
    local log=$home/wayland.log
    inside env WAYLAND_DISPLAY=wayland WAYLAND_DEBUG=client XDG_SESSION_TYPE=wayland timeout 4 relscope sample 2>"$log"
    (($? == 124)) && grep -q 'set_title.*lantern' "$log" && grep -q 'wl_surface.*attach' "$log" && return
    grep -v '^\[' "$log"
    return 1
}

exports_pdf() {
    inside relscope compare sample v2.0.1 v2.2.1 -o upgrade.pdf \
        && says 'Upgrade from v2.0.1 to v2.2.1' pdftotext "$home/upgrade.pdf" - \
        && pdftoppm -png -r 80 -singlefile "$home/upgrade.pdf" "$pictures/$system-pdf"
}

highlights_code() {
    # shellcheck disable=SC2016 # The backticks are Markdown.
    printf '# 1.0.0\n- A port:\n  ```yaml\n  port: 81\n  ```\n' >"$home/code.md"
    says '<span class="s[0-9]' inside relscope show code.md 1.0.0 --format html
}

follows_the_systems_certificates() {
    local address=https://changelog.test/CHANGELOG.md refusal
    ! refusal=$(inside relscope list "$address" 2>&1) && says certificate echo "$refusal" \
        && inside cp /run/check/server.crt /usr/local/share/ca-certificates/ \
        && inside update-ca-certificates --fresh \
        && says '7\.1\.0' inside relscope list "$address"
}

check_program() {
    echo '{"relscope_review": 1, "source": "sample", "from": "v2.1.3", "to": "v2.2.2", "marks": {}}' \
        >"$home/upgrade.relscope.json"
    expect "$system: compare" says 'Upgrade from v2.0.1 to v2.2.1' inside relscope compare sample v2.0.1 v2.2.1
    expect "$system: PDF without a display" exports_pdf
    expect "$system: highlighted code" highlights_code
    expect "$system: the window on X11" with_window window draws_svg_icons sample --from v2.0.1 --to v2.2.1
    expect "$system: the window on a review" with_window review true upgrade.relscope.json
    language=de expect "$system: Qt's own translations" with_window german has_qts_german sample
    expect "$system: the window on Wayland" opens_on_wayland
    expect "$system: DNS, and TLS with the system's certificates" follows_the_systems_certificates
}

stays_in_the_archive() {
    ! grep '\.so' "/proc/$1/maps" | grep -v '/opt/my programs/' | grep -v ld.so.cache \
        && ! tr '\0' '\n' <"/proc/$1/environ" | grep -E '^(LD_|QT_|GCONV_|LOCPATH)|my programs' \
        && says '^relscope$' cat "/proc/$1/comm"
}

# The archive has no gconv modules, since GCONV_PATH would reach child programs. The system's must serve.
converts_with_the_systems_gconv() {
    inside localedef -i zh_CN -f GBK zh_CN.GBK \
        && says 'd6 d0' inside env LANG=zh_CN.GBK "/opt/my programs/lib/relscope" --library-path "/opt/my programs/lib" \
            /bin/bash -c "printf '\\u4e2d' | od -t x1"
}

check_archive() {
    expect "archive: loads only its own libraries, and leaves no path to children" \
        with_window browse stays_in_the_archive sample
    expect "archive: the system's name service modules" says '7\.1\.0' \
        inside relscope list https://changelog.localhost/CHANGELOG.md
    expect "archive: the system's locales and gconv modules" converts_with_the_systems_gconv
}
