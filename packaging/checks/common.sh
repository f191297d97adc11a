# shellcheck shell=bash disable=SC2034 # The scripts that source this file use its variables.
# What the parts of packaging/check share.
# shellcheck source=scripts/lib/toolchain.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/lib/toolchain.sh"

dist=$project/build/package/dist
pictures=$project/build/package/pictures
PATH=$PATH:/usr/sbin
failures=0

# expect WHAT COMMAND…: shows the command's output only if it fails. errexit does not hold inside it.
expect() {
    local what=$1 output
    shift
    if output=$("$@" 2>&1 </dev/null); then
        printf 'ok    %s\n' "$what"
    else
        printf 'FAIL  %s\n%s\n' "$what" "$output"
        failures=$((failures + 1))
    fi
}

# says PATTERN COMMAND…: the command succeeds, and its output matches.
says() {
    local pattern=$1 output
    shift
    output=$("$@" 2>&1) && [[ $output =~ $pattern ]] && return
    printf '%s\n' "$output"
    return 1
}

# eventually COMMAND…: tries for about 15 seconds.
eventually() {
    local try
    for ((try = 0; try < 150; try++)); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.1
    done
    "$@"
}
