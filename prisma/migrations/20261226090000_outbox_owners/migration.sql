ALTER TABLE "outbox" ADD COLUMN "owner" TEXT NOT NULL DEFAULT '';

UPDATE "outbox" o SET "owner" = g."host_id"::text FROM "games" g WHERE g."id" = o."game_id" AND g."host_id" IS NOT NULL;

CREATE INDEX "outbox_topic_owner_run_at_id_idx" ON "outbox"("topic", "owner", "run_at", "id");
CREATE INDEX "outbox_game_id_idx" ON "outbox"("game_id");
