CREATE TABLE "exports" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" integer NOT NULL,
	"subject" text NOT NULL,
	"subject_id" integer NOT NULL,
	"order" jsonb NOT NULL,
	"title" text NOT NULL,
	"file_name" text NOT NULL,
	"status" text DEFAULT 'pending' NOT NULL,
	"error" text,
	"attempts" integer DEFAULT 0 NOT NULL,
	"held_until" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"expires_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "run_summaries" (
	"session_id" integer NOT NULL,
	"run" integer NOT NULL,
	"head" integer NOT NULL,
	"final" boolean NOT NULL,
	"participants" integer NOT NULL,
	"questions" integer NOT NULL,
	"answers" integer NOT NULL,
	"graded_answers" integer NOT NULL,
	"right_answers" integer NOT NULL,
	"average_ms" double precision,
	"marks" jsonb,
	"overview" text,
	CONSTRAINT "run_summaries_session_id_run_pk" PRIMARY KEY("session_id","run")
);
--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "erased" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "joined_at" timestamp with time zone DEFAULT now() NOT NULL;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "erasures" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "run_summaries" ADD CONSTRAINT "run_summaries_session_id_sessions_id_fk" FOREIGN KEY ("session_id") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "exports_user_id_index" ON "exports" USING btree ("user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "exports_subject_id_index" ON "exports" USING btree ("subject_id") WHERE "exports"."subject" = 'deck' and "exports"."status" = 'pending';--> statement-breakpoint
CREATE INDEX "session_runs_ended_at_index" ON "session_runs" USING btree ("ended_at");