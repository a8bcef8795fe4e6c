import gc
import sys
from functools import partial
from pathlib import Path

gc.set_threshold(50_000)  # planning makes many objects and little garbage
ROOT = Path(workflow.basedir)
sys.path.insert(0, str(ROOT / "scripts"))

from lwcbench.errors import Problem
from lwcbench.model import configfiles

try:
    configfiles.check(
        [ROOT / "config.yaml", Path("config.yaml"), *workflow.overwrite_configfiles],
        workflow.config_settings.config_args,
    )
except (Problem, OSError) as problem:
    sys.exit(f"error: {problem}")


configfile: ROOT / "config.yaml"


# The one that `lwcbench init` writes.
if Path("config.yaml").exists() and not Path("config.yaml").samefile(ROOT / "config.yaml"):

    configfile: "config.yaml"


include: "rules/common.smk"


if not study.config.replay:

    include: "rules/tools.smk"
    include: "rules/build.smk"
    include: "rules/bench.smk"
    include: "rules/profile.smk"


include: "rules/analysis.smk"
include: "rules/report.smk"


rule all:
    default_target: True
    input:
        rules.metrics.output,
        rules.tables.output,
        rules.claims.output,
        rules.figures.output,
        rules.report.output,
    message:
        "All done"


include: "rules/reference.smk"
include: "rules/algorithms.smk"


onstart:
    closing.start(workflow, study)
