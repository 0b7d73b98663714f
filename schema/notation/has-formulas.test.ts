import { expect, test } from 'vitest'
import { question } from '#e2e/harness/api.ts'
import { content, words } from '#e2e/harness/slides.ts'
import { newElement } from '../elements/registry.ts'
import { hasFormulas } from './has-formulas.ts'

test.each([
  ['an option', question('Which?', ['$x$']), true],
  ['a text box', content(words('$x$')), true],
  ['prices', question('$5 or $10', ['5$', '10$']), false],
  ['notes and code', { ...content(newElement('code', { source: '$x$' })), notes: '$x$' }, false],
])('a deck with dollar signs in %s is told apart', (_, slide, has) => {
  expect(hasFormulas({ slides: [slide] })).toBe(has)
})
