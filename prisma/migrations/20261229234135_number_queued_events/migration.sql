-- An event that was queued before events were numbered counts as 0.
UPDATE "outbox" SET "payload" = jsonb_set("payload", '{events}', (
  SELECT jsonb_agg('{"sequence": 0}'::jsonb || "event" ORDER BY "n")
  FROM jsonb_array_elements("payload"->'events') WITH ORDINALITY AS e("event", "n")))
WHERE "topic" = 'game-events' AND "payload" @? '$.events[*] ? (!exists(@.sequence))';
