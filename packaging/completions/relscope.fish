# Completes relscope in fish.

# Prints "COMMAND:OPERANDS SO FAR". Without a command, that is "window".
function __relscope_place
    set -l command window
    set -l operands 0
    set -l state options
    for word in (commandline -opc)[2..]
        if test $state = value
            set state options
        else if test $state = options; and string match -qr -- '^-.' $word
            switch $word
                case --
                    set state operands
                case '*=*' -h --help --version --brief --offline --offers --cluster
                case '*'
                    set state value
            end
        else if test $command:$operands = window:0; and contains -- $word list show search compare plan inventory diff trace check files addons fetch
            set command $word
        else
            set operands (math $operands + 1)
        end
    end
    echo $command:$operands
end

function __relscope_at
    string match -qr -- "^(?:$argv[1])" (__relscope_place)
end

# Offers each argument as the next item of a comma-separated list.
function __relscope_items
    set -l given (commandline -ct | string replace -r -- '^--[^=]*=' '' | string replace -r -- '[^,]*$' '')
    for item in $argv
        contains -- $item (string split -- , "$given"); or echo "$given$item"
    end
end

function __relscope_addons
    relscope addons --format csv 2>/dev/null | string replace -rf '^[^,]*,addon,([^,]*),.*' '$1'
end

complete -c relscope -f
complete -c relscope -s h -l help -d 'Show help'

set -l first '__relscope_at window:0'
complete -c relscope -n $first -a list -d 'List the releases, newest first'
complete -c relscope -n $first -a show -d 'Show one release'
complete -c relscope -n $first -a search -d 'List the notes that match'
complete -c relscope -n $first -a compare -d 'Show what an upgrade brings'
complete -c relscope -n $first -a plan -d 'Plan an upgrade with its add-ons'
complete -c relscope -n $first -a addons -d 'List the add-ons of the catalogue'
complete -c relscope -n $first -a inventory -d 'List what you run'
complete -c relscope -n $first -a diff -d 'Show two releases as a unified diff'
complete -c relscope -n $first -a trace -d 'Show the life of a gate, flag, metric or API'
complete -c relscope -n $first -a files -d 'List the files that were read and passed over'
complete -c relscope -n $first -a check -d 'Report what looks wrong in the changelog'
complete -c relscope -n $first -a fetch -d 'Refresh a remote source'

complete -c relscope -n '__relscope_at ".*:0"; and not __relscope_at "inventory|addons"' -a 'kubernetes (__relscope_addons)' -d 'Remote source'
complete -c relscope -n '__relscope_at ".*:0"; and not __relscope_at "fetch|inventory|addons"' -F -a sample -d 'Built-in source'
complete -c relscope -n '__relscope_at inventory' -F
complete -c relscope -n '__relscope_at "show:1|(compare|diff):[12]"' -a latest -d 'The newest release'

set -l window '__relscope_at window'
complete -c relscope -n $window -l version -d 'Show the version'
complete -c relscope -n '__relscope_at "window|plan"' -l from -x -a latest -d 'The version to start from'
complete -c relscope -n '__relscope_at "window|plan"' -l to -x -a latest -d 'The version to go to'

set -l reading 'not __relscope_at "fetch|inventory|plan|addons"'
complete -c relscope -n $reading -l with -rF -d 'More files of the same project'
complete -c relscope -n $reading -l repo -x -d 'The repository that references point to'
complete -c relscope -n $reading -l lineage -x -a 'branching linear' -d 'How releases descend from each other'
complete -c relscope -n 'not __relscope_at "inventory|plan|addons"' -l package -x -d 'Read one package of a monorepo'
complete -c relscope -n 'not __relscope_at "inventory|plan|addons"' -l take -rF -d 'Also read this file or folder of the source'
complete -c relscope -n $reading -l skip -rF -d 'Do not read this file or folder of the source'
complete -c relscope -n 'not __relscope_at "fetch|inventory|addons"' -l offline -d 'Use only the cache for a remote source'

complete -c relscope -n "not $window" -l format -x -a 'text markdown html pdf csv json sarif' -d 'Output format'
complete -c relscope -n "not $window" -s o -l output -rF -d 'Write to a file'
complete -c relscope -n 'not __relscope_at "window|fetch|inventory|addons"' -l brief -d 'Cut Markdown to what fits a GitHub issue'
complete -c relscope -n "not $window; and not __relscope_at fetch" -l paper -x -a 'a4 letter' -d 'Paper size of a PDF'

complete -c relscope -n '__relscope_at show' -l sections -x -d 'Keep only these sections' \
    -a '(__relscope_items security notes dependencies downloads)'

set -l compare '__relscope_at "compare|plan"'
complete -c relscope -n $compare -l sections -x -d 'Keep only these sections' \
    -a '(__relscope_items summary findings addons tasks actions breaking worth-a-look known-issues security impact deprecations \
        dependencies other left-behind already-had set-aside unrecognised stray-marks)'
complete -c relscope -n $compare -l query -x -d 'Keep only the notes that match'
complete -c relscope -n $compare -l affecting -rF -d 'Check your files against the comparison'
complete -c relscope -n '__relscope_at compare' -l review -rF -d 'Add the marks and saved filter of a review'
complete -c relscope -n $compare -l fail-on -x -d 'Exit with 3 on these' \
    -a '(__relscope_items action breaking reopened affected unreviewed fails incompatible todo)'
complete -c relscope -n $compare -l report -x -a 'decision appendix long' -d 'Which report to write'
complete -c relscope -n $compare -l group-by -x -a 'change chart file hop' -d 'How to list the findings'

complete -c relscope -n '__relscope_at "window|compare|plan"' -l profile -x -d 'Set aside what does not concern your cluster' \
    -a '(__relscope_items managed kubeadm self-run windows alpha developer)'

set -l plan '__relscope_at plan'
complete -c relscope -n $plan -l source -x -d 'Read the notes of an add-on from a path'
complete -c relscope -n $plan -l project -x -d 'Add a project, or correct its versions'
complete -c relscope -n $plan -l without -x -a '(__relscope_addons)' -d 'Leave out an add-on'
complete -c relscope -n $plan -l with -rF -d 'More files of the first project'
complete -c relscope -n $plan -l save -rF -d 'Save the plan as a review'

set -l collecting '__relscope_at "compare|plan|inventory"'
complete -c relscope -n $collecting -l exclude -x -d 'Leave out the files that match'
complete -c relscope -n $collecting -l cluster -d 'Read a cluster with kubectl'
complete -c relscope -n $collecting -l context -x -d 'The kubectl context'

complete -c relscope -n '__relscope_at diff' -l offers -d 'Compare flags, gates, APIs and metrics'
complete -c relscope -n '__relscope_at diff' -l query -x -d 'Keep only the names that match'

complete -c relscope -n '__relscope_at fetch' -l into -x -a '(__fish_complete_directories)' \
    -d 'Also copy the files to a folder'
