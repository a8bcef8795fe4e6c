"""A small table of measurements, as a spreadsheet would save it."""

import csv
import io

# From the repository of Khan, Dagenborg and Johansen, whose E-RANKs are 0.1217, 0.1980 and 0.1781.
ROWS = [
    ["algorithm", "cpb", "ram_bytes", "rom_bytes", "energy_nj"],
    ["Ascon", "2531", "153", "2648", "1099.30"],
    ["PHOTON-Beetle", "2158", "263", "1936", "950.55"],
    ["Esch", "1633", "396", "3990", "719.05"],
]


def saved(rows, delimiter=",", end="\n"):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter, lineterminator=end).writerows(rows)
    return file.getvalue()
