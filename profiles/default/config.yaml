cores: 1
scheduler: greedy  # the default solver costs more than most of the jobs
scheduler-subsample: 16  # or choosing each job looks at all that are ready, in quadratic time
rerun-triggers: mtime  # none of the others, since the stamps in results/.stamps decide
rerun-incomplete: true  # an interrupted study resumes
quiet: [host, reason]
max-checksum-file-size: 0  # the stamps have their own checksums
