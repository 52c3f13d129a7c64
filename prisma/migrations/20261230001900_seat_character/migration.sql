ALTER TABLE "seats" ADD COLUMN "character_id" TEXT;
