ALTER TABLE "players" ADD COLUMN "language" TEXT NOT NULL DEFAULT 'en', ADD COLUMN "time_zone" TEXT;
ALTER TABLE "seats" ADD COLUMN "language" TEXT, ADD COLUMN "time_zone" TEXT;
ALTER TABLE "webhooks" ADD COLUMN "language" TEXT NOT NULL DEFAULT 'en';
