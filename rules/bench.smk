# There is one board. Unlike a limit in a profile, this one survives --resources, and a lock covers
# other processes. The priorities make one build finish before the next is flashed.
BOARDS = 0 if study.config.bench == "simulator" else 1
workflow.register_resource("board", 1)
# A simulated build's steps join the group, if any, that a cluster's profile gives `compile`. A
# board's must have none, since a group would override `localrules`.
GROUP = None if BOARDS else lambda wildcards: rules.compile.rule.group

if BOARDS:

    localrules:
        flash,
        verify,
        capture,


rule flash:
    """Takes an image, and programs the chip with it."""
    input:
        plan.inputs(builds.flash),
    output:
        record=paths.flashed(BUILD),
    log:
        paths.log("flash", BUILD),
    priority: 1
    group:
        GROUP
    conda:
        ENVIRONMENT
    resources:
        board=BOARDS,
    params:
        job=plan.job(builds.flash),
    message:
        "Flash " + BUILD_IN_WORDS
    shell:
        "step {params.job:q}"


rule verify:
    """Takes a flashed image and its vectors, and runs those and the checks."""
    input:
        plan.inputs(builds.verify),
    output:
        record=paths.verified(BUILD),
    log:
        paths.log("verify", BUILD),
    priority: 2
    group:
        GROUP
    conda:
        ENVIRONMENT
    resources:
        board=BOARDS,
    params:
        job=plan.job(builds.verify),
    message:
        "Verify " + BUILD_IN_WORDS
    shell:
        "step {params.job:q}"


rule capture:
    """Takes a verified image, and measures every run of one case."""
    input:
        plan.inputs(builds.capture),
    output:
        capture=paths.capture(BUILD, "{case}"),
    log:
        paths.log("capture-{case}", BUILD),
    priority: 3
    group:
        GROUP
    conda:
        ENVIRONMENT
    threads: sys.maxsize if study.config.is_native else 1
    resources:
        board=BOARDS,
    params:
        job=plan.job(builds.capture),
    message:
        "Capture {wildcards.case} of " + BUILD_IN_WORDS
    shell:
        "step {params.job:q}"
