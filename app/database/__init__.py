"""What every package that stores something shares: connections, migrations, limits and exports."""
