import { expect, test } from 'vitest'
import { mutationsOf, readImport } from '#e2e/harness/importing.ts'
import { fuzzQuestions, outcome } from '#e2e/harness/question-files.ts'

const TWO = ['Первый? | раз | =два', 'Второй? | =три | пять']
const UNKEYED = '1. Первый?\nа) раз\nб) два\n2. Второй?\nа) три\nб) пять\n'

// biome-ignore format: one text a line
const WAYS = [
  ['Aiken', 'Первый?\nA. раз\nB. два\nANSWER: B\n\nВторой?\nA)три\nB)пять\nANSWER: A'],
  ['Aiken with no blank lines, and keys in the wrong layout', 'Первый?\nA. раз\nB. два\nANSWER: В\nВторой?\nA. три\nB. пять\nANSWER:а'],
  ['a key under each', '1. Первый?\nа) раз;\nб) два.\nОтвет: Б\n2.Второй?\nА) три\nБ) пять\nПравильный ответ — а) три'],
  ["the answer's text as the key", 'Вопрос 1. Первый?\n- раз\n- два\nОтвет: Два.\n\nВопрос №2\nВторой?\n• три\n• пять\nВерный ответ:\nтри'],
  ['stars', '1) Первый?\nа) раз\n*б) два\n2) Второй?\nа) три*\nб) пять'],
  ['pluses', 'Первый?\n- раз\n+ два\n\nВторой?\nа) три +\nб) пять'],
  ['ticks and words', '1. Первый?\nа) раз\nб) ✓ два\n2. Второй?\nа) три (верно)\nб) пять'],
  ['check boxes', 'Первый?\n- [ ] раз\n- [x] два\nВторой?\n[x] три\n[ ] пять'],
  ['numbered options', '1. Первый?\n1) раз\n2) два\nОтвет: 2\n2. Второй?\n1) три +\n2) пять'],
  ['options numbered as the questions are', '1. Первый?\n1. раз\n2. два +\n2. Второй?\n1. три +\n2. пять'],
  ['options on one line', '1. Первый? а) раз б) два Ответ: б\n2. Второй?\n*а) три\tб) пять'],
  ['options with no labels', 'Первый?\nраз\n*два\n\nВторой?\nтри\nпять\nОтвет: три'],
  ['Markdown', '### Вопрос 1\n**Первый?**\n\n- A) раз\n- B) два\n\n**Ответ:** B\n\n---\n\n**2. Второй?**\n**A) три**\nB) пять'],
  ['cells copied from Word', '1. Первый?\nА\tраз\nБ\tдва\nОтвет: Б\n2. Второй?\nА\tтри\nБ\tпять\nОтвет: А'],
  ['a list of keys on one line', `${UNKEYED}Ответы: 1-б, 2 – А.`],
  ['a list of keys, one a line', `${UNKEYED}\nКлюч к тесту\n1. б\n2) три`],
  ['a list of keys with no heading', `${UNKEYED}\n1б 2а`],
  ['a table of keys', `${UNKEYED}Ответы\n№ вопроса\t1\t2\nОтвет\tб\tа`],
  ['"Ответы" over the options', '1. Первый?\nОтветы:\n1) раз\n2) два +\n2. Второй?\nОтветы:\n1) три +\n2) пять'],
]

test.each(WAYS)('reads %s, single-spaced or double', async (_, text) => {
  expect(await outcome(text)).toEqual(TWO)
  expect(await outcome(`\n${text.replaceAll('\n', ' \r\n\r\n')}`)).toEqual(TWO)
})

