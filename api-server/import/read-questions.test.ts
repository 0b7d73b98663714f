import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { slideDraft } from '#schema/deck/deck.ts'
import { readQuestions } from './read-questions.ts'

const read = (content) => readQuestions({ file: Buffer.from(content), from: 1, language: 'ru' })
/** Each slide as "title | option | =right option". */
const slides = (content) =>
  read(content).found.map(({ draft: slide }) =>
    [slide.title, ...slide.options.map(({ text, correct }) => (correct ? `=${text}` : text))].join(' | '),
  )

describe('GIFT', () => {
  test.each([
    ['a choice', 'Capital? {=Paris ~Rome}', 'Capital? | =Paris | Rome'],
    [
      'a title, comments and feedback',
      '// note\n$CATEGORY: a/b\n::T1:: Capital? {\n=Paris#Yes\n// no\n~Rome #No\n####General\n}',
      'Capital? | =Paris | Rome',
    ],
    ['a missing word', 'The sky is {~red =blue} by day.', 'The sky is _____ by day. | red | =blue'],
    ['true, in the language of the question', 'The Sun is a star.{T}', 'The Sun is a star. | =True | False'],
    ['false, with feedback', 'Луна — звезда. { false #Нет #Да}', 'Луна — звезда. | Верно | =Неверно'],
    [
      'escapes',
      'Is a\\{1\\}\\: 2\\=2?\\nSay. {=\\#1 \\~ yes ~a\\\\b}',
      'Is a{1}: 2=2?\nSay. | =#1 ~ yes | a\\b',
    ],
    ['an unescaped = in the question', '2+2=? {=4 ~5}', '2+2=? | =4 | 5'],
    [
      'an unescaped = in answers on their own lines',
      'Solve {\n=x = 2\n~x=3\n~x = y\n}',
      'Solve | =x = 2 | x=3 | x = y',
    ],
    ['several answers on each of two lines', 'Pick {=a ~b\n~c ~d}', 'Pick | =a | b | c | d'],
    [
      'HTML',
      '[html]<p>H<sub>2</sub>O &amp; 1 &lt; 2?</p> {=<b>Water</b> ~[plain]<b>}',
      'H₂O & 1 < 2? | =Water | <b>',
    ],
    [
      'markup in plain text, which stays text',
      'What is <img>? {=a <tag> ~=1+1}',
      'What is <img>? | =a <tag> | =1+1',
    ],
    ['feedback on several answers a line', 'Q {=a#Yes ~b#No\n~c#No ~d#No}', 'Q | =a | b | c | d'],
    ['spaces after the marks', 'Q {~ a = b\n~ c ~ d}', 'Q | a | =b | c | d'],
    ['no spaces at all', 'Q{~a=b~c}', 'Q | a | =b | c'],
    ['a key in the middle of a line', 'Q {\n~3 =4\n~5}', 'Q | 3 | =4 | 5'],
    ['equations on one line', 'Solve {~x=3 =x=2 ~x=4}', 'Solve | x=3 | =x=2 | x=4'],
    ['a sharp sign', 'Q {=C# ~Java# ~Go#No}', 'Q | =C# | Java | Go'],
    ['powers', '[html]2<sup>n+1</sup> {=3<sup>2</sup> ~32}', '2^(n+1) | =3² | 32'],
    ['a full stop after true', 'The Sun is a star {T}.', 'The Sun is a star. | =True | False'],
    ['a comment after the braces', 'Two and two {=4 ~5} // easy', 'Two and two | =4 | 5'],
    [
      'a missing word before a line break',
      'The sky is {~red =blue}\nby day.',
      'The sky is _____ by day. | red | =blue',
    ],
    ['a heading right above a title', 'History test\n::Q1:: When? {=988 ~1147}', 'When? | =988 | 1147'],
    ['a heading right below a question', 'When? {=988 ~1147}\nPart two', 'When? | =988 | 1147'],
    ['partial credit beside a right answer', 'Q {=a ~%50%b ~c}', 'Q | =a | b | c'],
    ['a title with no other text', '::Capital?:: {=Paris ~Rome}', 'Capital? | =Paris | Rome'],
    [
      'blank lines inside a question',
      '::T::\n\nCapital?\n\n{\n\n=Paris\n\n~Rome\n\n}',
      'Capital? | =Paris | Rome',
    ],
  ])('reads %s', (_, source, expected) => {
    expect(slides(source)).toEqual([expected])
  })

  test('weights with no full credit make a question with several answers', () => {
    const source = 'Primes? {~%50%2 ~%50%3 ~%-100%4}'
    expect(slides(source)).toEqual(['Primes? | =2 | =3 | 4'])
    expect(read(source).found[0].draft.settings).toEqual({ multiple: true })
  })

  test('questions with no blank line between them are told apart', () => {
    expect(slides('One? {=a ~b}\nTwo,\nwrapped? {\n=c\n~d\n}\n::T::Three? {=e ~f}')).toEqual([
      'One? | =a | b',
      'Two, wrapped? | =c | d',
      'Three? | =e | f',
    ])
  })

  test.each([
    ['short_answer', 'Who? {=me =I}'],
    ['numerical', 'When? {#1822:5}'],
    ['matching', 'Match {=a -> 1 =b -> 2}'],
    ['essay', 'Explain. {}'],
    ['no_answers', 'Chapter 2'],
    ['unclosed', 'Q {=a ~b'],
    ['several_blocks', 'A {=a ~b} and {=c ~d}'],
    ['no_question', '{=a ~b}'],
    ['no_key', 'Q {~a ~b}'],
    ['picture', '[html]What is this?<img src\\="a.png"> {=a ~b}'],
    ['same_options', 'Q {=x#1 ~x#2}'],
    ['few_options', 'Q {~%100%a}'],
    ['many_options', `Q {=a ${'~b '.repeat(8)}}`],
    ['question_long', `${'long '.repeat(250)}{=a ~b}`],
    ['option_long', `Q {=a ~${'b'.repeat(256)}}`],
  ])('%s is skipped with its line, and its neighbours import', (code, source) => {
    const file = `Before {=a ~b}\n\n${source}\n\nAfter {=a ~b}`
    expect(read(file).skipped).toMatchObject([{ code, line: 3 }])
    expect(slides(file)).toEqual(['Before | =a | b', 'After | =a | b'])
  })

  test('the list of what was skipped is bounded, and says so', () => {
    const { skipped } = read('Essay {}\n\n'.repeat(5000))
    expect(skipped).toHaveLength(1001)
    expect(skipped.at(-1).code).toBe('many_skipped')
  })

  test('any text gives valid slides or a reason', () => {
    const piece = fc.constantFrom(
      '{',
      '}',
      '=',
      '~',
      '#',
      '\\',
      '::',
      '%50%',
      '\n',
      '\n\n',
      ' ',
      'a',
      'T',
      '->',
      '[html]',
      '<b>',
      '//',
      '😀',
      '&#0;',
      '&#xd800;',
      'Q {=a ~b}',
    )
    let found = 0
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
        const result = read(`Before\n\n${pieces.join('')}`) ?? {}
        found += result.found?.length ?? 0
        for (const { draft: slide } of result.found ?? [])
          expect(slideDraft.parse(slide).options.some(({ correct }) => correct)).toBe(true)
        expect(JSON.stringify(result)).not.toMatch(/\\u0000|\\ud[89a-f]|[\ufdd0-\ufdd7]/)
      }),
      { seed: 7, numRuns: 1500 },
    )
    expect(found).toBeGreaterThan(100)
  })
})

