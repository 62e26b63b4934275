"""What every package that stores something shares: connections, migrations, faults and threads."""
