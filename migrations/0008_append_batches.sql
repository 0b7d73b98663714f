-- Appends a batch to each of several sessions' logs, and returns the sessions that took theirs. One whose head has
-- moved, or that someone else holds, is passed over. It is a function so that its plans are kept between calls.
-- `collab-server/live/log-writer.ts` builds the argument.
CREATE FUNCTION "append_batches"(batches jsonb) RETURNS SETOF integer LANGUAGE plpgsql AS $$
DECLARE
	batch record;
BEGIN
	FOR batch IN
		SELECT * FROM jsonb_to_recordset(batches) AS (
			"sessionId" integer, run integer, after integer, at timestamptz,
			events jsonb, seated jsonb, judged jsonb, "endedAt" timestamptz
		)
	LOOP
		PERFORM FROM sessions WHERE id = batch."sessionId" AND head_seq = batch.after FOR NO KEY UPDATE SKIP LOCKED;
		CONTINUE WHEN NOT FOUND;
		UPDATE sessions SET head_seq = head_seq + (batch.events IS NOT NULL)::integer, alive_at = batch.at
		WHERE id = batch."sessionId";
		IF batch.events IS NOT NULL THEN
			INSERT INTO session_batches (session_id, run, seq, events)
			VALUES (batch."sessionId", batch.run, batch.after + 1, batch.events);
		END IF;
		IF batch.seated IS NOT NULL THEN
			INSERT INTO seats (session_id, run, seat, token_hash, name, email, member_id, address_hash, admitted)
			SELECT batch."sessionId", batch.run, person.* FROM jsonb_to_recordset(batch.seated) AS person (
				seat integer, "tokenHash" text, name text, email text, "memberId" integer, "addressHash" text, admitted boolean
			)
			ON CONFLICT (session_id, run, seat) DO UPDATE SET token_hash = excluded.token_hash;
		END IF;
		IF batch.judged IS NOT NULL THEN
			UPDATE seats SET admitted = (batch.judged ->> seat::text)::boolean
			WHERE session_id = batch."sessionId" AND run = batch.run
				AND seat = ANY (ARRAY(SELECT jsonb_object_keys(batch.judged)::integer));
		END IF;
		IF batch."endedAt" IS NOT NULL THEN
			UPDATE session_runs SET ended_at = batch."endedAt" WHERE session_id = batch."sessionId" AND run = batch.run;
		END IF;
		RETURN NEXT batch."sessionId";
	END LOOP;
END;
$$;
