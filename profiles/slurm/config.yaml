# For large sweeps: --profile profiles/slurm. It needs snakemake-executor-plugin-slurm.
# Rules that use a board, and the one that downloads a compiler, stay on the submitting machine.
executor: slurm
jobs: 100
local-cores: 1
latency-wait: 30  # seconds, for a shared file system to show new files
default-resources:
  mem_mb: 1000
  runtime: 30  # minutes
# Starting a job costs more than a step, so the steps of a build share one. The rules flash, verify
# and capture join this group by themselves, unless they use a board.
groups:
  compile: build
  footprint: build
