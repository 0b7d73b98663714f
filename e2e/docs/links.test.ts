import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { packagePath } from '#api-server/platform/package-root.ts'

const PAGES = [
  'README.md',
  ...readdirSync(packagePath('docs'), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
]

const proseOf = (page) => readFileSync(packagePath(page), 'utf8').replace(/^ *(`{3,}).*?^ *\1$/gms, '')

/** As GitHub makes them. */
const anchorsOf = (page) =>
  Array.from(proseOf(page).matchAll(/^#+ (.+)$/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )

const linksOf = (page) =>
  Array.from(proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g), ([, path, anchor]) => ({
    file: path ? join(dirname(page), path) : page,
    anchor,
  }))

test.each(PAGES)('every link in %s leads to a file, and to its heading', (page) => {
  const resolves = ({ file, anchor }) =>
    existsSync(packagePath(file)) && (!anchor || anchorsOf(file).includes(anchor))
  expect(linksOf(page).filter((link) => !resolves(link))).toEqual([])
})

test('every page can be reached from the README', () => {
  const reached = new Set(['README.md'])
  for (const page of reached)
    for (const { file } of linksOf(page)) if (PAGES.includes(file)) reached.add(file)
  expect([...reached].sort()).toEqual(PAGES.toSorted())
})
