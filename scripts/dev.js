// Vite serves the pages on PORT and reloads them on change. It passes calls and sockets to the server,
// which runs from source on the next port and restarts on change.
import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { install, ROOT } from './prepare.js'

install()
const { createServer } = await import('vite')
const port = Number(process.env.PORT || 3000)
const target = `http://127.0.0.1:${port + 1}`
const proxy = { '^/(api|files)/': target, '^/(collab$|live/\\w+(/host)?$)': { target, ws: true } }
const vite = await createServer({
  configFile: join(ROOT, 'vite.config.ts'),
  clearScreen: false,
  server: { host: process.env.HOST || true, port, strictPort: true, proxy },
})
await vite.listen()

const [publicUrl] = [...vite.resolvedUrls.network, ...vite.resolvedUrls.local]
const tsx = join(ROOT, 'node_modules/tsx/dist/cli.mjs')
const server = spawn(process.execPath, [tsx, 'watch', '--clear-screen=false', 'api-server/cli/rostra.ts'], {
  cwd: ROOT,
  stdio: ['ignore', 'inherit', 'inherit'],
  env: { PUBLIC_URL: publicUrl, ...process.env, HOST: '127.0.0.1', PORT: String(port + 1) },
})
console.log('Open the development server here:')
vite.printUrls()

server.on('exit', (code) => process.exit(code ?? 0))
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.kill(signal))
