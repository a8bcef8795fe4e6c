# step JOB runs a job, which is given as JSON.
# It goes through a file or a pipe, because it can be longer than a command line may be.
step() {
    local server=${LWCBENCH_STEP_SERVER:-} status
    if [ -z "$server" ] || [ ! -p "$server/requests" ]; then
        printf '%s' "$1" | "$python" -P "$steps"
        return
    fi
    # jobs/server.py has Python running already.
    printf '%s' "$1" >"$server/$$.json"
    command -p mkfifo "$server/$$.status"
    echo $$ >"$server/requests"
    read -r status <"$server/$$.status"
    return "$status"
}
