IMAGE, SECOND = paths.image(BUILD), paths.second_builds(BUILD)


rule harness:
    """Takes a compiler, and makes the objects that all builds for a target share."""
    input:
        plan.inputs(lambda target, _: tools.harness(target)),
    output:
        objects=directory(tools.paths.harness("{toolchain}", "{target}")),
    log:
        tools.paths.log("harness", "{toolchain}", "{target}"),
    conda:
        ENVIRONMENT
    params:
        job=plan.job(lambda target, _: tools.harness(target)),
    message:
        "Prepare the harness for {wildcards.target}"
    shell:
        "step {params.job:q}"


rule second_builds:
    """Takes code that has no `ref` of ours, and builds it for other simulated chips."""
    input:
        plan.inputs(builds.second_builds),
    output:
        record=SECOND.record,
        builds=directory(SECOND.builds),
    log:
        SECOND.log,
    conda:
        ENVIRONMENT
    params:
        job=plan.job(builds.second_builds),
    message:
        "Make second builds of " + BUILD_IN_WORDS
    shell:
        "step {params.job:q}"


rule compile:
    """Takes an implementation, a compiler and the harness, and makes an image."""
    input:
        plan.inputs(builds.compile),
    output:
        image=IMAGE.image,
        links=IMAGE.links,
        objects=directory(IMAGE.objects),
    log:
        IMAGE.log,
    conda:
        ENVIRONMENT
    params:
        job=plan.job(builds.compile),
    message:
        "Compile " + BUILD_IN_WORDS
    shell:
        "step {params.job:q}"


rule footprint:
    """Takes an image's map and objects, and works out its flash and static RAM."""
    input:
        plan.inputs(builds.footprint),
    output:
        record=paths.footprint(BUILD),
    log:
        paths.log("footprint", BUILD),
    conda:
        ENVIRONMENT
    params:
        job=plan.job(builds.footprint),
    message:
        "Read the map of " + BUILD_IN_WORDS
    shell:
        "step {params.job:q}"
