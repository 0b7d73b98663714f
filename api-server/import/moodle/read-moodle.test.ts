import sharp from 'sharp'
import { expect, test } from 'vitest'
import { mutationsOf, readImport } from '#e2e/harness/importing.ts'
import { fuzzQuestions, outcome } from '#e2e/harness/question-files.ts'

const quiz = (...questions) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n${questions.join('\n')}\n</quiz>`
const question = (type, text, rest = '', files = '') =>
  `<question type="${type}"><questiontext format="html"><text><![CDATA[${text}]]></text>${files}</questiontext>${rest}</question>`
const answer = (fraction, text, rest = '') =>
  `<answer fraction="${fraction}"><text>${text}</text>${rest}</answer>`
const pair = (left, right) =>
  `<subquestion><text>${left}</text><answer><text>${right}</text></answer></subquestion>`
const words = (tag, ...list) =>
  list.map(([text, group = 1]) => `<${tag}><text>${text}</text><group>${group}</group></${tag}>`).join('')
const AB = answer(100, 'a') + answer(0, 'b')

// biome-ignore format: one question a line
const QUESTIONS = [
  ['a choice in HTML', question('multichoice', '<p>x<sup>2</sup>\n&lt; 1?</p><ul><li>Yes</li></ul><!-- c -->', AB), ['x² < 1?\n• Yes | =a | b']],
  ['several answers', question('multichoice', 'Q', `<single>false</single>${answer(50, 'a')}${answer(50, 'b')}${answer(-100, 'c')}`), ['several: Q | =a | =b | c']],
  ['false', question('truefalse', 'Луна — звезда', answer(100, 'false') + answer(0, 'true')), ['binary: Луна — звезда | Верно | =Неверно']],
  ['a short answer, which has no markup', question('shortanswer', 'Tag?', `<usecase>1</usecase>${answer(100, '&lt;p&gt;')}${answer(0, '*')}`), ['open: Tag? | <p>', 'case_ignored@3']],
  ['a number with a unit', question('numerical', 'g?', `${answer(100, '9.8', '<tolerance>0</tolerance>')}<units><unit><multiplier>1</multiplier><unit_name>N</unit_name></unit></units>`), ['number: g? | =9,8 N']],
  ['a tolerance', question('numerical', 'N?', answer(100, '5', '<tolerance>1</tolerance>')), ['number: N? | =5 → 1']],
  ['pairs', question('matching', 'M', pair('&lt;p&gt;a&lt;/p&gt;', '1') + pair('b', '2') + pair('', '3')), ['match: M | a → 1 | b → 2', 'spare_answers@3']],
  ['an ordering', question('ordering', 'O', answer(2, 'b') + answer(1, 'a') + answer(3, 'c')), ['order: O | a | b | c']],
  ['an old order', question('order', 'O', pair('b', '2') + pair('a', '1')), ['order: O | a | b']],
  ['an essay', question('essay', 'Why?'), ['wall: Why?']],
  ['a description', question('description', '<h3>Rules</h3><p>Be quick.</p>'), ['content: Rules | Be quick.']],
  ['a cloze', question('cloze', '<p>{1:MC:a#No~=b\\}} or {:SA:=x~%100%y} or {2:NM:=1,5:0}</p>'), ['_____ or … or … | a | =b}', 'open: … or _____ or … | x | y', 'number: … or … or _____ | =1,5', 'gaps_split@3']],
  ['one missing word', question('gapselect', 'It is [[2]].', words('selectoption', ['a'], ['b'])), ['It is _____. | a | =b']],
  ['missing words with their own choices', question('gapselect', '[[1]] [[4]]', words('selectoption', ['a'], ['b'], ['c', 2], ['d', 2])), ['_____ … | =a | b', '… _____ | c | =d', 'gaps_split@3']],
  ['words to drag', question('ddwtos', '[[2]] and [[1]]', words('dragbox', ['a'], ['b'])), ['match: (1) _____ and (2) _____ | (1) → b | (2) → a']],
  ['a question with no type', `<question><name><text>Q</text></name>${AB}</question>`, ['Q | =a | b']],
  ['HTML and an & that were not escaped', `<question type='multichoice'><questiontext><text><p>R&D&nbsp;x<br>y</p></text></questiontext>${answer(100, 'a & b')}${answer(0, '1 < 2')}</question>`, ['R&D x\ny | =a & b | 1 < 2']],
  ['a question about XML', question('essay', '<b>What is</b> &lt;question&gt;?</question>'), ['wall: What is <question>?']],
  ['numbered lists', question('essay', '<ol><li>x</li><li><p>y</p></li></ol><ol type="A"><li>z</li></ol>'), ['wall: 1. x\n2. y\nA. z']],
  ['angle brackets that are no tags', question('essay', '<p>Is <code>List<String></code> in <stdio.h>?<hr></p>'), ['wall: Is List<String> in <stdio.h>?']],
  ["Word's markup, and a > in an attribute", question('essay', '<![if !supportLists]>Why<![endif]><o:p></o:p><img alt="a > b" src="//a.example/a.png">'), ['wall: Why', 'picture_link@3']],
  ['sound', question('essay', 'Listen <audio><source src="a.mp3">a.mp3</audio>'), ['wall: Listen', 'question_media@3']],
]

test.each(QUESTIONS)('reads %s', async (_, xml, expected) => {
  expect(await outcome(quiz(xml))).toEqual(expected)
})

test.each([
  ['question_calculated', question('calculatedsimple', '{a} + {b}')],
  ['question_on_picture', question('ddmarker', 'Where?')],
  ['question_type', question('coderunner', 'Sort')],
  ['key_unknown', question('gapselect', '[[3]]', words('selectoption', ['a'], ['b']))],
  ['question_damaged', question('multichoice', 'Q', '<answer fraction=100><text>a</answer>')],
  [
    'question_damaged',
    '<question type="essay"><questiontext><text><![CDATA[Q</text></questiontext></question>',
  ],
  ['question_damaged', question('essay', 'Q', '<a>'.repeat(300))],
])('%s is skipped with its line and its text, and its neighbours import', async (code, xml) => {
  const file = quiz(
    question('essay', 'Before'),
    xml,
    `<!-- ${question('essay', 'Off')} -->`,
    question('essay', 'After'),
  )
  expect(await outcome(file)).toEqual(['wall: Before', 'wall: After', `${code}@4`])
  expect((await readImport(file)).skipped[0].excerpt).not.toBe('')
})

test('a file that is cut off is refused, even between two questions', async () => {
  const file = quiz(question('essay', 'One'), question('essay', 'Two'))
  for (const end of [-8, -30]) expect(await outcome(file.slice(0, end))).toEqual(['archive_damaged'])
})

test('a grade becomes points, feedback notes or an explanation, and a category a section', async () => {
  const more =
    '<name><text>T1</text></name><defaultgrade>2.5000</defaultgrade><shuffleanswers>1</shuffleanswers><generalfeedback><text>Why</text></generalfeedback>'
  const { slides, deck, skipped } = await readImport(
    quiz(
      '<question type="category"><category><text>$course$/top/Physics</text></category></question>',
      question(
        'multichoice',
        'Q',
        more + answer(100, 'a', '<feedback><text>Yes</text></feedback>') + answer(0, 'b'),
      ),
    ),
  )
  expect(slides).toMatchObject([
    { notes: 'T1\na: Yes', settings: { explanation: 'Why', points: 3, shuffle: true } },
  ])
  expect(deck.sections).toEqual([{ name: 'Physics', start: 0 }])
  expect(skipped).toMatchObject([{ code: 'points_rounded' }])
})

test('pictures in the file go onto the question, its options and a description', async () => {
  const dot = (background) => sharp({ create: { width: 2, height: 2, channels: 3, background } })
  const [red, blue] = [await dot('red').png().toBuffer(), await dot('blue').gif().toBuffer()]
  const file = (name, content) =>
    `<file name="${name}" path="/" encoding="base64">${content.toString('base64')}</file>`
  const named = '<img src="@@PLUGINFILE@@/%D1%8F%201.png?time=1" alt="Red">'
  const inline = `<![CDATA[<img src="data:image/gif;base64,${blue.toString('base64')}">]]>`
  const { slides, pictures, skipped } = await readImport(
    quiz(
      question(
        'multichoice',
        `Q ${named}${named}`,
        answer(100, inline) + answer(0, 'b'),
        file('я 1.png', red),
      ),
      question('description', `Look ${named}`, '', file('я 1.png', red)),
      question('essay', `Broken ${named}`, '', file('я 1.png', red.subarray(0, 30))),
    ),
  )
  expect(pictures.get(slides[0].settings.picture)).toEqual(red)
  expect(slides[0].settings.pictureAlt).toBe('Red')
  expect([
    ...(await sharp(pictures.get(slides[0].options[0].picture)).raw().toBuffer()).subarray(0, 3),
  ]).toEqual([0, 0, 255])
  expect(slides[1].elements).toContainEqual(expect.objectContaining({ file: slides[0].settings.picture }))
  expect(skipped.map(({ code }) => code)).toEqual(['extra_pictures', 'picture_damaged'])
})

test('the declared encoding is obeyed, unless the file has since been saved as UTF-8', async () => {
  const file = (text) => quiz(question('essay', text)).replace('UTF-8', 'KOI8-R')
  expect(await outcome(Buffer.from(file('\xeb\xd4\xcf?'), 'latin1'))).toEqual(['wall: Кто?'])
  expect(await outcome(file('Кто?'))).toEqual(['wall: Кто?'])
})

test('an entity that the file defines is not expanded', async () => {
  const file = quiz('<question type="essay"><questiontext><text>Q &e;</text></questiontext></question>')
  expect(await outcome(file.replace('<quiz>', '<!DOCTYPE quiz [<!ENTITY e "expanded">]><quiz>'))).toEqual([
    'wall: Q &e;',
  ])
})

test('a damaged file gives playable slides or reasons', async () => {
  const file = Buffer.from(quiz(...QUESTIONS.map(([, xml]) => xml)))
  const tokens = [
    ...'<>&"{}~#\n',
    '<![CDATA[',
    ']]>',
    '<!--',
    '</text>',
    '<question>',
    '</question>',
    '&#0;',
    '&#xfdef;',
    '[[1]]',
  ]
  expect(await fuzzQuestions(mutationsOf(file, tokens), 7, 80)).toBeGreaterThan(800)
})