// biome-ignore format: one text a line
test.each([
  ['several right answers', '1. Q\nA) a1\nB) b1\nC) c1\nAnswers: A and C', ['several: Q | =a1 | b1 | =c1']],
  ['several, run together', '1. Q\n1) x\n2) y\n3) z\nОтвет: 13', ['several: Q | =x | y | =z']],
  ['options in two columns', '1. Q\nа) w   в) y\nб) x   г) z\nОтвет: в', ['Q | w | x | =y | z']],
  ['initials', 'А. С. Пушкин — это\nА. поэт\nБ. Б. Н. Ельцин\nANSWER: А', ['А. С. Пушкин — это | =поэт | Б. Н. Ельцин']],
  ['signs that are text', 'Which?\nA) C++\nB) Na+\nC) +5\nD) *ptr\nANSWER: A', ['Which? | =C++ | Na+ | +5 | *ptr']],
  ['labels inside an option', 'Q?\nA) (x + 1) (x + 2) y\nB) x\nC) Both A) and B)\nANSWER: C', ['Q? | (x + 1) (x + 2) y | x | =Both A) and B)']],
  ['a number that is an answer', '2+2?\nа) 4\nб) 3\nв) 2\nг) 1\nОтвет: 4', ['2+2? | =4 | 3 | 2 | 1']],
  ['wrapped lines', '1. Who wrote\nthis book?\na) Leo\nTolstoy\nb) Anton and\nhis brother *', ['Who wrote this book? | Leo Tolstoy | =Anton and his brother']],
  ['a fenced program', '1. Prints?\n\n```python\nif x:\n\n    print("a)")\n```\nA. one\nB. two\nANSWER: A', ['Prints?\n```python\nif x:\n\n    print("a)")\n``` | =one | two']],
  ['code with braces', 'What is in int a[] = {1}?\nA. one\nB. {}\nANSWER: A', ['What is in int a[] = {1}? | =one | {}']],
  ['semicolons that are code', 'Which is wrong?\nA. int x;\nB. int y\nANSWER: B', ['Which is wrong? | int x; | =int y']],
  ['a remark after several keys', '1. Q\nа) x\nб) y\nв) z\nОтвет: а, в (2 балла)', ['several: Q | =x | y | =z']],
  ['a question of several paragraphs', '1. Read this.\n\nIt was dark.\n\nWhen was it?\nA. day\nB. night\nANSWER: B', ['Read this.\nIt was dark.\nWhen was it? | day | =night']],
  ['bare options under a statement', 'Векторы\nсила *\nмасса\nскорость *', ['several: Векторы | =сила | масса | =скорость']],
  ['a key as a bullet, and words after it', 'Which?\n- x\n- y\n* Answer: y\nIt is the last.', ['Which? | x | =y']],
  ['statements before the options', '1. Which hold?\n1) Sun\n2) Moon\na) 1 only\nb) both\nAnswer: b', ['Which hold?\n1) Sun\n2) Moon | 1 only | =both']],
  ['typed answers', '1. Столица Франции\nОтвет: Париж; Paris.\n2. Половина? (Ответ: 0,5)', ['open: Столица Франции | Париж | Paris', 'open: Половина? | 0,5 | 0.5']],
  ['typed answers in a list of keys', '1. Кто?\n2. Когда?\nОтветы:\n1. Пётр I\n2. 1703', ['open: Кто? | Пётр I', 'open: Когда? | 1703']],
  ['true and false', '1. The Sun is a star.\nAnswer: True\n2. Is it cold?\na) True\nb) False\nAnswer: False', ['binary: The Sun is a star. | =True | False', 'binary: Is it cold? | True | =False']],
  ['an order', '1. Расположите по порядку\nА) два\nБ) три\nВ) раз\nОтвет: ВАБ', ['order: Расположите по порядку | раз | два | три']],
  ['pairs', '1. Соотнесите\nА) кот\nБ) пёс\n1) гав\n2) мяу\nОтвет: А-2, Б-1', ['match: Соотнесите | кот → мяу | пёс → гав']],
  ['no key', 'Tea or coffee?\n* tea\n* coffee\n\n2. Why?\nAnswer: ____', ['poll: Tea or coffee? | tea | coffee', 'wall: Why?', 'made_poll@1', 'no_options@5']],
  ['questions alone', '1. Who?\n2. Why?', ['wall: Who?', 'wall: Why?', 'no_options@1', 'no_options@2']],
  ['bad questions among good ones', 'One\nA) Only\nANSWER: A\n\nA) Lost\n\nGood\nA) x\nB) y\nANSWER: A\n\nBad\nA) x\nB) y\nANSWER: E\n\nGood luck!', ['Good | =x | y', 'few_options@1', 'not_a_question@5', 'key_unknown@12', 'not_a_question@17']],
])('reads %s', async (_, text, expected) => {
  expect(await outcome(text)).toEqual(expected)
})

