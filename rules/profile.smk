rule profile_build:
    """Takes a verified image, and counts one call's cycles by function."""
    input:
        plan.inputs(builds.profile),
    output:
        table=paths.profile(BUILD, "{case}", ".csv"),
        text=paths.profile(BUILD, "{case}", ".md"),
    log:
        paths.log("profile-{case}", BUILD),
    conda:
        ENVIRONMENT
    params:
        job=plan.job(builds.profile),
    message:
        "Profile {wildcards.case} of " + BUILD_IN_WORDS
    shell:
        "step {params.job:q}"


rule profile:
    """Takes the profile of every row, and prints them."""
    input:
        plan.inputs(lambda: whole.profiles),
    log:
        paths.log("profile"),
    conda:
        ENVIRONMENT
    params:
        job=plan.job(lambda: whole.profiles),
    message:
        "Show the profiles"
    shell:
        "step {params.job:q}"
