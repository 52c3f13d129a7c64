CREATE TABLE "races" (
  "id" UUID NOT NULL,
  "host_id" UUID,
  "name" TEXT,
  "join_code" TEXT,
  "moderator_token" TEXT,
  "board_id" TEXT NOT NULL,
  "gate" TEXT NOT NULL,
  "rules" JSON NOT NULL,
  "dice" JSON NOT NULL,
  "passes" SMALLINT NOT NULL,
  "ignore_accents" BOOLEAN NOT NULL,
  "join_open" BOOLEAN NOT NULL,
  "corrections" JSON NOT NULL,
  "starts_at" TIMESTAMPTZ(3),
  "ends_at" TIMESTAMPTZ(3),
  "ended_at" TIMESTAMPTZ(3),
  "settled_as" TEXT NOT NULL,
  "created_at" TIMESTAMPTZ(3) NOT NULL,
  "idempotency_key" BYTEA,
  "request_hash" BYTEA,

  CONSTRAINT "races_pkey" PRIMARY KEY ("id"),
  CONSTRAINT "races_host_id_fkey" FOREIGN KEY ("host_id") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

CREATE UNIQUE INDEX "races_join_code_key" ON "races"("join_code");
CREATE UNIQUE INDEX "races_host_id_idempotency_key_key" ON "races"("host_id", "idempotency_key") WHERE (idempotency_key IS NOT NULL);
CREATE INDEX "races_host_id_id_idx" ON "races"("host_id", "id");
CREATE INDEX "races_unfinished_idx" ON "races"("id") WHERE (settled_as <> 'finished'::text);

CREATE TABLE "entrants" (
  "id" UUID NOT NULL,
  "race_id" UUID NOT NULL,
  "game_id" UUID NOT NULL,
  "status" TEXT NOT NULL,
  "idempotency_key" BYTEA,
  "request_hash" BYTEA,

  CONSTRAINT "entrants_pkey" PRIMARY KEY ("id"),
  CONSTRAINT "entrants_race_id_fkey" FOREIGN KEY ("race_id") REFERENCES "races"("id") ON DELETE RESTRICT ON UPDATE CASCADE,
  CONSTRAINT "entrants_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE UNIQUE INDEX "entrants_game_id_key" ON "entrants"("game_id");
CREATE UNIQUE INDEX "entrants_race_id_idempotency_key_key" ON "entrants"("race_id", "idempotency_key") WHERE (idempotency_key IS NOT NULL);
CREATE INDEX "entrants_race_id_status_idx" ON "entrants"("race_id", "status");

CREATE TABLE "submissions" (
  "id" UUID NOT NULL,
  "race_id" UUID NOT NULL,
  "entrant_id" UUID NOT NULL,
  "cell" SMALLINT NOT NULL,
  "status" TEXT NOT NULL,
  "text" TEXT,
  "url" TEXT,
  "answer" TEXT,
  "note" TEXT,
  "submitted_at" TIMESTAMPTZ(3) NOT NULL,
  "reviewed_at" TIMESTAMPTZ(3),
  "idempotency_key" BYTEA,
  "request_hash" BYTEA,

  CONSTRAINT "submissions_pkey" PRIMARY KEY ("id"),
  CONSTRAINT "submissions_entrant_id_fkey" FOREIGN KEY ("entrant_id") REFERENCES "entrants"("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE UNIQUE INDEX "submissions_entrant_id_idempotency_key_key" ON "submissions"("entrant_id", "idempotency_key");
CREATE INDEX "submissions_race_id_id_idx" ON "submissions"("race_id", "id");
CREATE INDEX "submissions_pending_idx" ON "submissions"("race_id", "id") WHERE (status = 'pending'::text);

-- What follows cannot be said in schema.prisma.

CREATE TRIGGER "races_hold_their_board" AFTER INSERT ON "races"
  FOR EACH ROW WHEN (NEW."board_id" LIKE '________-____-____-____-____________') EXECUTE FUNCTION "hold_board"();
