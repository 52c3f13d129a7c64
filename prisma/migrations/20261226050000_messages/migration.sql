CREATE TABLE "messages" (
    "id" BIGSERIAL NOT NULL,
    "game_id" UUID NOT NULL,
    "seat" SMALLINT,
    "text" TEXT NOT NULL,
    "posted_at" TIMESTAMPTZ(3) NOT NULL,
    "mailed_to" SMALLINT[] DEFAULT ARRAY[]::SMALLINT[],

    CONSTRAINT "messages_pkey" PRIMARY KEY ("game_id", "id")
);

ALTER TABLE "messages" ADD CONSTRAINT "messages_game_id_fkey"
  FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Every way of erasing a person, or of vacating a seat, ends in one of the two updates below.
CREATE FUNCTION "delete_seat_messages"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  DELETE FROM "messages" WHERE "game_id" = NEW."game_id" AND "seat" = NEW."seat";
  RETURN NULL;
END
$$;

CREATE TRIGGER "seats_take_messages" AFTER UPDATE OF "accepted", "name", "player_id" ON "seats"
  FOR EACH ROW WHEN (OLD."accepted" AND (NOT NEW."accepted" OR (NEW."name" IS NULL AND NEW."player_id" IS NULL)))
  EXECUTE FUNCTION "delete_seat_messages"();

CREATE FUNCTION "delete_host_messages"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  DELETE FROM "messages" WHERE "game_id" = NEW."id" AND "seat" IS NULL;
  RETURN NULL;
END
$$;

CREATE TRIGGER "hosts_take_messages" AFTER UPDATE OF "host_id" ON "games"
  FOR EACH ROW WHEN (NEW."host_id" IS NULL) EXECUTE FUNCTION "delete_host_messages"();
