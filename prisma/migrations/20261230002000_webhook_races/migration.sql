ALTER TABLE "webhooks" ADD COLUMN "race_id" UUID;
ALTER TABLE "webhooks" ADD CONSTRAINT "webhooks_race_id_fkey"
  FOREIGN KEY ("race_id") REFERENCES "races"("id") ON DELETE CASCADE ON UPDATE CASCADE;
CREATE INDEX "webhooks_race_id_idx" ON "webhooks"("race_id") WHERE (race_id IS NOT NULL);
