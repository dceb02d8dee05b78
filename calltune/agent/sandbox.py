"""The code tool. Code runs under bubblewrap and a seccomp filter, or not at all."""

import errno
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from calltune.agent.loop import Outcome
from calltune.errors import CalltuneError
from calltune.tools import Tool

_CODE = {"type": "string", "description": "The program to execute."}
# The bank teaches this same definition.
CODE_TOOL = Tool(
    "run_python",
    "Run Python code and return what it prints.",
    {"type": "object", "properties": {"code": _CODE}, "required": ["code"]},
    # Nothing that it does outlasts the call.
    read_only=True,
)
SECONDS = 30
MEMORY = 512 * 2**20
# For all of /tmp, which is held in memory, and for the output.
STORAGE = 32 * 2**20

_FIX = "It needs Linux, bubblewrap 0.8 or later, libseccomp and user namespaces. Code is never run without it."
_SYSTEM = ("/usr", "/lib", "/lib64", "/etc/ld.so.cache")
_CLONE_THREAD = 0x10000
# What Python needs for computing, threads and files. There is no `socket`, and no way to start a second process or
# to hold memory outside the address space, so that the one process's limits are the whole sandbox's.
_SYSTEM_CALLS = """
    access arch_prctl brk chdir chmod clock_getres clock_gettime clock_nanosleep close close_range dup dup2 dup3
    epoll_create1 epoll_ctl epoll_pwait epoll_wait execve exit exit_group faccessat faccessat2 fchdir fchmod fchmodat
    fcntl fdatasync flock fstat fstatfs fsync ftruncate futex getcwd getdents64 getegid geteuid getgid getpid getppid
    getrandom getrlimit getrusage getsockname gettid gettimeofday getuid ioctl kill lseek lstat madvise mkdir mkdirat
    mmap mprotect mremap munmap nanosleep newfstatat open openat pipe pipe2 poll ppoll pread64 prlimit64 pselect6
    pwrite64 read readlink readlinkat readv recvfrom rename renameat renameat2 restart_syscall rmdir rseq rt_sigaction
    rt_sigprocmask rt_sigreturn sched_getaffinity sched_yield select sendto set_robust_list set_tid_address setitimer
    setrlimit sigaltstack socketpair stat statfs statx sysinfo tgkill time times umask uname unlink unlinkat utimensat
    wait4 write writev
"""
# Runs inside the sandbox. Like a notebook, it prints the value of a closing expression, as models often expect.
_RUNNER = f"""
import ast, resource, sys, traceback
for kind, limit in ("AS", {MEMORY}), ("FSIZE", {STORAGE}), ("NOFILE", 64), ("CORE", 0):
    resource.setrlimit(getattr(resource, "RLIMIT_" + kind), (limit, limit))
try:
    body, names = compile(sys.stdin.read(), "<code>", "exec", ast.PyCF_ONLY_AST).body, dict(__name__="__main__")
    last = [body.pop()] if body and isinstance(body[-1], ast.Expr) else []
    exec(compile(ast.Module(body, []), "<code>", "exec"), names)
    exec(compile(ast.Interactive(last), "<code>", "single"), names)
except Exception as error:
    traceback.print_exception(error.with_traceback(error.__traceback__.tb_next))
    sys.exit(1)
"""


def check_sandbox() -> None:
    """Raises if code cannot be run here."""
    if (outcome := run_code("pass")).failed:
        raise CalltuneError(f"the sandbox does not start: {outcome.text.splitlines()[0]}", _FIX)


def run_code(code: str, seconds: float = SECONDS) -> Outcome:
    """What the code printed, whether it ends well or not. Each call starts afresh."""
    if not (bwrap := shutil.which("bwrap")):
        raise CalltuneError("there is no sandbox: `bwrap` is not on the PATH", _FIX)
    with TemporaryFile() as rules, TemporaryFile() as output:
        _write_filter(rules)
        try:
            status = subprocess.run(
                [bwrap, "--seccomp", str(rules.fileno()), *_arguments()],
                input=code.encode(),
                stdout=output,
                stderr=output,
                env={},
                pass_fds=[rules.fileno()],
                timeout=seconds,
            ).returncode
            failure = f"[Exit status {status}.]" if status else ""
        except subprocess.TimeoutExpired:
            failure = f"[Stopped after {seconds:g} s.]"
        output.seek(0)
        text = output.read().decode(errors="replace").rstrip()
    return Outcome(f"{text}\n{failure}".strip("\n") or "[It printed nothing.]", failed=bool(failure))


def _arguments() -> list[str]:
    python = str(Path(sys.executable).resolve())
    # Of an interpreter installed in a home folder, only its own files are shown.
    shown = dict.fromkeys(
        [*_SYSTEM, *(str(Path(sys.base_prefix, name).resolve()) for name in ("lib", "lib64")), python]
    )
    return [
        *("--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL", "--uid", "65534"),
        *("--hostname", "sandbox", "--die-with-parent", "--new-session", "--clearenv"),
        *("--dev", "/dev", "--size", str(STORAGE), "--tmpfs", "/tmp", "--chdir", "/tmp"),
        *(word for path in shown for word in ("--ro-bind-try", path, path)),
        # The one entry of /proc that is needed: the loader reads it to find libraries beside the interpreter.
        *("--symlink", python, "/proc/self/exe", "--remount-ro", "/dev", "--remount-ro", "/"),
        *(python, "-I", "-u", "-X", "utf8", "-c", _RUNNER),
    ]


def _write_filter(file: IO[bytes]) -> None:
    try:
        import pyseccomp
    except (ImportError, RuntimeError) as error:
        raise CalltuneError(f"there is no sandbox: {error}", _FIX) from error
    rules = pyseccomp.SyscallFilter(pyseccomp.ERRNO(errno.EPERM))
    for name in _SYSTEM_CALLS.split():
        rules.add_rule(pyseccomp.ALLOW, name)
    rules.add_rule(pyseccomp.ALLOW, "clone", pyseccomp.Arg(0, pyseccomp.MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    # A filter cannot read clone3's flags. This error makes the C library use clone.
    rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), "clone3")
    rules.export_bpf(file)
    file.seek(0)
