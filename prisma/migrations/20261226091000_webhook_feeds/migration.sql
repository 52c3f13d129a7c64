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

-- Deliveries that wait for a retry fall due now, so that they move to their feeds ahead of any new event.
UPDATE "outbox" SET "run_at" = "created_at" WHERE "topic" = 'webhook-deliveries';
