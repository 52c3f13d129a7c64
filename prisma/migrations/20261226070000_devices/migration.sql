ALTER TABLE "tokens"
  ADD COLUMN "replaces" BYTEA,
  ADD COLUMN "keeps_others" BOOLEAN,
  ADD COLUMN "proved_email_version" INTEGER;

ALTER TABLE "players" ADD COLUMN "confirmation_status" "mail_status";

-- A player had one token in use, so that is the one which a pending token replaces.
UPDATE "tokens" t SET "replaces" = used."hash" FROM "tokens" used
WHERE t."pending" AND used."player_id" = t."player_id" AND NOT used."pending";

-- A confirmation that has left the outbox was handed to the mail server.
UPDATE "players" SET "confirmation_status" = 'sent'
WHERE "confirmation_asked_at" IS NOT NULL AND "email_confirmed_at" IS NULL
  AND "id"::text NOT IN (SELECT "lane" FROM "outbox" WHERE "topic" = 'address-mail');

DROP INDEX "seats_email_idx";
CREATE INDEX "seats_email_game_id_idx" ON "seats"("email", "game_id") WHERE (email IS NOT NULL);
CREATE INDEX "seats_email_game_status_game_id_idx" ON "seats"("email", "game_status", "game_id") WHERE (email IS NOT NULL);
