ALTER TABLE "games" ADD COLUMN "pause_reason" TEXT, ADD COLUMN "was_public" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "turns" ADD COLUMN "chasers" SMALLINT[];
ALTER TABLE "seats" ADD COLUMN "left_because" TEXT;

UPDATE "seats" s SET "left_because" = CASE
    WHEN t."kind" = 'resign' THEN 'resigned'
    WHEN t."played_by" = 'host' THEN 'absent'
    WHEN (g."pieces" -> s."seat"::int ->> 'misses')::int >= 2 THEN 'misses'
    ELSE 'deadline'
  END
FROM "turns" t JOIN "games" g ON g."id" = t."game_id"
WHERE t."game_id" = s."game_id" AND t."seat" = s."seat" AND t."kind" IN ('resign', 'forfeit');
