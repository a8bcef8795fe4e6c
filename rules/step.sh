# step NAME --log FILE [--option VALUE ...] runs one of the modules in workflow/steps.
# The arguments go through a pipe, because they can be longer than a command line may be.
step() {
    printf '%s\0' "$@" | "$python" -P "$steps"
}
