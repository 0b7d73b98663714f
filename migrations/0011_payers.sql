ALTER TABLE "token_entries" ADD COLUMN "uncapped" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "payments" ADD COLUMN "bought_ms" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX "seats_email_index" ON "seats" USING btree ("email") WHERE "seats"."email" is not null;