rule claims:
    """Takes the metrics and a claims file, and gives each claim a verdict."""
    input:
        plan.inputs(lambda: whole.claims),
    output:
        verdicts=paths.verdicts,
        document=report(paths.claims, category="Claims"),
        corrections=whole.corrections,
    log:
        paths.log("claims"),
    conda:
        ENVIRONMENT
    params:
        job=plan.job(lambda: whole.claims),
    message:
        "Check the claims"
    shell:
        "step {params.job:q}"


rule figures:
    """Takes the metrics and the traces, and draws the figures."""
    input:
        plan.inputs(lambda: whole.figures),
    output:
        png=[report(paths.figure(n, ".png"), category="Figures") for n in whole.figure_names],
        pdf=[paths.figure(name, ".pdf") for name in whole.figure_names],
        captions=paths.captions,
    log:
        paths.log("figures"),
    conda:
        ENVIRONMENT
    params:
        job=plan.job(lambda: whole.figures),
    message:
        "Draw the figures"
    shell:
        "step {params.job:q}"


rule provenance:
    """Takes the captures, and records the commit, the tools and each image's hash."""
    input:
        plan.inputs(lambda: whole.provenance),
    output:
        record=report(paths.provenance, category="Provenance"),
    log:
        paths.log("provenance"),
    conda:
        ENVIRONMENT
    params:
        job=plan.job(lambda: whole.provenance),
    message:
        "Record the provenance"
    shell:
        "step {params.job:q}"


rule report:
    """Takes the metrics, the verdicts, the figures and the provenance, and makes one page."""
    input:
        plan.inputs(lambda: whole.report),
    output:
        page=report(paths.report, category="Report"),
    log:
        paths.log("report"),
    conda:
        ENVIRONMENT
    params:
        job=plan.job(lambda: whole.report),
    message:
        "Write the report"
    shell:
        "step {params.job:q}"
