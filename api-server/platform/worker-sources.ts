/** Each worker's source. The build makes `dist/server/<name>.js` of it. */
export const WORKERS = {
  'import-worker': 'api-server/import/import-worker.ts',
  'members-worker': 'api-server/groups/members-worker.ts',
  'report-worker': 'api-server/reports/report-worker.ts',
  'export-worker': 'api-server/export/export-worker.ts',
  'material-worker': 'api-server/ai/material/material-worker.ts',
} as const

export type WorkerName = keyof typeof WORKERS
