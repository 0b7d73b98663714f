// After a whole sweep: fails if the source has a route or a titled dialog that was not seen, and writes a gallery.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { matchPath } from 'react-router-dom'
import { says } from './interface-texts.ts'
import { FOLDER } from './views.ts'

const read = (...path: string[]) => readFileSync(join(...path), 'utf8')
const screens = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.json'))
  .map((name) => JSON.parse(read(FOLDER, name)))

/** A nested route's path is only the end of its address. One that redirects has no screen. */
const routes = [...read('web/app/router.tsx').matchAll(/path: '([^']+)'(?!, element: <Navigate)/g)].map(
  ([, path]) => path,
)
const visits = (route: string, path: string) =>
  /^[/*]/.test(route) ? matchPath(route, path) : path.endsWith(`/${route}`)

const titles = readdirSync('web', { recursive: true })
  .filter((name) => name.endsWith('.tsx'))
  .flatMap((name) => [
    ...read('web', name).matchAll(/<(?:\w*Dialog|Confirm)\s[^>]*?title=\{t\('([\w.]+)'[,)]/g),
  ])
  .map(([, key]) => key)

const unseen = [
  ...routes.filter((route) => !screens.some(({ path }) => visits(route, path))),
  ...titles.filter((key) => !screens.some(({ dialogs }) => dialogs.some((title) => says(key, title ?? '')))),
]

const gallery = screens.map(({ name, faults }) => {
  const pictures = Object.keys(faults).map((view) => {
    const file = `${name}.${view}.png`
    return `<a href="${file}"><img src="${file}" alt="${view}" title="${view}" loading="lazy"></a>`
  })
  return `<h2>${name}</h2><p>${pictures.join('')}</p>`
})
const STYLE = 'p { display: flex; gap: 8px; overflow: auto } img { height: 400px; border: 1px solid gray }'
writeFileSync(join(FOLDER, 'index.html'), `<!doctype html><style>${STYLE}</style>${gallery.join('\n')}`)

console.log(`${screens.length} screens, of ${routes.length} routes and ${titles.length} titled dialogs`)
if (unseen.length > 0 || routes.length === 0 || titles.length === 0) {
  console.error(`No test in e2e/screens looks at: ${unseen.join(', ')}`)
  process.exitCode = 1
}
