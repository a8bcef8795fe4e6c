"""What joins the package to Snakemake: the rules' inputs and params, and the steps they run."""
