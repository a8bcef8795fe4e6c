"""The steps that only pass on what they are given, and so need no slow import."""

from lwcbench.jobs import requests
from lwcbench.jobs.job import Circumstances


def describe(request: requests.Describe, _: Circumstances) -> None:
    request.study.write(request.file)


def show_files(request: requests.ShowFiles, _: Circumstances) -> str:
    texts = (f"==> {file} <==\n{file.read_text(encoding='utf-8')}" for file in request.files)
    return "\n".join(texts)
