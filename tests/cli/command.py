import subprocess

from tests.server import COMMAND, environment


def run(*args, stdin=b"", **settings):
    """Run `puzzle-atlas` to its end. Whatever else happens, it must not show a traceback."""
    done = subprocess.run(
        [COMMAND, *map(str, args)], input=stdin, env=environment(**settings), capture_output=True, timeout=300
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr
    return done


def failure_of(*args, **settings):
    """The one line with which the command fails."""
    done = run(*args, **settings)
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    return line
