import { appendFile, readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { brotliCompressSync, constants, gzipSync } from 'node:zlib'
import react from '@vitejs/plugin-react'
import { defineConfig, type Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { WORKERS } from '#api-server/platform/worker-sources.ts'
import { entryPageOf, NONCE_MARK } from './schema/api/pages.ts'
import { KEPT_ON_DEMAND } from './web/features/editor/sync/offline-app.ts'

const path = (relative: string) => join(import.meta.dirname, relative)

/** Compresses assets once, at build time: a hall full of phones must not cost the server that work. */
function precompress(): Plugin {
  return {
    name: 'precompress',
    async writeBundle({ dir = '' }) {
      for (const name of await readdir(dir, { recursive: true })) {
        if (!/\.(js|css|svg)$/.test(name)) continue
        const file = join(dir, name)
        const content = await readFile(file)
        await writeFile(`${file}.gz`, gzipSync(content, { level: 9 }))
        await writeFile(
          `${file}.br`,
          brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
        )
      }
    },
  }
}

/** In development, gives phones' URLs their own entry, as the server does. */
function phoneEntry(): Plugin {
  return {
    name: 'phone-entry',
    configureServer({ middlewares }) {
      middlewares.use((request, _response, next) => {
        if (entryPageOf(request.url ?? '') === 'phone.html') request.url = '/phone.html'
        next()
      })
    },
  }
}

/** The service worker keeps the app for when there is no network. While there is, pages come from the server. */
const offline = VitePWA({
  manifest: false,
  injectRegister: false,
  workbox: {
    globPatterns: [
      'index.html',
      'assets/*.{js,css,svg}',
      'assets/*-{latin,cyrillic}-{wght,400,700}-*.woff2',
      'assets/inter-*.woff2',
    ],
    globIgnores: ['assets/{mathjax,highlighter,Notation}-*'],
    maximumFileSizeToCacheInBytes: 8 * 1024 * 1024,
    inlineWorkboxRuntime: true,
    skipWaiting: true,
    clientsClaim: true,
    directoryIndex: null,
    navigateFallback: null,
    runtimeCaching: [
      {
        urlPattern: KEPT_ON_DEMAND,
        handler: 'CacheFirst',
        options: { cacheName: 'notation', expiration: { maxEntries: 8 } },
      },
      {
        urlPattern: ({ request, url }) =>
          request.mode === 'navigate' && /^\/($|library$|editor\/)/.test(url.pathname),
        handler: 'NetworkOnly',
        options: {
          precacheFallback: { fallbackURL: 'index.html' },
          plugins: [
            {
              // A Wi-Fi that leads nowhere, or a proxy whose server is down, counts as no network.
              requestWillFetch: async ({ request }) =>
                new Request(request.url, { signal: AbortSignal.timeout(5000), redirect: 'manual' }),
              fetchDidSucceed: async ({ response }) =>
                response.status < 500 ? response : Promise.reject(new Error('The server is down')),
            },
          ],
        },
      },
    ],
  },
})

/** A bundle drops the notices of its libraries and fonts, and their licences ask that a copy has them. */
const license = { fileName: 'licenses.txt' }

/** The service worker is bundled apart, so Vite does not list what is in it. */
function serviceWorkerLicences(): Plugin {
  return {
    name: 'service-worker-licences',
    async writeBundle({ dir = '' }) {
      for (const name of ['workbox-core', 'idb']) {
        const text = await readFile(path(`node_modules/${name}/LICENSE`), 'utf8')
        await appendFile(join(dir, license.fileName), `\n## ${name}\n\n${text}`)
      }
    },
  }
}

const web = defineConfig({
  root: path('web'),
  html: { cspNonce: NONCE_MARK },
  resolve: { alias: [{ find: /^zod$/, replacement: path('web/app/zod-without-eval.ts') }] },
  plugins: [react(), phoneEntry(), precompress(), offline, serviceWorkerLicences()],
  build: {
    outDir: path('dist/web'),
    emptyOutDir: true,
    license,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1600,
    reportCompressedSize: false,
    rolldownOptions: { input: { app: path('web/index.html'), phone: path('web/phone.html') } },
  },
})

const server = defineConfig({
  // They take 110 MB to install, of which 2 are used. So they are bundled, and are no dependencies of the package.
  ssr: { noExternal: [/^@mathjax\//, 'mhchemparser', 'highlight.js'] },
  build: {
    ssr: true,
    target: 'node20',
    license,
    outDir: path('dist/server'),
    rolldownOptions: {
      input: { rostra: 'api-server/cli/rostra.ts', ...WORKERS },
      // All in one folder, where `packagePath` expects to find itself.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
})

export default defineConfig(({ mode }) => (mode === 'server' ? server : web))
