"""A toy hash, and folders that look like other people's submissions."""

from lwcbench import kinds
from lwcbench.catalog import vectors

SIGNATURE = "(unsigned char *out, const unsigned char *in, unsigned long long n)"
# It starts on its output before it has read its input, so it has the finding `not-in-place`.
FOLD = "for (int i = 0; i < 16; i++) out[i] = i; for (int i = 0; i < n; i++) out[i % 16] += in[i];"
API = {"api.h": "#define CRYPTO_BYTES 16\r\n"}
GOOD = API | {"hash.c": f"int crypto_hash{SIGNATURE} {{ {FOLD} return 0; }}"}


def fold(message):
    digest = bytearray(range(16))
    for index, byte in enumerate(message):
        digest[index % 16] = (digest[index % 16] + byte) % 256
    return bytes(digest)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode("latin-1"))


def submit(root, files, name="fold", implementation="ref", with_vectors=True):
    folder = root / "A Submission/Implementations/crypto_hash" / name
    write(folder / implementation, files)
    if with_vectors:
        messages = map(kinds.counting, [0, 1, 17, 300, 1900])
        text = vectors.render({"Msg": message, "MD": fold(message)} for message in messages)
        write(folder, {"LWC_HASH_KAT_128.txt": text.replace("\n", "\r\n")})
    return folder / implementation


def hashing(body, before=""):
    return API | {"hash.c": f"{before}\nint crypto_hash{SIGNATURE} {{ {body} return 0; }}"}