test.each(['Solution: salt in water is', 'Key-value stores are', 'Part 1 of the play is', 'Q1 sales are'])(
  'an Aiken question may begin as "%s" does',
  async (text) => {
    const question = `${text}\nA. x\nB. y\nANSWER: B\n`
    expect(await outcome(question.repeat(2))).toEqual(Array(2).fill(`${text} | x | =y`))
  },
)

test('headings start sections, each variant has its own keys, and an explanation is kept', async () => {
  const text = `Тест по счёту\nВариант 1\n${UNKEYED}Пояснение: считайте.\nВариант 2\n${UNKEYED}\nОтветы\nВариант 1\n1-б 2-а\nВариант 2\n1-а 2-б`
  expect(await outcome(text)).toEqual([...TWO, 'Первый? | =раз | два', 'Второй? | три | =пять'])
  const { deck, slides } = await readImport(text)
  expect(deck.sections).toEqual([
    { name: 'Тест по счёту. Вариант 1', start: 0 },
    { name: 'Вариант 2', start: 2 },
  ])
  expect(slides[1].settings.explanation).toBe('считайте.')
})

test.each([
  [
    'a letter',
    'Dear colleague,\n\nhow are you? Here are the questions, as promised.\n\nAnna',
    'no_questions_in_text',
  ],
  [
    'a plan',
    'План урока:\n1. Опрос\n2. Новая тема\n\nВзять с собой:\n- мел\n- карту',
    'no_questions_in_text',
  ],
  [
    'a poem',
    'Мороз и солнце, день чудесный\nЕщё ты дремлешь, друг прелестный\nПора, красавица, проснись',
    'no_questions_in_text',
  ],
  ['a program', 'function f() {}\nif (a) { b = 1 }', 'no_questions_in_text'],
  ['a long run of accents', `a${'\u0301\u0323'.repeat(200_000)}`, 'no_questions_in_text'],
  ['JSON', '{"a": {}}', 'wrong_file_type'],
  ['other XML', '<?xml version="1.0"?><a/>', 'wrong_file_type'],
  ['a text of too many lines', `Q {T}\n${'a\n'.repeat(200_000)}`, 'too_many_lines'],
])('%s is refused', async (_, text, code) => {
  expect(await outcome(text)).toEqual([code])
})

test('a damaged text gives playable slides or reasons', async () => {
  const file = Buffer.from(WAYS.map(([, text]) => text).join('\n\n'))
  const tokens = [
    ...'\n*+-?().1а✓',
    '\n\n',
    '\nОтвет: ',
    '\nОтветы:\n',
    '\n1) ',
    '\nб) ',
    '**',
    'Соотнесите',
    'порядке',
  ]
  expect(await fuzzQuestions(mutationsOf(file, tokens), 7, 80)).toBeGreaterThan(1500)
})

test('a key with a ± is a number, and an unnamed line after a key is only a note', async () => {
  const { slides } = await readImport(
    '1. Чему равно пи?\nОтвет: 3,14 ± 0,01.\nИз учебника\n\n2. Столица?\nОтвет: Москва',
  )
  expect(slides[0]).toMatchObject({
    type: 'number',
    options: [{ text: '3,14', pair: '0,01' }],
    notes: 'Из учебника',
  })
  expect(slides[0].settings.explanation).toBeUndefined()
})
