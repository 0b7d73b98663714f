CREATE TABLE "generations" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" integer NOT NULL,
	"kind" text NOT NULL,
	"subject" text NOT NULL,
	"deck_id" integer,
	"status" text DEFAULT 'pending' NOT NULL,
	"error" text,
	"cost" integer NOT NULL,
	"steps" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"result" jsonb,
	"held_until" timestamp with time zone NOT NULL,
	"deadline" timestamp with time zone NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "token_entries" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "token_entries_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"user_id" integer NOT NULL,
	"kind" text NOT NULL,
	"amount" integer NOT NULL,
	"generation_id" uuid,
	"purpose" text,
	"day" date NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "generations" ADD CONSTRAINT "generations_deck_id_decks_id_fk" FOREIGN KEY ("deck_id") REFERENCES "public"."decks"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "generations_user_id_created_at_index" ON "generations" USING btree ("user_id","created_at");--> statement-breakpoint
CREATE INDEX "generations_deck_id_index" ON "generations" USING btree ("deck_id");--> statement-breakpoint
CREATE INDEX "generations_held_until_index" ON "generations" USING btree ("held_until") WHERE "generations"."status" = 'pending';--> statement-breakpoint
CREATE INDEX "token_entries_user_id_index" ON "token_entries" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "token_entries_day_index" ON "token_entries" USING btree ("day");--> statement-breakpoint
CREATE UNIQUE INDEX "token_entries_one_reserve" ON "token_entries" USING btree ("generation_id") WHERE "token_entries"."kind" = 'reserve';--> statement-breakpoint
CREATE UNIQUE INDEX "token_entries_one_end" ON "token_entries" USING btree ("generation_id") WHERE "token_entries"."kind" in ('settle', 'refund');--> statement-breakpoint
CREATE FUNCTION "refuse_change"() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE EXCEPTION '% is append-only', TG_TABLE_NAME; END $$;--> statement-breakpoint
CREATE TRIGGER "token_entries_append_only" BEFORE UPDATE OR DELETE OR TRUNCATE ON "token_entries" FOR EACH STATEMENT EXECUTE FUNCTION "refuse_change"();
