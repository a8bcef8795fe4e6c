# Cluster nodes may have no network.
localrules:
    toolchain,
    emulator,


rule toolchain:
    output:
        record=f"{TOOLS}/toolchains/{{toolchain}}.json",
    log:
        f"{TOOLS}/logs/toolchain-{{toolchain}}.log",
    conda:
        ENVIRONMENT
    params:
        name=ask.toolchain_name,
        choice=settings.compiler_choice,
        compiler=settings.compiler,
    message:
        "Find or fetch the {params.name} compiler"
    shell:
        "step toolchain --log {log:q} --name {params.name:q} --choice {params.choice:q}"
        " --record {output.record:q}"


rule simulator:
    output:
        program=f"{TOOLS}/avrsim",
    log:
        f"{TOOLS}/logs/simulator.log",
    conda:
        ENVIRONMENT
    params:
        code=lambda _: code.of_measuring("simulator"),
        files=lambda _: ingredients.for_engine("avrsim"),
        sources=lambda _: ask.engine_sources("avrsim"),
    message:
        "Compile the simulator"
    shell:
        "step simulator --log {log:q} --sources {params.files:q} --program {output.program:q}"


rule emulator:
    output:
        program=f"{TOOLS}/emulator",
    log:
        f"{TOOLS}/logs/emulator.log",
    conda:
        ENVIRONMENT
    params:
        code=lambda _: code.of_measuring("emulator"),
        files=lambda _: ingredients.for_engine("emulator"),
        sources=lambda _: ask.engine_sources("emulator"),
        unicorn=unicorn.REQUIREMENT,
    message:
        "Fetch Unicorn and compile its driver"
    shell:
        "step emulator --log {log:q} --sources {params.files:q} --program {output.program:q}"


rule vectors:
    output:
        vectors=f"{TOOLS}/vectors/{{kind}}/{{algorithm}}.txt",
        oracle=f"{TOOLS}/vectors/{{kind}}/{{algorithm}}.ref",
        read=f"{TOOLS}/vectors/{{kind}}/{{algorithm}}.read.json",
    log:
        f"{TOOLS}/logs/vectors-{{kind}}-{{algorithm}}.log",
    conda:
        ENVIRONMENT
    params:
        code=ask.code_with_kind("vectors"),
        files=settings.reference_files,
        sources=settings.reference_sources,
        published=settings.published,
    message:
        "Reproduce the official vectors of {wildcards.algorithm}"
    shell:
        "step vectors --log {log:q} --sources {params.files:q} --published {params.published:q}"
        " --oracle {output.oracle:q} --vectors {output.vectors:q} --read {output.read:q}"
