ALTER TABLE "games" ADD COLUMN "client_seeds_ignored" BOOLEAN NOT NULL DEFAULT false;
