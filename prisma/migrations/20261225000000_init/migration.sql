-- CreateEnum
CREATE TYPE "visibility" AS ENUM ('unlisted', 'public');

-- CreateEnum
CREATE TYPE "game_status" AS ENUM ('waiting', 'active', 'finished', 'aborted');

-- CreateEnum
CREATE TYPE "on_miss" AS ENUM ('roll', 'skip', 'forfeit');

-- CreateEnum
CREATE TYPE "seat_kind" AS ENUM ('guest', 'player', 'email', 'open', 'bot');

-- CreateEnum
CREATE TYPE "turn_kind" AS ENUM ('roll', 'skip', 'resign', 'forfeit', 'abort');

-- CreateEnum
CREATE TYPE "played_by" AS ENUM ('player', 'bot', 'autopilot', 'deadline', 'server', 'host');

-- CreateEnum
CREATE TYPE "mail_status" AS ENUM ('sent', 'delayed', 'failed', 'unsubscribed');

-- CreateEnum
CREATE TYPE "code_purpose" AS ENUM ('confirmation', 'recovery');

-- CreateTable
CREATE TABLE "players" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT,
    "email_confirmed_at" TIMESTAMPTZ(3),
    "email_version" INTEGER NOT NULL DEFAULT 0,
    "confirmation_asked_at" TIMESTAMPTZ(3),
    "webhook_count" INTEGER NOT NULL DEFAULT 0,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "players_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "tokens" (
    "hash" BYTEA NOT NULL,
    "player_id" UUID,
    "game_id" UUID,
    "seat" SMALLINT,
    "pending" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "tokens_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "boards" (
    "id" UUID NOT NULL,
    "owner_id" UUID,
    "definition" JSON NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "boards_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "games" (
    "id" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "engine" SMALLINT NOT NULL,
    "host_id" UUID,
    "board_id" TEXT NOT NULL,
    "name" TEXT,
    "visibility" "visibility" NOT NULL,
    "metadata" JSON NOT NULL,
    "rules" JSON NOT NULL,
    "dice" JSON NOT NULL,
    "fair_dice" BOOLEAN NOT NULL,
    "commitment" TEXT NOT NULL,
    "server_seed" TEXT NOT NULL,
    "link_secret" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "idempotency_key" BYTEA,
    "request_hash" BYTEA,
    "status" "game_status" NOT NULL,
    "end_reason" TEXT,
    "current_seat" SMALLINT,
    "winner_seat" SMALLINT,
    "next_turn" INTEGER NOT NULL,
    "throws" INTEGER NOT NULL,
    "deadline_seconds" INTEGER,
    "on_miss" "on_miss",
    "due_at" TIMESTAMPTZ(3),
    "remind_at" TIMESTAMPTZ(3),
    "wake_at" TIMESTAMPTZ(3),
    "rematch_id" UUID,
    "pieces" JSON NOT NULL,
    "mix" TEXT NOT NULL,
    "last_hash" TEXT NOT NULL,

    CONSTRAINT "games_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "seats" (
    "game_id" UUID NOT NULL,
    "seat" SMALLINT NOT NULL,
    "kind" "seat_kind" NOT NULL,
    "player_id" UUID,
    "name" TEXT,
    "email" TEXT,
    "accepted" BOOLEAN NOT NULL,
    "autopilot" BOOLEAN NOT NULL,
    "link_version" INTEGER NOT NULL,
    "game_status" "game_status" NOT NULL,
    "mail_status" "mail_status",

    CONSTRAINT "seats_pkey" PRIMARY KEY ("game_id","seat")
);

-- CreateTable
CREATE TABLE "turns" (
    "game_id" UUID NOT NULL,
    "played_at" TIMESTAMPTZ(3) NOT NULL,
    "turn_number" INTEGER NOT NULL,
    "kind" "turn_kind" NOT NULL,
    "played_by" "played_by" NOT NULL,
    "seat" SMALLINT,
    "from_cell" SMALLINT,
    "to_cell" SMALLINT,
    "client_seed" TEXT,
    "hash" BYTEA NOT NULL,
    "idempotency_key" BYTEA,
    "request_hash" BYTEA,
    "caller" SMALLINT,
    "follow_ups" SMALLINT,
    "due_at" TIMESTAMPTZ(3),

    CONSTRAINT "turns_pkey" PRIMARY KEY ("game_id","turn_number")
);

