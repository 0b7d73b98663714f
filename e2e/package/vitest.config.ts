import { defineConfig } from 'vitest/config'

// Apart from `npm test`, since it needs the npm registry and a git checkout.
export default defineConfig({
  test: { include: ['e2e/package/*.test.ts'], testTimeout: 600_000, hookTimeout: 120_000 },
})
