"""Programs that some tests need, and that a plain clone may lack."""

import glob
import os
import shutil
import socket

import pytest


def require_program(name, *other_folders):
    """The program's path. Without it the test skips."""
    folders = [folder for pattern in other_folders for folder in sorted(glob.glob(pattern), reverse=True)]  # noqa: PTH207
    path = shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), *folders]))
    if path is None:
        pytest.skip(f"{name} is not installed")
    return path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
