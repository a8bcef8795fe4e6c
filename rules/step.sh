# step NAME --log FILE [--option VALUE ...] runs one of the modules in workflow/steps.
# The arguments go through a file or a pipe, because they can be longer than a command line may be.
step() {
    local server=${LWCBENCH_STEP_SERVER:-} status
    if [ -z "$server" ] || [ ! -p "$server/requests" ]; then
        printf '%s\0' "$@" | "$python" -P "$steps"
        return
    fi
    # workflow/server.py has Python running already.
    printf '%s\0' "$@" >"$server/$$.arguments"
    command -p mkfifo "$server/$$.status"
    echo $$ >"$server/requests"
    read -r status <"$server/$$.status"
    return "$status"
}
