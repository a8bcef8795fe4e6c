from lwcbench.jobs import closing, dag
from lwcbench.jobs import rules as plan
from lwcbench.jobs.build_jobs import BuildJobs
from lwcbench.jobs.rules import BUILD, BUILD_IN_WORDS, prelude
from lwcbench.jobs.study_jobs import StudyJobs
from lwcbench.jobs.tool_jobs import ToolJobs
from lwcbench.model.result_paths import ToolPaths
from lwcbench.study.replay import open_study

try:
    dag.decide_by_content(workflow)
    study = open_study(config, workflow.config_settings.overwrite_config)
    tools = ToolJobs(study.config, ToolPaths())
    builds = BuildJobs(study, tools)
    whole = StudyJobs(builds)
except (Problem, OSError) as problem:
    sys.exit(f"error: {problem}")

paths = study.paths
ENVIRONMENT = str(ROOT / "envs/environment.yaml")

shell.prefix(prelude(bool(workflow.deployment_settings.deployment_method)))
closing.AT_END.callback(closing.end, workflow, study, Path.cwd())


wildcard_constraints:
    **dict.fromkeys([*BUILD._fields, "case", "toolchain"], "[^/]+"),
