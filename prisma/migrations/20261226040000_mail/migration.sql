ALTER TABLE "mail_slots"
  ADD COLUMN "job_id" BIGINT,
  ADD COLUMN "taken_at" TIMESTAMPTZ(3),
  ADD COLUMN "last_event" INTEGER;

CREATE TABLE "game_unsubscriptions" (
  "address_key" BYTEA NOT NULL,
  "game_id" UUID NOT NULL,

  CONSTRAINT "game_unsubscriptions_pkey" PRIMARY KEY ("address_key", "game_id")
);

CREATE INDEX "game_unsubscriptions_game_id_idx" ON "game_unsubscriptions"("game_id");

ALTER TABLE "game_unsubscriptions" ADD CONSTRAINT "game_unsubscriptions_game_id_fkey"
  FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- The same as addressKey() in the source.
CREATE FUNCTION "address_key"("email" TEXT) RETURNS BYTEA LANGUAGE sql STABLE AS $$
  SELECT substring(sha256(convert_to('address:' || "email", 'UTF8')) FOR 16)
$$;

-- Mail comes on again by its own page, or when the address is confirmed. Either way, each seat that
-- went without mail gets its link in the same commit, since the host may have replaced it meanwhile.
CREATE FUNCTION "mail_silenced_seats"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  WITH "silenced" AS (
    UPDATE "seats" SET "mail_status" = NULL
    WHERE "email" IS NOT NULL AND "mail_status" = 'unsubscribed' AND "game_status" IN ('waiting', 'active')
      AND address_key("email") = OLD."address_key"
    RETURNING "game_id", "seat", "accepted", "link_version")
  INSERT INTO "outbox" ("topic", "lane", "owner", "game_id", "payload", "created_at", "run_at")
  SELECT 'game-mail', "game_id" || '/' || "seat",
    coalesce((SELECT g."host_id"::text FROM "games" g WHERE g."id" = "silenced"."game_id"), ''), "game_id",
    jsonb_build_object('kind', CASE WHEN "accepted" THEN 'mail-on' ELSE 'invitation' END,
      'seat', "seat", 'linkVersion', "link_version", 'nextTurn', 1),
    now(), now()
  FROM "silenced";
  RETURN NULL;
END
$$;

CREATE TRIGGER "unsubscriptions_undone" AFTER DELETE ON "unsubscriptions"
  FOR EACH ROW EXECUTE FUNCTION "mail_silenced_seats"();

CREATE TRIGGER "game_unsubscriptions_undone" AFTER DELETE ON "game_unsubscriptions"
  FOR EACH ROW EXECUTE FUNCTION "mail_silenced_seats"();
