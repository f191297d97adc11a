# shellcheck shell=bash disable=SC2154 # try-systems sets the variables.
# The displays, name server and web server that the checks use.

servers=()

serve() {
    "$@" >>"$work/servers/log" 2>&1 &
    servers+=($!)
}

start_servers() {
    trap 'kill "${servers[@]}" 2>/dev/null; wait' EXIT
    local folder=$work/servers number=20
    mkdir -p "$folder"
    chmod 700 "$folder"
    ip link set lo up

    while [[ -e /tmp/.X$number-lock ]]; do
        number=$((number + 1))
    done
    export DISPLAY=:$number
    serve Xvfb "$DISPLAY" -screen 0 1400x900x24 -noreset
    serve env XDG_RUNTIME_DIR="$folder" weston --no-config --backend=headless-backend.so --use-pixman --socket=wayland

    echo 'nameserver 127.0.0.1' >"$folder/resolv.conf"
    serve dnsmasq --no-daemon --conf-file=/dev/null --no-resolv --no-hosts --address=/changelog.test/127.0.0.1

    local text=$'# Changelog\n\n## 7.1.0\n\n- Served over TLS.\n'
    printf 'HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s' "${#text}" "$text" \
        >"$folder/CHANGELOG.md"
    openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=changelog.test -keyout "$folder/key.pem" \
        -addext subjectAltName=DNS:changelog.test,DNS:changelog.localhost -out "$folder/server.crt" 2>/dev/null
    serve env --chdir="$folder" openssl s_server -quiet -HTTP -accept 443 -key key.pem -cert server.crt

    eventually xdotool getmouselocation
    eventually test -S "$folder/wayland"
}
