ALTER TABLE "games"
  ADD COLUMN "awaited_seats" SMALLINT[],
  ADD COLUMN "last_event" INTEGER NOT NULL DEFAULT 0,
  ADD COLUMN "started_at" TIMESTAMPTZ(3),
  ADD COLUMN "ended_at" TIMESTAMPTZ(3),
  ADD COLUMN "time_zone" TEXT NOT NULL DEFAULT 'UTC',
  ADD COLUMN "rest_days" TEXT[],
  ADD COLUMN "paused_until" TIMESTAMPTZ(3),
  ADD COLUMN "paused_by" SMALLINT,
  ADD COLUMN "spared_seat" SMALLINT;

ALTER TABLE "seats"
  ADD COLUMN "external_id" TEXT,
  ADD COLUMN "paused_seconds" INTEGER NOT NULL DEFAULT 0,
  ADD COLUMN "answer_by" TIMESTAMPTZ(3),
  ADD COLUMN "pending_email" TEXT,
  ADD COLUMN "pending_link_version" INTEGER NOT NULL DEFAULT 0,
  ADD COLUMN "declined_name" TEXT,
  ADD COLUMN "declined_key" TEXT,
  ADD COLUMN "mail_refused" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "turns" ADD COLUMN "on_behalf" BOOLEAN;

CREATE INDEX "seats_pending_email_idx" ON "seats"("pending_email") WHERE (pending_email IS NOT NULL);
CREATE INDEX "seats_declined_key_idx" ON "seats"("declined_key") WHERE (declined_key IS NOT NULL);

-- An earlier game started with its first turn, unless that is an abort, and ended with its last.
UPDATE "games" g SET
  "awaited_seats" = CASE WHEN "status" = 'active' THEN ARRAY["current_seat"] END,
  "started_at" = (
    SELECT "played_at" FROM "turns" WHERE "game_id" = g."id" AND "turn_number" = 1 AND "kind" <> 'abort'),
  "ended_at" = (
    SELECT "played_at" FROM "turns"
    WHERE "game_id" = g."id" AND "turn_number" = g."next_turn" - 1 AND g."status" IN ('finished', 'aborted'))
WHERE "status" <> 'waiting';

-- When an invitation was last sent is not known, so its three days to be answered begin now.
WITH "invited" AS (
  UPDATE "seats" SET "answer_by" = now() + interval '72 hours'
  WHERE "game_status" = 'waiting' AND NOT "accepted" AND "kind" <> 'open'
  RETURNING "game_id", "answer_by")
UPDATE "games" g SET "remind_at" = i."answer_by", "wake_at" = i."answer_by" FROM "invited" i WHERE g."id" = i."game_id";
