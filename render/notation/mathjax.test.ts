import fc from 'fast-check'
import { expect, test } from 'vitest'
import { splitNotation } from '#schema/notation/split.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { typesetPart } from './engines.ts'
import { typeset } from './mathjax.ts'

const r = String.raw
const marksOf = (tex) => typeset(tex, false).pieces.flatMap(({ marks }) => marks)
const lettersOf = (tex) =>
  marksOf(tex)
    .map(({ text = '' }) => text)
    .join('')
const widthOf = (tex) => typeset(tex, false).pieces[0].width

test.each([
  r`\frac{-b\pm\sqrt{b^2-4ac}}{2a}`,
  r`\mathbb{R}\mathcal{L}\leqslant\varnothing\angle\perp\parallel 30\degree`,
  r`\tg x+\ctg x+\arctg x`,
  r`\ce{2H2 + O2 ->[t] 2H2O <=> SO4^2-}`,
  r`\begin{cases}a\\b\\c\\d\\e\end{cases}`,
  r`\begin{align}a&=b\\c&=d\end{align}`,
  r`\cancel{x}\boxed{y}\overrightarrow{AB}\boldsymbol{a}`,
])('%s is drawn in outlines alone', (tex) => {
  expect(marksOf(tex).length).toBeGreaterThan(3)
  expect(lettersOf(tex)).toBe('')
})

test('letters that the font lacks are kept as text', () => {
  expect(lettersOf(r`v_{ср}=5\ \text{м/с}`)).toBe('срмс')
  expect(lettersOf(r`\text{Ёж é 中}\mathsf{A}\mathscr{B}`)).toBe('Ёжé中AB')
})

test('a decimal comma has no space after it, and a per cent sign hides nothing', () => {
  expect(widthOf('3,14')).toBe(widthOf('3.14'))
  expect(marksOf('5% + x')).toHaveLength(4)
})

test('a long formula can break, unless it is set apart, and a line break of its own stacks it', () => {
  const long = 'a+b+c+d+e+f=g+h+i+j+k+l'
  const [{ pieces }, whole] = [typeset(long, false), typeset(long, true).pieces]
  expect([pieces.length, whole.length]).toEqual([12, 1])
  expect(pieces.reduce((sum, { width }) => sum + width, 0)).toBeCloseTo(whole[0].width, -1)
  expect(widthOf(r`a\\a`)).toBe(widthOf('a'))
})

test.each([
  [r`\frac{1}{`, { fault: 'syntax' }],
  ['x^1^2', { fault: 'syntax' }],
  [r`\foo x`, { fault: 'command', command: r`\foo` }],
  ...[
    'def',
    'newcommand',
    'let',
    'href',
    'require',
    'style',
    'class',
    'unicode',
    'DeclareMathOperator',
    'mmlToken',
  ].map((name) => [`\\${name}\\a{\\a\\a}\\a`, { fault: 'command', command: `\\${name}` }]),
  [r`\begin{array}{*{999999999}{c}}a\end{array}`, { fault: 'size' }],
  [r`\begin{alignat}{999999999}a\end{alignat}`, { fault: 'size' }],
  [r`\rule{1em}{9999em}`, { fault: 'size' }],
  ['x'.repeat(LIMITS.formulaLength + 1), { fault: 'size' }],
])('%.40s is refused', (tex, fault) => {
  expect(typeset(tex, false)).toEqual(fault)
})

test('a fraction that stands alone is set large', () => {
  const heightIn = (text) => {
    const parts = splitNotation(text)
    return typesetPart({ typeset }, parts[0], parts).pieces[0].ascent
  }
  expect(heightIn(r`$\frac12$`)).toBeGreaterThan(1.3 * heightIn(r`$\frac12$ kg`))
})

test('an equation that is set apart cannot have a number', () => {
  expect(typeset(r`x\tag{1}`, true)).toEqual({ fault: 'syntax' })
})

test('a colour is only ever a colour, and one that a formula defines stays in it', () => {
  expect(marksOf(r`\color{red}x`)[0].color).toBe('red')
  expect(marksOf(r`\color{url(x)}x`)[0].color).toBeUndefined()
  expect(marksOf(r`\definecolor{red}{RGB}{0,0,255}\color{red}y`)[0].color).toBe('#0000ff')
  expect(marksOf(r`\color{red}z`)[0].color).toBe('red')
})

test('any LaTeX gives finite pieces or a fault', () => {
  const words = r`x я 1 { } ^ _ & \\ \frac \sqrt \left( \right) \text \ce \pmb \kern-9em \! \tag \begin{matrix} \end{matrix}`
  let drawn = 0
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...words.split(' ')), { minLength: 1, maxLength: 5 }),
      fc.boolean(),
      (parts, display) => {
        const { pieces = [] } = typeset(parts.join(' '), display)
        drawn += pieces.length
        expect(JSON.stringify(pieces)).not.toContain('null')
        for (const { width } of pieces) expect(width).toBeGreaterThan(0)
      },
    ),
    { seed: 3, numRuns: 300 },
  )
  expect(drawn).toBeGreaterThan(20)
})
