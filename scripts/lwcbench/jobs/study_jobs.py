"""The jobs that turn a study's captures into its tables, figures and report."""

from functools import cached_property
from pathlib import Path

from lwcbench import catalog
from lwcbench.claims import schema
from lwcbench.jobs import requests
from lwcbench.jobs.build_jobs import BuildJobs
from lwcbench.jobs.job import Job
from lwcbench.model import FIRMWARE
from lwcbench.report.figures import gallery
from lwcbench.study import Row


class StudyJobs:
    def __init__(self, builds: BuildJobs) -> None:
        self._builds, self._study, self._paths = builds, builds.study, builds.study.paths
        claims = self._study.config.claims
        file, self._claims_files = schema.read(claims), schema.files(claims) if claims else []
        self._description = self._study.description(self._study.rows)
        self.corrections = [self._paths.corrections] if file and file.method else []
        entries = [*gallery.of_study(self._description), *gallery.by_chip(self._description)]
        self.figure_names = [entry.name for entry in entries]

    def _captures(self, rows: list[Row]) -> tuple[list[Path], list[Path]]:
        """As a job's inputs and sources. Those of a replay are sources, since no job makes them."""
        files = list(dict.fromkeys(file for row in rows for file in (row.capture, row.footprint)))
        if self._study.config.replay:
            return [], files
        for row in rows:
            self._builds.capture(row.build, row.case)
        return files, []

    def _analyse(self, stage: str, **files: list[Path]) -> Job:
        description = self._study.description_file
        request = requests.Analyse(folder=self._paths.folder, description=description)
        return self._builds.add(stage, request, log=self._paths.log(stage), **files)

    def _present(self, stage: str, *after: Job, **files: list[Path]) -> Job:
        """A job that shows the metrics. A target's file has the notes on its chip."""
        chips = sorted(self._description.targets.keys() & catalog.targets().keys())
        notes = [FIRMWARE / f"targets/{name}/target.yaml" for name in chips]
        inputs = [file for job in [self.describe, self.metrics, *after] for file in job.outputs]
        return self._analyse(stage, inputs=inputs, sources=[*notes, *self._claims_files], **files)

    def _pictures(self, names: list[str]) -> list[Path]:
        figures = [self._paths.figure(name, end) for end in (".png", ".pdf") for name in names]
        return [*self._paths.captions, *figures]

    @property
    def _every_picture(self) -> list[Path]:
        """Only some studies have each, and an earlier config may have left one."""
        usual = self._pictures([entry.name for entry in gallery.FIGURES])
        return [*usual, self._paths.figures_by_chip]

    @cached_property
    def describe(self) -> Job:
        """An archive is a source here, since its builds know only the copy that was unpacked."""
        file, entries = self._study.description_file, self._study.config.sources.values()
        given = (Path(e if isinstance(e, str) else e.path).expanduser() for e in entries)
        return self._builds.add(
            "describe",
            requests.Describe(study=self._description, file=file),
            sources=[path for path in given if path.is_file()],
            outputs=[file],
            log=self._paths.log("describe"),
        )

    @cached_property
    def metrics(self) -> Job:
        paths, (inputs, sources) = self._paths, self._captures(self._study.rows)
        documents = [paths.summary, paths.verdicts, paths.claims, paths.corrections, paths.report]
        return self._analyse(
            "metrics",
            inputs=[*self.describe.outputs, *inputs],
            sources=sources,
            outputs=[paths.metrics, paths.runs, paths.checksums],
            outdated=[*paths.tables, *documents, *self._every_picture, paths.provenance],
        )

    @cached_property
    def tables(self) -> Job:
        return self._present("tables", outputs=[*self._paths.tables, self._paths.summary])

    @cached_property
    def claims(self) -> Job:
        outputs = [self._paths.verdicts, self._paths.claims, *self.corrections]
        return self._present("claims", outputs=outputs, outdated=[self._paths.corrections])

    @cached_property
    def figures(self) -> Job:
        outputs = self._pictures(self.figure_names)
        return self._present("figures", outputs=outputs, outdated=self._every_picture)

    @cached_property
    def provenance(self) -> Job:
        inputs = [*self.describe.outputs, *self.metrics.outputs]
        return self._analyse("provenance", inputs=inputs, outputs=[self._paths.provenance])

    @cached_property
    def report(self) -> Job:
        earlier = self.claims, self.figures, self.provenance
        return self._present("report", *earlier, outputs=[self._paths.report])

    @property
    def check(self) -> Job:
        jobs = self.metrics, self.tables, self.claims, self.figures, self.report, self.provenance
        return self._analyse("check", inputs=[file for job in jobs for file in job.outputs])

    @property
    def reference(self) -> Job:
        return self._analyse("reference", inputs=self.check.inputs)

    def show(self, algorithm: str, rows: list[Row]) -> Job:
        request = requests.Show(study=self._study.description(rows))
        log, (inputs, sources) = self._paths.log(f"show-{algorithm}"), self._captures(rows)
        return self._builds.add("show", request, log, inputs=inputs, sources=sources)

    @property
    def profiles(self) -> Job:
        texts = [self._builds.profile(row.build, row.case).outputs[1] for row in self._study.rows]
        request = requests.ShowFiles(files=texts)
        return self._builds.add("show_files", request, inputs=texts, log=self._paths.log("profile"))
