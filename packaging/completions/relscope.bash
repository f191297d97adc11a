# shellcheck shell=bash
# Completes relscope in bash, with the bash-completion package.

_relscope_add() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$*" -- "$cur")
}

# Completes the last item of a comma-separated list.
_relscope_add_item() {
    local given=${cur%"${cur##*,}"} item
    for item; do
        [[ ,$given == *,"$item",* || $given$item != "$cur"* ]] || COMPREPLY+=("$given$item")
    done
}

_relscope_addons() {
    relscope addons --format csv 2>/dev/null | awk -F, '$2 == "addon" { print $3 }'
}

_relscope_options() {
    local reading='--with --repo --lineage --package --take --skip --offline'
    local writing="--format --output --brief --paper $reading"
    local collecting='--exclude --cluster --context'
    local reporting='--sections --query --profile --affecting --group-by --report --fail-on'
    case $1 in
        '') _relscope_add "$reading" --from --to --profile --version ;;
        show) _relscope_add "$writing" --sections ;;
        compare) _relscope_add "$writing" "$collecting" "$reporting" --review ;;
        plan)
            _relscope_add "$collecting" "$reporting" --format --output --brief --paper --offline --from --to --source \
                --with --project --without --save
            ;;
        addons) _relscope_add --format --output --paper ;;
        inventory) _relscope_add "$collecting" --format --output --paper ;;
        diff) _relscope_add "$writing" --offers --query ;;
        fetch) _relscope_add --into --format --output --package --take ;;
        *) _relscope_add "$writing" ;;
    esac
    _relscope_add --help
}

# _relscope_value COMMAND OPTION
_relscope_value() {
    case $2 in
        --format) _relscope_add text markdown html pdf csv json sarif ;;
        --paper) _relscope_add a4 letter ;;
        --lineage) _relscope_add branching linear ;;
        --from | --to) _relscope_add latest ;;
        --fail-on) _relscope_add_item action breaking reopened affected unreviewed fails incompatible todo ;;
        --profile) _relscope_add_item managed kubeadm self-run windows alpha developer ;;
        --report) _relscope_add decision appendix long ;;
        --group-by) _relscope_add change chart file hop ;;
        --sections)
            if [[ $1 == show ]]; then
                _relscope_add_item security notes dependencies downloads
            else
                _relscope_add_item summary findings addons tasks actions breaking worth-a-look known-issues security impact \
                    deprecations dependencies other left-behind already-had set-aside unrecognised stray-marks
            fi
            ;;
        -o | --output | --with | --affecting) _filedir ;;
        --review | --save) _filedir json ;;
        --without) _relscope_add "$(_relscope_addons)" ;;
        --into) _filedir -d ;;
    esac
}

_relscope() {
    # shellcheck disable=SC2034 # _init_completion fills them all.
    local cur prev words cword split
    _init_completion -s -n : || return

    local commands='list show search compare plan inventory diff trace check files addons fetch'
    local command='' operands=0 pending='' options_ended='' word
    for word in "${words[@]:1:cword-1}"; do
        if [[ -n $pending ]]; then
            pending=
        elif [[ -z $options_ended && $word == -?* ]]; then
            case $word in
                --) options_ended=1 ;;
                *=* | -h | --help | --version | --brief | --offline | --offers | --cluster) ;;
                *) pending=$word ;;
            esac
        elif [[ -z $command && $operands == 0 && " $commands " == *" $word "* ]]; then
            command=$word
        else
            operands=$((operands + 1))
        fi
    done
    [[ $split != true ]] || pending=$prev

    if [[ -n $pending ]]; then
        _relscope_value "$command" "$pending"
    elif [[ -z $options_ended && $cur == -* ]]; then
        _relscope_options "$command"
    else
        case $command:$operands in
            :0) _filedir; _relscope_add "$commands" sample kubernetes ;;
            inventory:*) _filedir ;;
            addons:*) ;;
            plan:0) _filedir json ;;
            fetch:0) _relscope_add kubernetes "$(_relscope_addons)" ;;
            *:0) _filedir; _relscope_add sample kubernetes "$(_relscope_addons)" ;;
            show:1 | compare:[12] | diff:[12]) _relscope_add latest ;;
        esac
    fi
}

complete -F _relscope relscope
