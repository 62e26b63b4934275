# `docker compose up -d` runs the site alone, with its records and synced progress in SQLite.
# docs/hosting.md shows how to add HTTPS, and docs/scaling.md how to add PostgreSQL.
services:
  atlas:
    build: .
    image: puzzle-atlas
    pull_policy: build
    ports:
      # With a domain, players come through Caddy. The site then trusts Docker's networks, whose ranges
      # home networks use too, so its own port must stay on this machine.
      - "${ATLAS_DOMAIN:+127.0.0.1:}${ATLAS_PUBLISH:-8000}:8000"
    environment:
      - PGPASSWORD=${POSTGRES_PASSWORD:-}
      - ATLAS_ACCESS_LOG
      - ATLAS_ADDRESS_SHARE
      - ATLAS_DATABASE_URL
      - ATLAS_EMBED_ORIGINS
      - ATLAS_NOTICE
      - ATLAS_PINNED_SETS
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
      - ATLAS_SITE_NAME
      - ATLAS_SOLVE_SECONDS
      - ATLAS_SYNC
      - ATLAS_SYNC_DAYS
      - ATLAS_SYNC_MEGABYTES
      - ATLAS_TRUSTED_PROXIES=${ATLAS_TRUSTED_PROXIES:-${ATLAS_DOMAIN:+172.16.0.0/12,192.168.0.0/16}}
      - ATLAS_WELCOME
      - ATLAS_WORKERS
    volumes:
      - data:/data
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

  caddy:
    profiles: [https]
    image: caddy:2
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      - ATLAS_DOMAIN
      - ATLAS_UPSTREAM=atlas:8000
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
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
  certificates:
  data:
  postgres:
