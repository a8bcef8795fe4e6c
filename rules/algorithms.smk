# Each algorithm is a target, which measures it alone and prints its figures.
for algorithm, rows in study.algorithm_rows().items():
    if workflow.is_rule(algorithm):
        continue

    rule:
        name:
            algorithm
        input:
            captures=inputs.captures(rows),
            footprints=inputs.footprints(rows),
        log:
            f"{RESULTS}/logs/show-{algorithm}.log",
        conda:
            ENVIRONMENT
        params:
            study=settings.description(rows),
        message:
            f"Show {algorithm}"
        shell:
            "step show --log {log:q} --study {params.study:q}"
