"""`puzzle-atlas serve`"""

from typing import Annotated

from typer import Option


def serve(
    host: Annotated[str | None, Option(help="The address to listen on. [default: 127.0.0.1]")] = None,
    port: Annotated[int | None, Option(help="The port, or 0 for any free one. [default: 8000]")] = None,
    workers: Annotated[int | None, Option(help="How many server processes. [default: 1]")] = None,
    root_path: Annotated[str | None, Option(help="The sub-path that a proxy serves the site under.")] = None,
) -> None:
    """Run the site, and print its address."""
    from app.server.launch import launch

    launch(host=host, port=port, workers=workers, root_path=root_path)
