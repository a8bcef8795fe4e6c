# The three Ascon ciphers on this machine, as Sarasa Laborda et al., 2025 ran them on a Linux PC.
study: ascon-pc
claims: ascon-pc
bench: native
targets: [host]
algorithms: [ascon-128, ascon-128a, ascon-80pq]
message_bytes: [16]
ad_bytes: [16]  # as in that study's listing; its text says 8
