-- A stored overview lacks the teams, the repairs and the Q&A. The dashboard folds the run when there is none.
UPDATE "run_summaries" SET "overview" = NULL;
