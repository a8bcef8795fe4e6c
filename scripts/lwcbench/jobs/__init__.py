"""The graph of jobs, their stamps, and the two ways to run them: by Snakemake, or directly."""
