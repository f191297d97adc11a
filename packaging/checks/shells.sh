# shellcheck shell=bash disable=SC2154 # try-systems sets the variables.
# Presses Tab in real shells.

terminal() { tmux -f /dev/null -S "$work/tmux" "$@"; }

shows() { says "$1" terminal capture-pane -p; }

# press_tab TEXT: on an empty screen, after "relscope TEXT".
press_tab() {
    terminal send-keys C-e C-u clear Enter
    eventually shows '^ready>$' || return
    terminal send-keys -l "relscope $1"
    terminal send-keys Tab
}

completes_words() {
    local typed wanted
    while IFS='|' read -r typed wanted; do
        press_tab "$typed" && eventually shows "ready> relscope $wanted" || return
    done <<'CASES'
comp|compare
sam|sample
sample --fr|sample --from
list sam|list sample
list my|list my\\ notes.md
fetch kuber|fetch kubernetes
fetch cert-m|fetch cert-manager
fetch kubernetes --into de|fetch kubernetes --into deploy/
show sample la|show sample latest
compare --with x sample 2.0 la|compare --with x sample 2.0 latest
list sample --format ma|list sample --format markdown
list sample --format=js|list sample --format=json
list sample --paper le|list sample --paper letter
list sample --lineage br|list sample --lineage branching
list sample -o de|list sample -o deploy/
show sample --sections do|show sample --sections downloads
compare sample --sections summary,kn|compare sample --sections summary,known-issues
compare sample --fail-on=action,reo|compare sample --fail-on=action,reopened
compare sample --affecting de|compare sample --affecting deploy/
compare sample --review up|compare sample --review upgrade.relscope.json
CASES
}

lists_options() {
    diff <(echo "$1") <(terminal capture-pane -p | grep -oE -- '--[a-z][a-z-]+' | sort -u)
}

offers_each_commands_options() {
    local command commands wanted operand
    commands=$(inside relscope --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]\+\) .*/\1/p')
    [[ -n $commands ]] || return
    for command in $commands; do
        wanted=$({ echo --help; inside relscope "$command" --help | grep -oP '^  (-\w, )?\K--[a-z-]+'; } | sort -u)
        operand='sample '
        [[ $command != addons ]] || operand=
        press_tab "$command $operand--" && eventually lists_options "$wanted" || return
    done
}

check_shells() {
    mkdir -p "$home/deploy" "$home/.config/fish"
    touch "$home/my notes.md"
    rm -f "$home/upgrade.pdf"
    printf '%s\n' 'PS1="ready> "' 'source /usr/share/bash-completion/bash_completion' \
        'bind "set show-all-if-ambiguous on"' >"$home/.bashrc"
    printf '%s\n' 'PS1="ready> "' 'bindkey -e' 'autoload -U compinit' 'compinit -u' >"$home/.zshrc"
    printf '%s\n' 'function fish_prompt; echo -n "ready> "; end' 'set fish_autosuggestion_enabled 0' \
        >"$home/.config/fish/config.fish"

    local shell
    terminal start-server \; set-option -s exit-empty off
    for shell in bash zsh fish; do
        terminal new-session -d -x 200 -y 60 "${sandbox[@]}" TERM=screen "$shell"
        expect "$shell: starts" eventually shows 'ready>'
        expect "$shell: commands, values and paths" completes_words
        expect "$shell: each command's own options" offers_each_commands_options
        terminal kill-session
    done
    terminal kill-server
}
