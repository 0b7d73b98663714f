ALTER TABLE "decks" ADD COLUMN "share_code" text;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "address_hash" text;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "opens_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "closes_at" timestamp with time zone;--> statement-breakpoint
CREATE INDEX "sessions_closes_at_index" ON "sessions" USING btree ("closes_at");--> statement-breakpoint
ALTER TABLE "decks" ADD CONSTRAINT "decks_shareCode_unique" UNIQUE("share_code");