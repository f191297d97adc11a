#compdef relscope

_relscope_addons() {
    compadd "$@" -- $(relscope addons --format csv 2>/dev/null | awk -F, '$2 == "addon" { print $3 }')
}

_relscope_remote() {
    _alternative 'names:named source:(kubernetes)' 'addons:add-on:_relscope_addons'
}

_relscope_source() {
    _alternative 'names:named source:(sample kubernetes)' 'addons:add-on:_relscope_addons' 'files:file or folder:_files'
}

_relscope_command() {
    local -a actions=(
        'list:list the releases, newest first'
        'show:show one release'
        'search:list the notes that match'
        'compare:show what an upgrade brings'
        'plan:plan an upgrade with its add-ons'
        'addons:list the add-ons of the catalogue'
        'inventory:list what you run'
        'diff:show two releases as a unified diff'
        'trace:show the life of a feature gate, flag, metric or API'
        'files:list the files that were read and passed over'
        'check:report what looks wrong in the changelog'
        'fetch:refresh a remote source'
    )
    _describe command actions
}

_relscope_first() {
    _alternative 'commands:command:_relscope_command' 'sources:source:_relscope_source'
}

_relscope() {
    local -a choosing=(
        '--package=[read one package of a monorepo]:package: '
        '*--take=[also read this file or folder of the source]:path:_files'
    )
    local -a reading=(
        $choosing
        '*--with=[more files of the same project]:path:_files'
        '--repo=[the repository that references point to]:owner/name: '
        '--lineage=[how releases descend from each other]:lineage:(branching linear)'
        '*--skip=[do not read this file or folder of the source]:path:_files'
        '--offline[use only the cache for a remote source]'
    )
    local -a output=(
        '--format=[the output format]:format:(text markdown html pdf csv json sarif)'
        '(-o --output)'{-o,--output=}'[write to a file]:file:_files'
    )
    local -a report=(
        $reading $output
        '--brief[cut Markdown to what fits a GitHub issue]'
        '--paper=[the paper size of a PDF]:size:(a4 letter)'
        ':source:_relscope_source'
    )
    local -a collecting=(
        '*--exclude=[leave out the files that match]:pattern: '
        '--cluster[read a cluster with kubectl]'
        '--context=[the kubectl context]:context: '
    )
    local -a sections=(summary findings addons tasks actions breaking worth-a-look known-issues security impact deprecations
        dependencies other left-behind already-had set-aside unrecognised stray-marks)
    local profile='*--profile=[set aside what does not concern your cluster]: :_values -s , set-up'
    profile+=' managed kubeadm self-run windows alpha developer'
    local -a reporting=(
        '--report=[which report to write]:form:(decision appendix long)'
        '--group-by=[how to list the findings]:grouping:(change chart file hop)'
        "*--sections=[keep only these sections]: :_values -s , section $sections"
        '*--query=[keep only the notes that match]:query: '
        '*--affecting=[check your files against the comparison]:path:_files'
        '*--fail-on=[exit with 3 on these]: :_values -s , condition action breaking reopened affected unreviewed fails incompatible todo'
    )

    local -a specs
    case $((CURRENT > 2)):$words[2] in
        1:list | 1:check | 1:files) specs=($report) ;;
        1:search) specs=($report '*:query: ') ;;
        1:trace) specs=($report ':name: ') ;;
        1:diff)
            specs=($report ':version:(latest)' ':version:(latest)'
                '--offers[compare flags, gates, APIs and metrics]'
                '*--query=[keep only the names that match]:query:')
            ;;
        1:show)
            specs=($report ':version:(latest)'
                '*--sections=[keep only these sections]: :_values -s , section security notes dependencies downloads')
            ;;
        1:compare)
            specs=($report $collecting $profile $reporting ':from version:(latest cluster)' ':to version:(latest)'
                '--review=[add the marks and saved filter of a review]:review:_files -g "*.json(-.)"')
            ;;
        1:plan)
            specs=($output $collecting $profile $reporting '::review:_files -g "*.json(-.)"'
                '--brief[cut Markdown to what fits a GitHub issue]'
                '--paper=[the paper size of a PDF]:size:(a4 letter)'
                '--offline[use only the cache for a remote source]'
                '--from=[the version to start from]:version:(cluster)'
                '--to=[the version to go to]:version:(latest)'
                '*--source=[read the notes of an add-on from a path]:name=path: '
                '*--with=[more files of the first project]:path:_files'
                '*--project=[add a project, or correct its versions]:source=from..to: '
                '*--without=[leave out an add-on]:add-on:_relscope_addons'
                '--save=[save the plan as a review]:review:_files')
            ;;
        1:addons) specs=($output '--paper=[the paper size of a PDF]:size:(a4 letter)') ;;
        1:inventory) specs=($output $collecting '--paper=[the paper size of a PDF]:size:(a4 letter)' '*:path:_files') ;;
        1:fetch)
            specs=($output $choosing ': :_relscope_remote' '--into=[also copy the files to a folder]:folder:_files -/')
            ;;
    esac
    if (($#specs)); then
        shift words
        ((CURRENT--))
    else
        specs=($reading $profile ': :_relscope_first'
            '--from=[open a comparison from this version]:version:(latest)'
            '--to=[open a comparison to this version]:version:(latest)'
            '(- :)--version[show the version]')
    fi
    _arguments -S $specs '(- : *)'{-h,--help}'[show help]'
}

_relscope "$@"
