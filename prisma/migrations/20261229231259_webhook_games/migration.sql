ALTER TABLE "webhooks" ADD COLUMN "game_id" UUID;
ALTER TABLE "webhooks" ADD CONSTRAINT "webhooks_game_id_fkey"
  FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;
CREATE INDEX "webhooks_game_id_idx" ON "webhooks"("game_id") WHERE (game_id IS NOT NULL);

ALTER TABLE "webhook_deliveries" ADD COLUMN "reason" TEXT;

-- The state in an event that 1.0 queued knows nothing of rounds.
CREATE FUNCTION "with_rounds"("event" JSONB) RETURNS JSONB LANGUAGE sql AS $$
  SELECT jsonb_set("event", '{state}', jsonb_build_object('round', NULL, 'awaitedSeats',
    jsonb_path_query_array("event", '$.state.currentSeat ? (@ != null)')) || ("event"->'state'))
$$;

UPDATE "webhook_events" SET "event" = (with_rounds("event"::jsonb) || '{"sequence": 0}')::json
WHERE "event"->'sequence' IS NULL;

UPDATE "outbox" SET "payload" = jsonb_set("payload", '{events}', (
  SELECT jsonb_agg(with_rounds("event") ORDER BY "n")
  FROM jsonb_array_elements("payload"->'events') WITH ORDINALITY AS e("event", "n")))
WHERE "topic" = 'game-events' AND "payload" @? '$.events[*] ? (!exists(@.state.awaitedSeats))';

DROP FUNCTION "with_rounds";
