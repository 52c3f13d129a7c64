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
      # This PostgreSQL has no TLS, and only these containers can reach it.
      DATABASE_URL: ${DATABASE_URL:-postgresql://ladderpost:${POSTGRES_PASSWORD:-ladderpost}@postgres/ladderpost?sslmode=disable}
      # Real mail must not link to localhost, so with an SMTP_URL of yours this default is one that the server refuses.
      PUBLIC_URL: ${PUBLIC_URL:-${SMTP_URL:+not-}${SMTP_URL_FILE:+not-}http://localhost:3000}
      SMTP_URL: ${SMTP_URL-smtp://mailpit:1025}
      BACKUP_DIR: ${BACKUP_DIR:-/data/backups}
      # Each of these is taken from your shell or from .env. The image sets PORT, HOST and DATA_DIR.
      MAIL_FROM:
      DATABASE_URL_FILE:
      DATABASE_POOL_SIZE:
      SMTP_URL_FILE:
      MAIL_REPLY_TO:
      IMAP_URL:
      IMAP_URL_FILE:
      INBOUND_SECRET:
      INBOUND_SECRET_FILE:
      SIGNUP_KEY:
      SIGNUP_KEY_FILE:
      METRICS_TOKEN:
      METRICS_TOKEN_FILE:
      INVITATIONS_NEED_ADDRESS:
      RATE_LIMIT:
      QUOTA_PLAYERS_PER_HOUR:
      QUOTA_INVITATIONS_PER_DAY:
      QUOTA_RECIPIENT_PER_DAY:
      QUOTA_WEBHOOKS:
      QUOTA_GAMES_PER_DAY:
      QUOTA_BOARDS_PER_DAY:
      QUOTA_BOT_TURNS_PER_DAY:
      RETENTION_DAYS:
      WEBHOOK_ALLOW_PRIVATE:
      CORS_ORIGINS:
      TRUST_PROXY:
      LOG_LEVEL:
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
