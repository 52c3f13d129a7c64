ALTER TABLE "webhooks"
    ADD COLUMN "format" TEXT NOT NULL DEFAULT 'standard',
    ADD COLUMN "last_position" BIGINT NOT NULL DEFAULT 0,
    ADD COLUMN "failing_since" TIMESTAMPTZ(3),
    ADD COLUMN "retry_at" TIMESTAMPTZ(3),
    ADD COLUMN "held_until" TIMESTAMPTZ(3),
    ADD COLUMN "leased_until" TIMESTAMPTZ(3);

CREATE TABLE "webhook_events" (
    "webhook_id" UUID NOT NULL,
    "position" BIGINT NOT NULL,
    "message_id" TEXT NOT NULL,
    "game_id" UUID NOT NULL,
    "commit_id" BIGINT NOT NULL,
    "event" JSON NOT NULL,
    "occurred_at" TIMESTAMPTZ(3) NOT NULL,
    "pending" BOOLEAN NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "retry_at" TIMESTAMPTZ(3),

    CONSTRAINT "webhook_events_pkey" PRIMARY KEY ("webhook_id","position")
);

CREATE UNIQUE INDEX "webhook_events_webhook_id_message_id_key" ON "webhook_events"("webhook_id", "message_id");
CREATE INDEX "webhook_events_pending_idx" ON "webhook_events"("webhook_id", "position") WHERE (pending);
CREATE INDEX "webhook_events_game_id_idx" ON "webhook_events"("game_id");
CREATE INDEX "webhook_events_occurred_at_idx" ON "webhook_events"("occurred_at");

ALTER TABLE "webhook_events" ADD CONSTRAINT "webhook_events_webhook_id_fkey" FOREIGN KEY ("webhook_id") REFERENCES "webhooks"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "webhook_events" ADD CONSTRAINT "webhook_events_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- 1.0 queued a job for each event of each webhook. Those that still wait begin its feed, ahead of any new event.
INSERT INTO "webhook_events"
  ("webhook_id", "position", "message_id", "game_id", "commit_id", "event", "occurred_at", "pending")
SELECT w."id", row_number() OVER (PARTITION BY w."id" ORDER BY o."created_at", o."id"),
  o."payload"->>'messageId', o."game_id", o."id", (o."payload"->'event')::json, o."created_at", true
FROM "outbox" o JOIN "webhooks" w ON w."id"::text = o."payload"->>'webhookId' JOIN "games" g ON g."id" = o."game_id"
WHERE o."topic" = 'webhook-deliveries' AND w."enabled"
ON CONFLICT DO NOTHING;

DELETE FROM "outbox" WHERE "topic" = 'webhook-deliveries';

WITH "behind" AS (
  UPDATE "webhooks" w SET "last_position" = e."last"
  FROM (SELECT "webhook_id", max("position") AS "last", min("occurred_at") AS "since" FROM "webhook_events" GROUP BY 1) e
  WHERE w."id" = e."webhook_id"
  RETURNING w."id", w."player_id", e."since")
INSERT INTO "outbox" ("topic", "lane", "owner", "payload", "created_at", "run_at")
SELECT 'webhook-sending', "id"::text, "player_id"::text, jsonb_build_object('webhookId', "id"), "since", "since" FROM "behind";
