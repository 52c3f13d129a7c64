ALTER TABLE "players" ADD COLUMN "channels" TEXT[] DEFAULT ARRAY[]::TEXT[];

UPDATE "players" SET "channels" = array_remove(ARRAY[
    CASE WHEN "email_confirmed_at" IS NOT NULL THEN 'mail' END,
    CASE WHEN "webhook_count" > 0 THEN 'webhooks' END], NULL)
WHERE "email_confirmed_at" IS NOT NULL OR "webhook_count" > 0;

ALTER TABLE "players" DROP COLUMN "webhook_count";

-- The oldest queued events have no sequence.
UPDATE "outbox" SET "payload" = jsonb_build_object('events', (
  SELECT jsonb_agg('{"sequence": 0}'::jsonb || "event" ORDER BY "n")
  FROM jsonb_array_elements("payload"->'events') WITH ORDINALITY AS e("event", "n")))
WHERE "topic" = 'game-events' AND "payload" @? '$.events[*] ? (!exists(@.sequence))';
