# `docker compose up` serves on http://localhost:3000, and shows the mail that it sends on http://localhost:8025.
name: ladderpost

services:
  ladderpost:
    build: .
    init: true
    restart: unless-stopped
    # Requests in flight get 10 seconds.
    stop_grace_period: 20s
    ports: ['127.0.0.1:3000:3000']
    environment:
      DATABASE_URL: postgresql://ladderpost:${POSTGRES_PASSWORD:-ladderpost}@postgres/ladderpost
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}
      SMTP_URL: ${SMTP_URL:-smtp://mailpit:1025}
      MAIL_FROM: ${MAIL_FROM:-Ladderpost <ladderpost@example.org>}
      TRUST_PROXY: ${TRUST_PROXY:-false}
      BACKUP_DIR: /data/backups
    volumes: ['data:/data']
    depends_on:
      postgres: { condition: service_healthy }
      mailpit: { condition: service_started }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: ladderpost
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-ladderpost}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      # Over TCP: while the image sets up a new database, only its socket answers.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=ladderpost]
      interval: 2s
      retries: 30

  mailpit:
    image: axllent/mailpit
    restart: unless-stopped
    ports: ['127.0.0.1:8025:8025']

volumes:
  data:
  postgres:
