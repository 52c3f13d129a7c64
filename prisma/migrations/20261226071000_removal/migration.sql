ALTER TABLE "players" ADD COLUMN "banned_at" TIMESTAMPTZ(3);

CREATE TABLE "removed_games" (
  "id" UUID NOT NULL,
  "link_secret" TEXT NOT NULL,

  CONSTRAINT "removed_games_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "games_ended_at_idx" ON "games"("ended_at") WHERE (ended_at IS NOT NULL);
CREATE INDEX "games_rematch_id_idx" ON "games"("rematch_id") WHERE (rematch_id IS NOT NULL);

-- What follows cannot be said in schema.prisma.

-- History may be deleted only by a transaction that has named its game in ladderpost.removed_game.
DROP TRIGGER "turns_append_only" ON "turns";
DROP TRIGGER "moves_append_only" ON "moves";

CREATE TRIGGER "turns_append_only" BEFORE UPDATE OR TRUNCATE ON "turns"
  FOR EACH STATEMENT EXECUTE FUNCTION "refuse_change"();

CREATE TRIGGER "moves_append_only" BEFORE UPDATE OR TRUNCATE ON "moves"
  FOR EACH STATEMENT EXECUTE FUNCTION "refuse_change"();

CREATE TRIGGER "turns_go_with_their_game" BEFORE DELETE ON "turns" FOR EACH ROW
  WHEN (OLD."game_id"::text IS DISTINCT FROM current_setting('ladderpost.removed_game', true))
  EXECUTE FUNCTION "refuse_change"();

CREATE TRIGGER "moves_go_with_their_game" BEFORE DELETE ON "moves" FOR EACH ROW
  WHEN (OLD."game_id"::text IS DISTINCT FROM current_setting('ladderpost.removed_game', true))
  EXECUTE FUNCTION "refuse_change"();

-- Stands in for a foreign key, which board_id cannot have because built-in boards have no row.
CREATE FUNCTION "hold_board"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM FROM "boards" WHERE "id" = NEW."board_id"::uuid FOR KEY SHARE;
  IF NOT FOUND THEN
    RAISE foreign_key_violation USING MESSAGE = 'the board of a new game has been removed';
  END IF;
  RETURN NULL;
END
$$;

CREATE TRIGGER "games_hold_their_board" AFTER INSERT ON "games"
  FOR EACH ROW WHEN (NEW."board_id" LIKE '________-____-____-____-____________') EXECUTE FUNCTION "hold_board"();
