import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hasNotation, splitNotation } from './split.ts'

const found = (text) =>
  splitNotation(text).flatMap((part) => (part.kind === 'text' ? [] : [`${part.kind} ${part.text}`]))

test.each([
  '$5 or $10',
  '$5 или $10',
  '5$ и 10$',
  '5$, 10$ и 15$',
  '5$-10$',
  '$5-$10',
  '$5 or 10$',
  'от $5 до 10$',
  'US$5 and US$10',
  '$20,000 and $30,000',
  '=$A$1+$B$2',
  '$, $$ or $$$',
  '$HOME/$USER',
  'Цена ($) и доход ($)',
  '$5 (or US$)',
  '$PATH:$(pwd)',
  'echo "$a" "$b"',
  '$user->$name',
  '$a[$i]',
  '$ x $',
  '$$ $$',
  '$a\nb$',
  'a lone ` and a lone $',
  '```js\nnever closed',
])('%j stays text', (text) => {
  expect(splitNotation(text)).toEqual([{ kind: 'text', source: text, text }])
  expect(hasNotation(splitNotation(text))).toBe(false)
})

test.each([
  ['Solve $x^2=4$.', ['formula x^2=4']],
  ['$5$ or $10$', ['formula 5', 'formula 10']],
  ['$a$$b$', ['formula a', 'formula b']],
  ['the $n$th', ['formula n']],
  ['25$^\\circ$C', ['formula ^\\circ']],
  ['$5 buys $x$ apples', ['formula x']],
  ['$\\$5 + x$', ['formula \\$5 + x']],
  ['$2 \\cdot ab + 3$', ['formula 2 \\cdot ab + 3']],
  ['$$\n a \\\\ b\n$$', ['formula a \\\\ b']],
  ['`$a$` and $b$', ['code $a$', 'formula b']],
  ['Prints?\n```php\n  echo $a.$b;\n```', ['listing   echo $a.$b;']],
  ['```x```', ['code x']],
])('%j holds %j', (text, parts) => {
  expect(found(text)).toEqual(parts)
})

test('an escaped sign is shown as a sign, and opens nothing', () => {
  expect(splitNotation('\\$x\\$').map(({ kind, text }) => [kind, text])).toEqual([
    ['text', '$'],
    ['text', 'x'],
    ['text', '$'],
  ])
})

test('double signs set a formula apart, and a fence names its language', () => {
  expect(splitNotation('$a$ $$b$$```c++\nx\n```')).toMatchObject([
    { display: false },
    { kind: 'text' },
    { display: true },
    { language: 'c++', text: 'x' },
  ])
})

test('the parts of any text add up to it', () => {
  const unit = fc.constantFrom('$', '$$', '`', '```', '\\', '\n', ' ', 'x', '5', 'я')
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
      expect(splitNotation(text).reduce((all, { source }) => all + source, '')).toBe(text)
    }),
    { seed: 1, numRuns: 2000 },
  )
})
