import { CFB, utils, write } from '@e965/xlsx'
import { strToU8, unzipSync, zipSync } from 'fflate'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { mutationsOf, readImport } from '#e2e/harness/importing.ts'
import { fuzzQuestions, outcome } from '#e2e/harness/question-files.ts'
import { summaryOf } from '../summary.ts'
import { readQuestionWorkbook } from './read-question-sheets.ts'
import { questionTemplate } from './template.ts'

function workbook(sheets, bookType = 'xlsx') {
  const book = utils.book_new()
  for (const [name, rows] of Object.entries(sheets))
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name)
  return write(book, { type: 'buffer', bookType })
}
const cells = (text) => text.split('|')
const table = (...rows) => rows.join('\n').replaceAll('|', '\t')
const SAVED = {
  ...Object.fromEntries(
    ['xlsx', 'biff8', 'ods'].map((type) => [type, (rows) => workbook({ Sheet: rows }, type)]),
  ),
  ...Object.fromEntries(
    [',', ';', '\t'].map((delimiter) => [delimiter, (rows) => Papa.unparse(rows, { delimiter })]),
  ),
}

const KAHOOT = [
  ...[
    ['', ''],
    ['', 'Quiz template'],
    ['', 'Add questions, at least two answer alternatives, time limit and choose correct answers'],
  ],
  ...Array(4).fill(['', '']),
  [
    '',
    'Question - max 120 characters',
    ...[1, 2, 3, 4].map((n) => `Answer ${n} - max 75 characters`),
    'Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs',
    'Correct answer(s) - choose at least one',
  ],
  [1, '2 + 2?', 4, 3, 2, 1, 20, 1],
  [2, 'Чётные?', 'два', 'три', 'шесть', '', 60, 1.3],
  [3, 'Lost?', 'a', 'b', '', '', 20, 3],
  [4, '', '', '', '', '', 20],
  [5],
]
const QUIZIZZ = [
  'Question Text|Question Type|Option 1|Option 2|Option 3|Option 4|Option 5|Correct Answer|Time in seconds|Image Link|Answer explanation',
  'Text of the question\n\n(required)|Question Type\n\n(default is Multiple Choice)|Text for option 1|Text for option 2',
  'Largest?|Multiple Choice|Mars||Jupiter|||3|20|https://a.example/a.png|It is a giant.',
  'Tick|Checkbox|x|y||||2',
  'It is ___|Fill-in-the-Blank|Earth|the Earth',
  'Why?|Open-Ended|||||||180',
  'Which?|Poll|x|y',
  'Draw a cat|Draw',
].map(cells)
const BLOOKET = [
  'Blooket\nImport Template|||||||',
  'Question #|Question Text|Answer 1|Answer 2|Answer 3\n(Optional)|Answer 4\n(Optional)|Time Limit (sec)\n(Max: 300 seconds)|Correct Answer(s)\n(Only include Answer #)',
  '1|Bond?|007|"M", or Q|||15|1',
  '2|Solve 2x = 4|2|x=2|||60|||typing',
  '3|||||||',
].map(cells)

test.each(Object.entries(SAVED))('the three sheets are read as %j', async (_, save) => {
  expect(await outcome(save(KAHOOT))).toEqual([
    '2 + 2? | =4 | 3 | 2 | 1',
    'several: Чётные? | =два | три | =шесть',
    'key_unknown@row 11',
  ])
  expect(await outcome(save(QUIZIZZ))).toEqual([
    'Largest? | Mars | =Jupiter',
    'several: Tick | x | =y',
    'open: It is ___ | Earth | the Earth',
    'wall: Why?',
    'poll: Which? | x | y',
    'picture_link@row 3',
    'question_drawing@row 8',
  ])
  expect(await outcome(save(BLOOKET))).toEqual(['Bond? | =007 | "M", or Q', 'open: Solve 2x = 4 | 2 | x=2'])
})

test.each(['ru', 'en'])(
  'our template in %s imports as it is, with a slide of each type',
  async (language) => {
    const { slides, skipped, deck } = await readImport(questionTemplate(language).content)
    expect(
      slides.map(({ type, options }) =>
        `${type} ${options.map(({ correct }) => Number(correct)).join('')}`.trim(),
      ),
    ).toEqual([
      'multiple-choice 0100',
      'multiple-choice 1010',
      'binary 10',
      'open 00',
      'order 0000',
      'match 000',
      'poll 000',
      'wall',
    ])
    expect(slides[0]).toMatchObject({
      settings: { timeLimit: 20, explanation: expect.stringContaining('11') },
    })
    expect([skipped, deck.sections]).toEqual([[], []])
  },
)

const HEADER = 'Вопрос|Ответ 1|Ответ 2|Ответ 3|Правильный ответ|Время'

