# `docker compose up -d` runs the site alone, with its records and synced progress in SQLite.
# docs/hosting.md shows how to add PostgreSQL and a proxy.
services:
  atlas:
    build: .
    image: puzzle-atlas
    pull_policy: build
    ports:
      - "${ATLAS_PUBLISH:-8000}:8000"
    environment:
      - PGPASSWORD=${POSTGRES_PASSWORD:-}
      - ATLAS_ACCESS_LOG
      - ATLAS_ADDRESS_SHARE
      - ATLAS_DATABASE_URL
      - ATLAS_POOL_SIZE
      - ATLAS_PUBLIC_URL
      - ATLAS_RATE_LIMIT
      - ATLAS_RECORDS
      - ATLAS_ROOMS
      - ATLAS_ROOMS_DAYS
      - ATLAS_ROOMS_LIMIT
      - ATLAS_ROOT_PATH
      - ATLAS_SETS
      - ATLAS_SETS_DAYS
      - ATLAS_SETS_LIMIT
      - ATLAS_SOLVE_SECONDS
      - ATLAS_SYNC
      - ATLAS_SYNC_DAYS
      - ATLAS_SYNC_MEGABYTES
      - ATLAS_TRUSTED_PROXIES
      - ATLAS_WORKERS
    volumes:
      - data:/data
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

  postgres:
    profiles: [postgres]
    image: postgres:17
    environment:
      - POSTGRES_USER=atlas
      - POSTGRES_PASSWORD
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on the socket and then restarts.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, atlas]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

volumes:
  data:
  postgres:
