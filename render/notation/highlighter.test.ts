import { expect, test } from 'vitest'
import { contrast } from '#schema/design/color.ts'
import { CODE_LANGUAGE_IDS, languageNamed } from '#schema/notation/languages.ts'
import { CODE_COLORS } from './code-colors.ts'
import { enginesFor, linesOfCode } from './engines.ts'
import { highlight } from './highlighter.ts'

test.each(CODE_LANGUAGE_IDS)('code in %s keeps every character, and has colours', (language) => {
  const code = `if (a < 1 && b) { "it's" } // &amp; <span class="x">я</span>\n\t\\x 😀 'y' # z`
  const tokens = highlight(code, language)
  expect(tokens.map(({ text }) => text).join('')).toBe(code)
  expect(tokens.some(({ role }) => role !== 'plain')).toBe(true)
})

test('a token of several lines is coloured on each', () => {
  expect(linesOfCode({ highlight }, 'if /* a\n\nb */', 'c')).toEqual([
    [
      { text: 'if', role: 'keyword' },
      { text: ' ', role: 'plain' },
      { text: '/* a', role: 'comment' },
    ],
    [],
    [{ text: 'b */', role: 'comment' }],
  ])
})

test('a fence names its language as programmers do', () => {
  expect(['C++', 'py', 'cs', 'kumir', ''].map(languageNamed)).toEqual([
    'cpp',
    'python',
    'csharp',
    undefined,
    undefined,
  ])
})

test('a text needs only the engines for what it holds', () => {
  const texts = ['$5 or $10', '`$x$`', '```\n$x$\n```', '```py\n$x$\n```', '$x$']
  expect(texts.map(enginesFor)).toEqual([[], [], [], ['highlight'], ['typeset']])
})

test.each(Object.entries(CODE_COLORS))(
  'every %s colour can be read on its ground',
  (_, { ground, ...inks }) => {
    for (const ink of Object.values(inks)) expect(contrast(ink, ground)).toBeGreaterThanOrEqual(4.5)
  },
)
