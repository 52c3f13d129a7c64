CREATE TYPE "token_state" AS ENUM ('active', 'recovery', 'replaces_one', 'replaces_all', 'contested');

ALTER TABLE "tokens" ADD COLUMN "state" "token_state" NOT NULL DEFAULT 'active';

UPDATE "tokens" SET "state" = CASE
  WHEN "player_id" IS NULL THEN 'contested'
  WHEN "replaces" IS NULL THEN 'recovery'
  WHEN "keeps_others" THEN 'replaces_one'
  ELSE 'replaces_all' END::"token_state"
WHERE "pending";

ALTER TABLE "tokens" DROP COLUMN "pending", DROP COLUMN "keeps_others",
  ADD CONSTRAINT "tokens_replaces_check" CHECK (("replaces" IS NOT NULL) = ("state" IN ('replaces_one', 'replaces_all')));
