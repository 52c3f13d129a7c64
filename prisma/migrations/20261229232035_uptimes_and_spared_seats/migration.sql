CREATE TABLE "uptimes" (
  "started_at" TIMESTAMPTZ(3) NOT NULL,
  "seen_at" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "uptimes_pkey" PRIMARY KEY ("started_at")
);

-- The service has been away at least since the earliest thing that it left undone.
INSERT INTO "uptimes"
SELECT "at", "at" FROM (SELECT min("wake_at") - interval '1 second' AS "at" FROM "games") "undone" WHERE "at" < now();

ALTER TABLE "seats" ADD COLUMN "spared" BOOLEAN NOT NULL DEFAULT false;
UPDATE "seats" s SET "spared" = true FROM "games" g WHERE g."id" = s."game_id" AND g."spared_seat" = s."seat";
ALTER TABLE "games" DROP COLUMN "spared_seat";

-- A game in play that nobody has played yet may have no start time.
UPDATE "games" SET "started_at" = "created_at" WHERE "status" = 'active' AND "started_at" IS NULL;

ALTER TABLE "games" ADD COLUMN "manager" TEXT, ADD COLUMN "manager_state" JSON;
