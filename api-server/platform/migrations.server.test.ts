// Each migration is applied to a database that has rows, as an operator's has. A new one needs its entry here.
import { readdirSync } from 'node:fs'
import { sql } from 'drizzle-orm'
import { expect, test } from 'vitest'
import { testDatabase } from '#e2e/harness/test-server.ts'
import { migrations, ownObjects } from '../backup/format.ts'
import { MIGRATIONS } from './database.ts'

interface Step {
  /** Rows as the release before it wrote them. They stay for the later migrations. */
  given?: string
  /** Each of these queries gives true afterwards. */
  holds: string[]
  /** And each of these statements is refused, with this error. */
  refuses?: [statement: string, error: RegExp][]
}

const EXPORT = `insert into exports (user_id, subject, subject_id, "order", title, file_name) values (1, 'deck', 1, '{}', '', '')`

const STEPS: Record<string, Step> = {
  '0000_foundation': { holds: ['select count(*) = 0 from users'] },
  '0001_editor': {
    given: `
      insert into users (id, email, name, language, password_hash)
        values (1, 'a@example.org', 'A', 'ru', 'hash'), (2, 'b@example.org', 'B', 'ru', null);
      insert into decks (id, owner_id, visible, head_seq, projected_seq, name, category_id, slide_count, cover)
        values (1, 1, false, 5, 5, 'Deck', 1, 1, '{}');
      insert into sessions (id, code, deck_id, mode, alive_at)
        values (1, '111111', 1, 'managed', now()), (2, '222222', 1, 'managed', now());
      insert into session_runs (session_id, run, snapshot) values (1, 1, '{"name": "Deck"}');
      insert into seats (session_id, run, seat, token_hash, name) values (1, 1, 1, 'hash', 'Аня');
      insert into imports (user_id, file_name, file, start_from) values (1, 'quiz.gift', 'text', 1)`,
    holds: [
      'select projected_seq = 0 from decks',
      `select snapshot = '{"name": "Deck", "theme": "indigo", "settings": {"logo": null}}' from session_runs`,
    ],
  },
  '0002_live': {
    holds: ['select share_code is null from decks', 'select bool_and(closes_at is null) from sessions'],
  },
  '0003_library': {
    given: `
      update decks set projected_seq = 5;
      update sessions set closes_at = now() + (id * 2 - 3) * interval '1 day';
      insert into files (id, owner_id, format, width, height, bytes) values ('picture', 2, 'png', 1, 1, 1)`,
    holds: [
      `select array_agg(activated order by id) = '{t,f}' from users`,
      `select array_agg(end_announced order by id) = '{t,f}' from sessions`,
      'select projected_seq = 0 and deleted_at is null from decks',
      'select admitted from seats',
    ],
  },
  '0004_reports': {
    given: 'delete from users where id = 2',
    holds: [
      'select not erased and joined_at is not null from seats',
      'select sum(erasures) = 0 from sessions',
      `select owner_id = 2 from files`,
    ],
    refuses: [[`${EXPORT}, (2, 'deck', 1, '{}', '', '')`, /exports_subject_id_index/]],
  },
  '0005_import': { holds: [`select file_name = 'quiz.gift' and kind is null from imports`] },
  '0006_ai': {
    holds: ['select count(*) = 0 from generations'],
    refuses: [['delete from token_entries', /append-only/]],
  },
  '0007_billing': {
    holds: ['select bonuses = 0 and not blocked from users', 'select not barred from decks'],
    refuses: [['delete from bonus_entries', /append-only/]],
  },
  '0008_append_batches': {
    holds: [
      `select append_batches('[{"sessionId": 1, "run": 1, "after": 0, "at": "2026-09-01", "events": []}]') = 1`,
      'select seq = 1 from session_batches',
    ],
  },
  '0009_comments': { holds: ['select count(*) = 0 from thread_members'] },
  '0010_report_form': {
    given: `
      insert into run_summaries
        (session_id, run, head, final, participants, questions, answers, graded_answers, right_answers, overview)
        values (1, 1, 1, true, 7, 0, 0, 0, 0, '{}')`,
    holds: ['select overview is null and participants = 7 from run_summaries'],
  },
  '0011_payers': {
    given: `insert into token_entries (user_id, kind, amount, day) values (1, 'grant', 5, now())`,
    holds: ['select amount = 5 and not uncapped from token_entries'],
  },
  '0012_members_by_name': {
    given: `
      insert into groups (owner_id, name, sort_key, code) values (1, '7B', '7b', '12345678');
      insert into group_members (group_id, name, surname, sort_key, email, pass)
        select id, 'Anna', 'Belova', 'belova anna', 'anna@school.example', 'pass' from groups`,
    holds: [
      `select email = 'anna@school.example' from group_members`,
      'update group_members set email = null returning true',
    ],
  },
}

const NAMES = readdirSync(MIGRATIONS.migrationsFolder)
  .flatMap((file) => /^(.+)\.sql$/.exec(file)?.[1] ?? [])
  .sort()

const { db, runScript } = await testDatabase()

test('every migration has its entry', () => {
  expect(Object.keys(STEPS)).toEqual(NAMES)
  expect(migrations()).toHaveLength(NAMES.length)
})

test('each keeps the rows that it finds, and gives them what the next release expects', async () => {
  for (const kind of ['TABLE', 'FUNCTION'] as const)
    for (const name of ownObjects(kind)) await runScript(`drop ${kind} if exists "${name}" cascade`)
  for (const [at, { sql: statements }] of migrations().entries()) {
    const { given, holds, refuses = [] } = STEPS[NAMES[at]]
    if (given) await runScript(given)
    for (const statement of statements) await db.execute(sql.raw(statement))
    for (const query of holds)
      expect([...(await runScript(query))].flatMap(Object.values), `${NAMES[at]}: ${query}`).toEqual([true])
    for (const [statement, error] of refuses) await expect(runScript(statement)).rejects.toThrow(error)
  }
})
