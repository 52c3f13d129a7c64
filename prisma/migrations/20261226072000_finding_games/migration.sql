ALTER TABLE "seats" ADD COLUMN "external_host_id" UUID;

CREATE INDEX "seats_external_host_id_external_id_game_id_idx" ON "seats"("external_host_id", "external_id", "game_id") WHERE (external_id IS NOT NULL);
CREATE INDEX "games_board_id_host_id_id_idx" ON "games"("board_id", "host_id", "id");
CREATE INDEX "games_host_id_ended_at_idx" ON "games"("host_id", "ended_at") WHERE (ended_at IS NOT NULL);

-- What follows cannot be said in schema.prisma.

-- A hash for each entry of a game's metadata. It includes the host, so a search meets no other host's games.
CREATE FUNCTION "metadata_keys"("host" UUID, "metadata" JSON) RETURNS BIGINT[] LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
  SELECT array_agg(hashtextextended("host"::text || "key" || '=' || "value", 0)) FROM json_each_text("metadata")
$$;

CREATE INDEX "games_metadata_idx" ON "games" USING gin ("metadata_keys"("host_id", "metadata"))
  WITH (fastupdate = off) WHERE ("metadata"::text <> '{}');