describe('a file as people save it', () => {
  const clean = '// Тест\nЧто такое «йод»? {\n=Элемент\n~Ёж\n}\n\nВода мокрая. {TRUE}\n'
  const cp1251 = new TextDecoder('windows-1251').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte))
  test.each([
    ['UTF-8 with a byte order mark', `\ufeff${clean}`],
    ['UTF-16 from Notepad', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['UTF-16 with no mark', Buffer.from(clean, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le').swap16()],
    ['windows-1251', [...clean].map((character) => cp1251.indexOf(character))],
    ['UTF-8 with a stray byte', Buffer.concat([Buffer.from('// \x97\n', 'latin1'), Buffer.from(clean)])],
    ['Windows line ends', clean.replaceAll('\n', '\r\n')],
    ['old Mac line ends', clean.replaceAll('\n', '\r')],
    ['decomposed letters', clean.normalize('NFD')],
    ['no-break spaces', clean.replaceAll(' ', '\u00a0')],
    ['indents and spaces at line ends', clean.replaceAll('\n', ' \n\t')],
    ['an empty line after every line', clean.replaceAll('\n', '\n\n')],
    ['no empty lines', clean.replaceAll('\n\n', '\n')],
  ])('%s gives the same slides', (_, content) => {
    expect(slides(content)).toEqual(['Что такое «йод»? | =Элемент | Ёж', 'Вода мокрая. | =Верно | Неверно'])
  })

  test('windows-1252 is not taken for Cyrillic', () => {
    expect(slides(Buffer.from('It\x92s a caf\xe9? {=oui ~non}', 'latin1'))).toEqual([
      'It’s a café? | =oui | non',
    ])
  })
})

describe.skipIf(!process.env.CORPUS_DIR)('public files (skipped unless CORPUS_DIR is set)', () => {
  const corpus = (name) => read(readFileSync(join(process.env.CORPUS_DIR, 'gift', name)))

  test("Moodle's examples give five slides and five reasons", () => {
    const { found, skipped } = corpus('giftFormatPhpExamples.gift')
    expect(
      found.map(({ draft: slide }) => [slide.type, slide.options.findIndex(({ correct }) => correct)]),
    ).toEqual([
      ['multiple-choice', 2],
      ['multiple-choice', 1],
      ['binary', 1],
      ['multiple-choice', 1],
      ['multiple-choice', 2],
    ])
    expect(skipped.map(({ line, code }) => `${line} ${code}`)).toEqual([
      '11 short_answer',
      '13 numerical',
      '15 matching',
      '33 short_answer',
      '40 numerical',
    ])
  })

  test('matching questions are all listed', () => {
    expect(corpus('matching1.gift').skipped.map(({ code }) => code)).toEqual(['matching', 'matching'])
  })
})
