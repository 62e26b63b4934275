"""The engine: rules, solver, hints and generator. It knows no web, disk or database."""