-- CreateTable
CREATE TABLE "moves" (
    "game_id" UUID NOT NULL,
    "turn_number" INTEGER NOT NULL,
    "throw_number" SMALLINT NOT NULL,
    "roll" SMALLINT NOT NULL,
    "from_cell" SMALLINT NOT NULL,
    "landed_cell" SMALLINT,
    "to_cell" SMALLINT NOT NULL,
    "card" SMALLINT,
    "dice" SMALLINT[],
    "effects" JSON NOT NULL,

    CONSTRAINT "moves_pkey" PRIMARY KEY ("game_id","turn_number","throw_number")
);

-- CreateTable
CREATE TABLE "outbox" (
    "id" BIGSERIAL NOT NULL,
    "topic" TEXT NOT NULL,
    "lane" TEXT NOT NULL DEFAULT '',
    "game_id" UUID,
    "payload" JSONB NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "run_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "outbox_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "mail_codes" (
    "hash" BYTEA NOT NULL,
    "purpose" "code_purpose" NOT NULL,
    "player_id" UUID NOT NULL,
    "email_version" INTEGER NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "mail_codes_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "mail_slots" (
    "game_id" UUID NOT NULL,
    "seat" SMALLINT NOT NULL,
    "kind" TEXT NOT NULL,
    "turn_number" INTEGER NOT NULL,
    "held_until" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "mail_slots_pkey" PRIMARY KEY ("game_id","seat","kind")
);

-- CreateTable
CREATE TABLE "unsubscriptions" (
    "address_key" BYTEA NOT NULL,

    CONSTRAINT "unsubscriptions_pkey" PRIMARY KEY ("address_key")
);

-- CreateTable
CREATE TABLE "webhooks" (
    "id" UUID NOT NULL,
    "player_id" UUID NOT NULL,
    "url" TEXT NOT NULL,
    "events" JSON,
    "secret" TEXT NOT NULL,
    "enabled" BOOLEAN NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "webhooks_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "webhook_deliveries" (
    "id" UUID NOT NULL,
    "webhook_id" UUID NOT NULL,
    "message_id" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "game_id" UUID,
    "attempt" SMALLINT NOT NULL,
    "attempted_at" TIMESTAMPTZ(3) NOT NULL,
    "duration_ms" INTEGER NOT NULL,
    "status" SMALLINT,
    "error" TEXT,
    "retry_at" TIMESTAMPTZ(3),

    CONSTRAINT "webhook_deliveries_pkey" PRIMARY KEY ("webhook_id","id")
);

-- CreateTable
CREATE TABLE "quota_uses" (
    "key" BYTEA NOT NULL,
    "used" INTEGER NOT NULL,
    "resets_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "quota_uses_pkey" PRIMARY KEY ("key")
);

-- CreateIndex
CREATE INDEX "players_email_idx" ON "players"("email") WHERE (email IS NOT NULL);

-- CreateIndex
CREATE INDEX "tokens_player_id_idx" ON "tokens"("player_id") WHERE (player_id IS NOT NULL);

-- CreateIndex
CREATE INDEX "tokens_game_id_seat_idx" ON "tokens"("game_id", "seat");

-- CreateIndex
CREATE INDEX "boards_owner_id_id_idx" ON "boards"("owner_id", "id");

-- CreateIndex
CREATE INDEX "games_host_id_id_idx" ON "games"("host_id", "id");

-- CreateIndex
CREATE INDEX "games_host_id_status_id_idx" ON "games"("host_id", "status", "id");

-- CreateIndex
CREATE INDEX "games_public_idx" ON "games"("id") WHERE (visibility = 'public'::visibility);

-- CreateIndex
CREATE INDEX "games_public_status_idx" ON "games"("status", "id") WHERE (visibility = 'public'::visibility);

-- CreateIndex
CREATE INDEX "games_wake_at_idx" ON "games"("wake_at") WHERE (wake_at IS NOT NULL);

-- CreateIndex
CREATE UNIQUE INDEX "games_host_id_idempotency_key_key" ON "games"("host_id", "idempotency_key") WHERE (idempotency_key IS NOT NULL);

-- CreateIndex
CREATE INDEX "seats_player_id_game_id_idx" ON "seats"("player_id", "game_id") WHERE (player_id IS NOT NULL);

-- CreateIndex
CREATE INDEX "seats_player_id_game_status_game_id_idx" ON "seats"("player_id", "game_status", "game_id") WHERE (player_id IS NOT NULL);

-- CreateIndex
CREATE INDEX "seats_email_idx" ON "seats"("email") WHERE (email IS NOT NULL);

-- CreateIndex
CREATE UNIQUE INDEX "turns_game_id_idempotency_key_caller_key" ON "turns"("game_id", "idempotency_key", "caller") WHERE (idempotency_key IS NOT NULL);

-- CreateIndex
CREATE INDEX "outbox_topic_run_at_id_idx" ON "outbox"("topic", "run_at", "id");

-- CreateIndex
CREATE INDEX "mail_codes_player_id_idx" ON "mail_codes"("player_id");

-- CreateIndex
CREATE INDEX "mail_codes_expires_at_idx" ON "mail_codes"("expires_at");

-- CreateIndex
CREATE INDEX "webhooks_player_id_id_idx" ON "webhooks"("player_id", "id");

-- CreateIndex
CREATE INDEX "webhook_deliveries_attempted_at_idx" ON "webhook_deliveries"("attempted_at");

-- AddForeignKey
ALTER TABLE "tokens" ADD CONSTRAINT "tokens_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tokens" ADD CONSTRAINT "tokens_game_id_seat_fkey" FOREIGN KEY ("game_id", "seat") REFERENCES "seats"("game_id", "seat") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "boards" ADD CONSTRAINT "boards_owner_id_fkey" FOREIGN KEY ("owner_id") REFERENCES "players"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "games" ADD CONSTRAINT "games_host_id_fkey" FOREIGN KEY ("host_id") REFERENCES "players"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "seats" ADD CONSTRAINT "seats_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "seats" ADD CONSTRAINT "seats_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "turns" ADD CONSTRAINT "turns_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "moves" ADD CONSTRAINT "moves_game_id_turn_number_fkey" FOREIGN KEY ("game_id", "turn_number") REFERENCES "turns"("game_id", "turn_number") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "mail_codes" ADD CONSTRAINT "mail_codes_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "webhooks" ADD CONSTRAINT "webhooks_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "webhook_deliveries" ADD CONSTRAINT "webhook_deliveries_webhook_id_fkey" FOREIGN KEY ("webhook_id") REFERENCES "webhooks"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- What follows cannot be said in schema.prisma.

-- Room in each page lets a turn update its game in place, without touching an index.
ALTER TABLE "games" SET (fillfactor = 70);

CREATE FUNCTION "refuse_change"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'the table % is append-only: % is refused', TG_TABLE_NAME, TG_OP;
END
$$;

CREATE TRIGGER "turns_append_only" BEFORE UPDATE OR DELETE OR TRUNCATE ON "turns"
  FOR EACH STATEMENT EXECUTE FUNCTION "refuse_change"();

CREATE TRIGGER "moves_append_only" BEFORE UPDATE OR DELETE OR TRUNCATE ON "moves"
  FOR EACH STATEMENT EXECUTE FUNCTION "refuse_change"();

CREATE FUNCTION "copy_game_status"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE "seats" SET "game_status" = NEW."status" WHERE "game_id" = NEW."id";
  RETURN NULL;
END
$$;

CREATE TRIGGER "games_status_to_seats" AFTER UPDATE ON "games"
  FOR EACH ROW WHEN (OLD."status" <> NEW."status") EXECUTE FUNCTION "copy_game_status"();
