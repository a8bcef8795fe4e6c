rule profile_build:
    input:
        engine=inputs.engine,
        build=rules.compile.output.record,
        image=rules.compile.output.image,
        verified=rules.verify.output.record,
    output:
        table=f"results/{study.config.study}/profiles/{BUILD}/{{case}}.csv",
        text=f"results/{study.config.study}/profiles/{BUILD}/{{case}}.md",
    log:
        f"{RESULTS}/logs/{BUILD}/profile-{{case}}.log",
    conda:
        ENVIRONMENT
    params:
        build=BUILD,
        code=ask.profile_code,
        wiring=ask.simulator_wiring,
        seed=study.config.seed,
    message:
        "Profile {wildcards.case} of {params.build}"
    shell:
        "step profile --log {log:q} --wiring {params.wiring:q} --build {input.build:q}"
        " --verified {input.verified:q} --case {wildcards.case:q} --seed={params.seed}"
        " --table {output.table:q} --text {output.text:q}"


rule profile:
    input:
        texts=needs.profiles,
    log:
        f"{RESULTS}/logs/profile.log",
    conda:
        ENVIRONMENT
    message:
        "Show the profiles"
    shell:
        "tail -v -n +1 {input.texts:q} 2> {log:q}"
