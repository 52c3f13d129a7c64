DROP TRIGGER "unsubscriptions_undone" ON "unsubscriptions";
DROP TRIGGER "game_unsubscriptions_undone" ON "game_unsubscriptions";
DROP FUNCTION "mail_silenced_seats"();

CREATE TYPE "mail_state" AS ENUM
  ('pending', 'sent', 'saved', 'delayed', 'failed', 'unsubscribed', 'refused', 'moving');

-- Nearly any bounce used to mark an address as refused, and no record tells which marks were right. So all
-- become `failed`, and moves that rest on them are cancelled. A mailbox that is really gone refuses the next mail.
-- The token of a cancelled move stays pending, and is deleted when either of its seat's links is next used.
UPDATE "seats" SET "mail_status" = 'failed', "pending_email" = NULL WHERE "mail_refused" OR "pending_email" IS NOT NULL;

ALTER TABLE "seats" RENAME COLUMN "mail_status" TO "mail_state";
ALTER TABLE "seats"
  DROP COLUMN "mail_refused",
  ALTER COLUMN "mail_state" TYPE "mail_state" USING coalesce("mail_state"::text, 'pending')::"mail_state",
  ALTER COLUMN "mail_state" SET DEFAULT 'pending',
  ALTER COLUMN "mail_state" SET NOT NULL;
ALTER TABLE "seats" ADD CONSTRAINT "seats_moving_check" CHECK (("mail_state" = 'moving') = ("pending_email" IS NOT NULL));

CREATE TYPE "confirmation_status" AS ENUM ('sent', 'saved', 'delayed', 'failed');
ALTER TABLE "players" ALTER COLUMN "confirmation_status" TYPE "confirmation_status"
  USING replace("confirmation_status"::text, 'unsubscribed', 'failed')::"confirmation_status";
DROP TYPE "mail_status";

-- Its result depends only on the database's encoding, which never changes.
ALTER FUNCTION "address_key"(TEXT) IMMUTABLE;
CREATE INDEX "seats_address_key_idx" ON "seats" (address_key("email")) WHERE "email" IS NOT NULL;
CREATE INDEX "seats_pending_address_key_idx" ON "seats" (address_key("pending_email")) WHERE "pending_email" IS NOT NULL;

-- A slot that names no job only held a mail back for a few minutes.
DELETE FROM "mail_slots" WHERE "job_id" IS NULL OR "taken_at" IS NULL OR "last_event" IS NULL;
ALTER TABLE "mail_slots"
  DROP COLUMN "turn_number",
  ALTER COLUMN "job_id" SET NOT NULL,
  ALTER COLUMN "taken_at" SET NOT NULL,
  ALTER COLUMN "last_event" SET NOT NULL;
