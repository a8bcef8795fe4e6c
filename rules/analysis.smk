localrules:
    describe,


rule describe:
    """Writes down all that the analysis needs of the config and the catalog."""
    output:
        study=study.description_file,
    log:
        paths.log("describe"),
    conda:
        ENVIRONMENT
    params:
        job=plan.job(lambda: whole.describe),
    message:
        "Describe the study"
    shell:
        "step {params.job:q}"


rule metrics:
    """Takes every capture and footprint, and makes one row of each."""
    input:
        plan.inputs(lambda: whole.metrics),
    output:
        metrics=report(paths.metrics, category="Tables"),
        runs=paths.runs,
        checksums=paths.checksums,
    log:
        paths.log("metrics"),
    conda:
        ENVIRONMENT
    params:
        job=plan.job(lambda: whole.metrics),
    message:
        "Compute the metrics"
    shell:
        "step {params.job:q}"


rule tables:
    """Takes the metrics, and makes the rankings, the advice and the closing summary."""
    input:
        plan.inputs(lambda: whole.tables),
    output:
        tables=paths.tables,
        summary=paths.summary,
    log:
        paths.log("tables"),
    conda:
        ENVIRONMENT
    params:
        job=plan.job(lambda: whole.tables),
    message:
        "Write the tables"
    shell:
        "step {params.job:q}"