test.each([
  ...['2', '2.00', 'B', 'б', 'Б)', 'Ответ 2', '№2', 'РИМ', 'B) Рим'].map((key) => [
    key,
    'Q | Осло | =Рим | Бонн',
  ]),
  ...['1,3', '1.3', '1.30', '1; 3', '13', 'А и В', 'a/c', 'Осло, Бонн'].map((key) => [
    key,
    'several: Q | =Осло | Рим | =Бонн',
  ]),
  ...['4', '0', '-1', 'Киев', '1-Mar'].map((key) => [key, 'key_unknown@row 2']),
])('the key %s gives %s', async (key, expected) => {
  expect(await outcome(table(HEADER, `Q|Осло|Рим|Бонн|${key}`))).toEqual([expected])
})

test('the other rows tell whether a key is a place or a text, and a mixed column is pointed out', async () => {
  const [unclear, worded, numbered] = ['1+1|2|3|4|2', 'Q|x|y||y', 'R|x|y||1']
  expect(await outcome(table(HEADER, unclear, worded))).toContain('1+1 | =2 | 3 | 4')
  expect(await outcome(table(HEADER, unclear, numbered))).toContain('1+1 | 2 | =3 | 4')
  expect(await outcome(table(HEADER, unclear, worded, numbered))).toContain('key_ambiguous@row 2')
})

test('a time is read in seconds or minutes, and one that cannot be set is told', async () => {
  const times = ['45 сек', '1,5 мин', '0:02:00', '2', 'долго', '2.0E+01', '３０']
  const { slides, skipped } = await readImport(table(HEADER, ...times.map((time) => `Q|x|y||1|${time}`)))
  expect(slides.map(({ settings }) => settings.timeLimit)).toEqual([45, 90, 120, 5, undefined, 20, 30])
  expect(skipped.map(({ where, code }) => `${where} ${code}`)).toEqual([
    'row 5 time_changed',
    'row 6 time_unknown',
  ])
})

test.each(['xlsx', 'biff8'])('cells of %s are read as they are displayed', async (type) => {
  const shown = [
    { t: 'n', v: 0.25, z: '0%' },
    { t: 'n', v: 22383, z: 'm/d/yy' },
    { t: 'n', v: 7, z: '000' },
  ]
  expect(await outcome(workbook({ S: [cells(HEADER), ['Q', ...shown, '25%']] }, type))).toEqual([
    'Q | =25% | 12.04.1961 | 007',
  ])
})

test('each sheet is a section, and one without questions is listed', async () => {
  const { deck, skipped } = await readImport(workbook({ Notes: [['Hello']], One: KAHOOT, Two: BLOOKET }))
  expect(deck.sections).toEqual([
    { name: 'One', start: 0 },
    { name: 'Two', start: 2 },
  ])
  expect(skipped).toMatchObject([
    { code: 'sheet_skipped', excerpt: 'Notes' },
    { row: 11, excerpt: 'One: Lost?' },
  ])
})

test('when a deck fills up on a later sheet, what an earlier one skipped is still told', async () => {
  const { skipped } = summaryOf(await readImport(workbook({ One: KAHOOT, Two: BLOOKET })), 3)
  expect(skipped.map(({ code, row }) => `${code} ${row}`)).toEqual(['key_unknown 11', 'deck_full 4'])
})

const GUESSED = ['One? | x | =y', 'Two? | =x | y | z', 'columns_guessed@row 1']

test.each([
  ['lettered columns', ['№|Answer|A|B|Question', '1|b|x|y|One?'], ['One? | x | =y']],
  ['wrong answers apart', ['Question|Correct Answer|Incorrect Answer 1', 'One?|x|y'], ['One? | =x | y']],
  ['no key', [HEADER, 'One?|x|y'], ['poll: One? | x | y', 'made_poll@row 2']],
  ['no header', ['One?|x|y||2', 'Two?|x|y|z|1'], GUESSED],
  ['no header, and rows of two lengths', ['One?|x|y|B', 'Two?|x|y|z|A'], GUESSED],
  ["no header, from Kahoot's sheet", ['1|One?|x|y|||20|2', '2|Two?|x|y|z||30|1'], GUESSED],
  ['no header, from our template', ['One?|x|y|||||||2|20||Why', 'Two?|x|y|z||||||1'], GUESSED],
  [
    'no header, and two columns',
    ['One?|x', 'Two?|y'],
    ['open: One? | x', 'open: Two? | y', 'columns_guessed@row 1'],
  ],
  ['no header and no key', ['One?|x|y', 'Two?|x|y'], ['no_question_columns']],
  ['other things', ['Name|E-mail', 'Ann Lee|a@b.example'], ['no_question_columns']],
])('pasted cells with %s', async (_, rows, expected) => {
  expect(await outcome(table(...rows))).toEqual(expected)
})

const CSV = 'Question,Answer 1,Answer 2,Answer 3,Correct answer,Time'

