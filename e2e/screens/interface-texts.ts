// What the interface can say, to tell its own words from users' and to know a key that was left untranslated.
import { LANGUAGES } from '#schema/language.ts'

const flatten = (tree, prefix = ''): [string, string][] =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  )

const entries: [string, string][] = []
for (const language of LANGUAGES)
  for (const namespace of ['app', 'live', 'answering', 'spoken'])
    entries.push(...flatten((await import(`#web/locales/${language}/${namespace}.ts`))[namespace]))

const plain = (text: string) => text.replace(/\s+/g, ' ').trim()
const literal = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')

/** A number or a date may stand in a text's gaps. With a user's words in it, it is no longer only ours. */
const patternOf = (text: string, gap: string) =>
  plain(text)
    .split(/\{\{.+?\}\}/)
    .map(literal)
    .join(gap)

const OURS = new RegExp(`^(?:${entries.map(([, text]) => patternOf(text, '[\\d .,:%]+')).join('|')})$`)
export const isInterfaceText = (text: string) => OURS.test(plain(text))

const GROUPS = new Set(entries.filter(([key]) => key.includes('.')).map(([key]) => key.split('.')[0]))

/** A key such as `menu.home`, an unfilled gap, or what a missing value turns into. */
export const isUntranslated = (text: string) =>
  /\{\{\w|\$t\(|\bundefined\b|\bNaN\b|\[object |Invalid Date/.test(text) ||
  GROUPS.has(/^(?:\w+:)?(\w+)(?:\.[\w-]+)+$/.exec(plain(text))?.[1])

/** Whether `text` is what this key says, in either language. */
export const says = (key: string, text: string) =>
  entries.some(([each, own]) => each === key && new RegExp(`^${patternOf(own, '.+')}$`).test(plain(text)))
