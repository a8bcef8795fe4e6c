"""Small programs for the emulated cores, in our emulator's harness and as programs for QEMU."""

import os
import subprocess

import pytest

from lwcbench import catalog
from lwcbench.build.workshop import picolibc
from lwcbench.tools import debian
from lwcbench.tools.toolchain import named
from tests.support import builds

M3, RV32I, ZBB = TARGETS = ["cortex-m3", "rv32i", "rv32i-zbb"]


def function(target, name, body):
    """Of lines separated by `;`, and a return."""
    if target == M3:
        return f".syntax unified; .global {name}; .thumb_func; {name}: {body}; bx lr; .ltorg\n"
    return f".global {name}; {name}: {body}; ret\n"


def hash_in_assembly(folder, target, body, beside=""):
    text = function(target, "crypto_hash", body) + beside
    source = builds.implementation(folder / "source", hash_S=text)
    return builds.firmware(folder / "build", source, target)


def programs(folder, target, bodies):
    """One image, whose hash runs the body that the message's first byte selects."""
    jump = {
        M3: "ldrb r2, [r1]; ldr r3, =table; ldr r3, [r3, r2, lsl 2]; mov r1, r0; bx r3",
        RV32I: "lbu t0, (a1); slli t0, t0, 2; la t1, table; add t1, t1, t0; lw t1, (t1); jr t1",
    }[target]
    names = [f"program{number}" for number in range(len(bodies))]
    text = "".join(function(target, *program) for program in zip(names, bodies, strict=True))
    table = f".balign 4; table: .word {', '.join(names)}\n"
    return hash_in_assembly(folder, target, jump, text + table)


def under_qemu(image, message):
    """The digest by the build's own object code, and the instructions that it took."""
    if not debian.available():
        pytest.skip("QEMU comes from Debian's packages")
    unused = ["*/qemu-[b-qs-z]*", "*/qemu-a[al]*", "*/qemu-armeb*", "*/qemu-riscv64*"]
    root = debian.unpack("qemu", ["qemu-user-static", "qemu-user"], unused)
    folder, target = image.folder, image.record.build.target
    data = catalog.targets()[target]
    toolchain = named(data.toolchain)

    # Hash, write(1, out, 32), exit(0).
    arm = f"""ldr r0, =out; ldr r1, =in; ldr r2, ={len(message)}; movs r3, 0; bl crypto_hash
        movs r0, 1; ldr r1, =out; movs r2, 32; movs r7, 4; svc 0; movs r0, 0; movs r7, 1; svc 0"""
    riscv = f"""la a0, out; la a1, in; li a2, {len(message)}; li a3, 0; call crypto_hash
        li a0, 1; la a1, out; li a2, 32; li a7, 64; ecall; li a0, 0; li a7, 93; ecall"""
    start = function(target, "_start", arm if target == M3 else riscv)
    start += ".type _start, %function; .size _start, . - _start\n"
    buffers = f".data; .balign 4; out: .space 32; in: .byte {', '.join(map(str, message))}\n"
    (folder / "start.S").write_text(start + buffers)
    link = [toolchain.locate(), *data.flags, *data.link_flags, f"-B{picolibc(toolchain)}/lib/"]
    link += ["-nostdlib", "start.S", "objects/linked/hidden.o", "-lc", "-lgcc"]
    link += ["-Wl,--defsym=__global_pointer$=0"]  # the firmware has none either
    subprocess.run([*link, "-o", "program"], cwd=folder, check=True)

    qemu = root / f"usr/bin/qemu-{'arm' if target == M3 else 'riscv32'}-static"
    done = subprocess.run(
        [qemu, "-d", "exec,nochain", folder / "program"],
        env=os.environ | {"QEMU_SINGLESTEP": "1", "QEMU_ONE_INSN_PER_TB": "1"},  # old and new name
        capture_output=True,
        check=True,
    )
    steps = [line for line in done.stderr.splitlines() if line.startswith(b"Trace")]
    return done.stdout, sum(not step.endswith(b" _start") for step in steps)
