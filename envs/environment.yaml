# For `conda env create` and for --sdm conda. Snakemake copies this file away, so it cannot refer to
# requirements.txt; a test keeps the two in step. conda-forge has no Snakemake and no AVR compiler.
name: lwcbench
channels: [conda-forge]
dependencies:
  - python=3.12
  - pip
  - pip:
      - intelhex==2.3.0
      - jinja2==3.1.6
      - matplotlib==3.11.2
      - numpy==1.26.4
      - pandas==3.0.6
      - pydantic==2.14.4
      - pyelftools==0.33
      - pyserial==3.5
      - pyyaml==6.0.5
      - scipy==1.17.1
      - smbus2==0.6.1
      - snakemake==9.27.2
      - tabulate==0.10.0
      - tqdm==4.70.2
      - chipwhisperer==6.0.0
