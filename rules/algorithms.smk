# Each algorithm is a target, which measures it alone and prints its figures.
for algorithm, rows in study.algorithm_rows().items():
    if workflow.is_rule(algorithm):
        continue

    rule:
        name:
            algorithm
        input:
            plan.inputs(partial(whole.show, algorithm, rows)),
        log:
            paths.log(f"show-{algorithm}"),
        conda:
            ENVIRONMENT
        params:
            job=plan.job(partial(whole.show, algorithm, rows)),
        message:
            f"Show {algorithm}"
        shell:
            "step {params.job:q}"
