import { defineConfig } from 'vitest/config'

const SERVER_TESTS = ['{api,collab}-server/**/*.server.test.ts']
/**
 * With QUICK_TESTS, each of these long suites runs on one database only, which shortens CI. The
 * features of those that PGlite skips still meet it in the journeys, and in the access test, which calls every route.
 */
const SKIPPED_ON = {
  pglite: [
    '**/{deck-file,import,export,reports,notifications,modes,groups,group-sessions,session-log,audience,seats}.server.test.ts',
  ],
  postgresql: ['**/access.server.test.ts'],
}
const excludeOn = (database: keyof typeof SKIPPED_ON) =>
  process.env.QUICK_TESTS && process.env.TEST_DATABASE_URL ? SKIPPED_ON[database] : []
// Loading the source anew for each file would take a third of the run. So a test must undo what it mocks.
const shared = { isolate: false }
const patient = { ...shared, testTimeout: 60_000, hookTimeout: 60_000, expect: { poll: { timeout: 15_000 } } }

// Tests that start a server run on PGlite, and again on PostgreSQL where TEST_DATABASE_URL names one.
export default defineConfig({
  test: {
    // One more than CI has cores: the tests spend a fifth of their time waiting.
    maxWorkers: 3,
    silent: 'passed-only',
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{schema,render,web,api-server,collab-server}/**/*.test.ts', 'e2e/docs/*.test.ts'],
          exclude: SERVER_TESTS,
          testTimeout: 30_000,
          ...shared,
        },
      },
      {
        test: {
          name: 'pglite',
          include: SERVER_TESTS,
          exclude: excludeOn('pglite'),
          globalSetup: 'e2e/harness/blank-database.ts',
          env: { TEST_DATABASE_URL: '' },
          ...patient,
        },
      },
      {
        test: {
          name: 'operations',
          include: ['e2e/{cluster,operations}/*.test.ts'],
          globalSetup: 'e2e/harness/blank-database.ts',
          ...patient,
          testTimeout: 120_000,
        },
      },
      ...(process.env.TEST_DATABASE_URL
        ? [
            {
              test: {
                name: 'postgresql',
                include: SERVER_TESTS,
                exclude: excludeOn('postgresql'),
                ...patient,
              },
            },
          ]
        : []),
    ],
  },
})
