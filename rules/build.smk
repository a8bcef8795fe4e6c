IMAGE = f"results/{study.config.study}/build/{BUILD}"
STAND_IN = f"results/{study.config.study}/stand-ins/{{kind}}/{{algorithm}}/{{implementation}}"


rule stand_in:
    output:
        record=f"{STAND_IN}/stand-in.json",
        program=f"{STAND_IN}/program",
        vectors=f"{STAND_IN}/vectors.txt",
        objects=directory(f"{STAND_IN}/objects"),
        read=f"{STAND_IN}/read.json",
    log:
        f"{STAND_IN}/compile.log",
    conda:
        ENVIRONMENT
    params:
        code=ask.code_with_kind("stand_in"),
        request=settings.stand_in,
        sources=settings.stand_in_sources,
    message:
        "Build {wildcards.algorithm} {wildcards.implementation} for the host"
    shell:
        "step stand_in --log {log:q} --request {params.request:q} --outputs {output:q}"


rule harness:
    input:
        toolchain=rules.toolchain.output.record,
    output:
        objects=directory(f"{TOOLS}/harness/{{toolchain}}/{{target}}/objects"),
        read=f"{TOOLS}/harness/{{toolchain}}/{{target}}/read.json",
    log:
        f"{TOOLS}/logs/harness-{{toolchain}}-{{target}}.log",
    conda:
        ENVIRONMENT
    params:
        code=code.of_measuring("harness"),
        recipe=ask.harness,
        sources=ask.harness_sources,
    message:
        "Prepare the harness for {wildcards.target}"
    shell:
        "step harness --log {log:q} --toolchain {input.toolchain:q} --recipe {params.recipe:q}"
        " --objects {output.objects:q} --read {output.read:q}"


rule compile:
    input:
        toolchain=needs.toolchain,
        harness=needs.harness,
        stand_in=needs.stand_in,
    output:
        record=f"{IMAGE}/build.json",
        elf=f"{IMAGE}/firmware.elf",
        map=f"{IMAGE}/firmware.map",
        image=multiext(f"{IMAGE}/firmware", ".hex", ".sym"),
        alone=multiext(f"{IMAGE}/alone", ".elf", ".map"),
        objects=directory(f"{IMAGE}/objects"),
        read=f"{IMAGE}/read.json",
    log:
        f"{IMAGE}/compile.log",
    conda:
        ENVIRONMENT
    params:
        build=BUILD,
        code=ask.code_with_kind("compile"),
        recipe=settings.recipe,
        sources=settings.sources,
        outdated=f"results/{study.config.study}/profiles/{BUILD}",
    message:
        "Compile {params.build}"
    shell:
        "step compile --log {log:q} --build {params.build:q} --toolchain {input.toolchain:q}"
        " --harness {input.harness:q} --recipe {params.recipe:q} --stand-in {input.stand_in:q}"
        " --strict $strict --outputs {output:q} --outdated {params.outdated:q}"


rule footprint:
    input:
        build=rules.compile.output.record,
        elf=rules.compile.output.elf,
        alone=rules.compile.output.alone,
        objects=rules.compile.output.objects,
    output:
        record=f"{RESULTS}/captures/{BUILD}/footprint.json",
    log:
        f"{RESULTS}/logs/{BUILD}/footprint.log",
    conda:
        ENVIRONMENT
    params:
        build=BUILD,
        code=code.of_measuring("footprint"),
    message:
        "Read the map of {params.build}"
    shell:
        "step footprint --log {log:q} --build {input.build:q} --record {output.record:q}"
