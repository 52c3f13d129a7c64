ALTER TABLE "boards"
    ADD COLUMN "deleted_at" TIMESTAMPTZ(3),
    ADD COLUMN "idempotency_key" BYTEA,
    ADD COLUMN "request_hash" BYTEA;

CREATE UNIQUE INDEX "boards_owner_id_idempotency_key_key" ON "boards"("owner_id", "idempotency_key") WHERE (idempotency_key IS NOT NULL);
