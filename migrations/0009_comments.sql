CREATE TABLE "thread_members" (
	"deck_id" integer NOT NULL,
	"thread_id" text NOT NULL,
	"user_id" integer NOT NULL,
	CONSTRAINT "thread_members_deck_id_thread_id_user_id_pk" PRIMARY KEY("deck_id","thread_id","user_id")
);
--> statement-breakpoint
ALTER TABLE "thread_members" ADD CONSTRAINT "thread_members_deck_id_decks_id_fk" FOREIGN KEY ("deck_id") REFERENCES "public"."decks"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "thread_members" ADD CONSTRAINT "thread_members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "thread_members_user_id_index" ON "thread_members" USING btree ("user_id");