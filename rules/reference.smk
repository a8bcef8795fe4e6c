# The expected results are no rule's input or output, so that no run can delete them by itself.


rule check:
    """Takes the whole study, and compares it with the expected results."""
    input:
        plan.inputs(lambda: whole.check),
    log:
        paths.log("check"),
    conda:
        ENVIRONMENT
    params:
        job=plan.job(lambda: whole.check),
    message:
        "Compare with the expected results"
    shell:
        "step {params.job:q}"


rule reference:
    """Takes the whole study, and stores it as the expected results."""
    input:
        plan.inputs(lambda: whole.reference),
    log:
        paths.log("reference"),
    conda:
        ENVIRONMENT
    params:
        job=plan.job(lambda: whole.reference),
    message:
        "Make this run the expected results"
    shell:
        "step {params.job:q}"