// biome-ignore format: one file a line
test.each([
  ['headings in camel case', 'question,option1,option2,correctAnswer\nQ,x,y,2', ['Q | x | =y']],
  ["number signs in its headings", 'Вопрос;Вариант №1;Вариант № 2;№ правильного ответа\nQ;x;y;2', ['Q | x | =y']],
  ['all options in one cell', 'Question,Options,Answer\nQ,x|y|z,y', ['Q | x | =y | z']],
  ['the right answer in place of the first option', 'Question,Correct answer,Option 2,Option 3\nQ,x,y,z', ['Q | =x | y | z']],
  ['a space after each comma', `${CSV}\n"Q, or R", "x, w", "y", "z", 2, 20`, ['Q, or R | x, w | =y | z']],
  ['a key with a comma and no quotes', `${CSV}\nQ,x,y,z,1,3,20`, ['several: Q | =x | y | =z', 'cells_shifted@row 2']],
  ['a text with a comma and no quotes', `${CSV}\nQ, or R,4,5,1,2,20`, ['several: Q | =or R | =4 | 5', 'cells_shifted@row 2']],
  ['keys that count from 0', `${CSV}\nQ,x,y,z,0\nR,x,y,z,1`, ['R | =x | y | z', 'key_unknown@row 2', 'keys_zero_based@row 3']],
  ['a total', `${CSV}\nQ,x,y,,2,20\nTotal,,,,,20`, ['Q | x | =y']],
  ['a fence around it', `\`\`\`csv\n${CSV}\nQ,x,y,,2\n\`\`\`\n`, ['Q | x | =y']],
  ['the rule of a Markdown table', '| Question | A | B | Key |\n|---|:--|---|---|\n| Q | x | y | B |', ['Q | x | =y']],
  ['a stray quote, and line breaks in its header', `${Papa.unparse(BLOOKET.slice(0, 3))}\n2,"Up" is a film?,x,y,,,20,2`, ['Bond? | =007 | "M", or Q', '"Up" is a film? | x | =y']],
  ['a header in another language', `Frage,Eins,Zwei,Richtig\n${'Wer?,x,y,2\n'.repeat(3)}`, [...Array(3).fill('Wer? | x | =y'), 'key_unknown@row 1', 'columns_guessed@row 2']],
  ['millions of empty lines', `${CSV}${'\n'.repeat(2_000_001)}`, ['sheet_too_large']],
  ['no column of questions', 'No,Answer 1,Answer 2,Correct answer\n1,x,y,2\n2,,,\n3,,,', ['no_question_columns']],
])('a CSV with %s', async (_, text, expected) => {
  expect(await outcome(text)).toEqual(expected)
})

test('a ZIP or an Office file that is no workbook is left to the other readers', async () => {
  const ppt = CFB.utils.cfb_new()
  CFB.utils.cfb_add(ppt, 'PowerPoint Document', Buffer.from('text'))
  expect(await readQuestionWorkbook({ file: CFB.write(ppt, { type: 'buffer' }) })).toBeUndefined()
  expect(await outcome(zipSync({ 'content.xml': strToU8('<a/>') }))).toEqual(['wrong_file_type'])
})

test('a damaged table gives playable slides or reasons', async () => {
  const tokens = [...',;\t\n"1.', 'Poll', 'Match', 'Order', '=', '</c>', '<v>']
  const parts = unzipSync(workbook({ S: QUIZIZZ }))
  const sheet = 'xl/worksheets/sheet1.xml'
  const workbooks = mutationsOf(parts[sheet], tokens).map((xml) =>
    zipSync({ ...parts, [sheet]: xml }, { level: 0 }),
  )
  expect(
    await fuzzQuestions(mutationsOf(Buffer.from(Papa.unparse(QUIZIZZ)), tokens), 7, 150),
  ).toBeGreaterThan(300)
  expect(await fuzzQuestions(workbooks, 7, 30)).toBeGreaterThan(30)
})

test.each(['html', 'xlml'])('a damaged table saved as %s gives playable slides or reasons', async (type) => {
  const file = Buffer.from(workbook({ S: QUIZIZZ }, type))
  const tokens = [...'<>"&\0', '<td rowspan=9 colspan=9>', '<tr>', '<!--', '</Row>', Uint8Array.of(255, 255)]
  expect(await fuzzQuestions(mutationsOf(file, tokens), 7, 25)).toBeGreaterThan(10)
})

test('a row is a number by its type or by a ±, and a column of notes is not shown to participants', async () => {
  const file = [
    'Вопрос\tПравильный ответ\tТип\tЗаметки',
    'Чему равно g?\t9,8 ± 0,1 м/с²\t\tСпросить Петю',
    'Сколько Ом?\t200 +/- 5%\t\t',
    'Какова доля?\t50%\tЧисло\t',
    'Каковы корни?\t2; -1,5e3\tЧисло\t',
    'Каков рост?\t1,6..1,8 м\tЧисло\t',
    'Каков код?\t007\t\t',
    'Сколько?\tмного\tЧисло\t',
  ].join('\n')
  expect(await outcome(file)).toEqual([
    'number: Чему равно g? | =9,8 → 0,1 м/с²',
    'number: Сколько Ом? | =200 → 10',
    'number: Какова доля? | =50 %',
    'number: Каковы корни? | =2 | =−1500',
    'number: Каков рост? | =1,7 → 0,1 м',
    'open: Каков код? | 007',
    'not_a_number@row 8',
  ])
  const [{ notes, settings }] = (await readImport(file)).slides
  expect([notes, settings.explanation]).toEqual(['Спросить Петю', undefined])
})
