localrules:
    describe,


rule describe:
    output:
        study=f"{RESULTS}/{study.description_name}",
    log:
        f"{RESULTS}/logs/describe.log",
    conda:
        ENVIRONMENT
    params:
        description=settings.description(study.rows),
    message:
        "Describe the study"
    shell:
        "step describe --log {log:q} --description {params.description:q} --study {output.study:q}"


rule metrics:
    input:
        study=rules.describe.output.study,
        captures=inputs.captures(study.rows),
        footprints=inputs.footprints(study.rows),
    output:
        runs=f"{RESULTS}/runs.csv",
        metrics=report(f"{RESULTS}/metrics.csv", category="Tables"),
    log:
        f"{RESULTS}/logs/metrics.log",
    conda:
        ENVIRONMENT
    params:
        code=lambda _: ask.analysis_code("metrics"),
    message:
        "Compute the metrics"
    shell:
        "step metrics --log {log:q} --study {input.study:q} --runs {output.runs:q}"
        " --metrics {output.metrics:q}"


rule tables:
    input:
        study=rules.describe.output.study,
        metrics=rules.metrics.output.metrics,
    output:
        erank=multiext(f"{RESULTS}/erank", ".csv", ".md", ".tex"),
        structure=multiext(f"{RESULTS}/structure", ".csv", ".md", ".tex"),
        recommendations=multiext(f"{RESULTS}/recommendations", ".csv", ".md", ".tex"),
        scaling=multiext(f"{RESULTS}/scaling", ".csv", ".md"),
        ciphers=multiext(f"{RESULTS}/ciphers", ".csv", ".md"),
        permutations=f"{RESULTS}/permutations.md",
        summary=f"{RESULTS}/summary.txt",
    log:
        f"{RESULTS}/logs/tables.log",
    conda:
        ENVIRONMENT
    params:
        code=lambda _: ask.analysis_code("tables"),
    message:
        "Write the tables"
    shell:
        "step tables --log {log:q} --study {input.study:q} --metrics {input.metrics:q}"
        " --summary {output.summary:q}"
