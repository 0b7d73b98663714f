import { expect, test } from 'vitest'
import { QUESTION_FORMS } from './forms.ts'

const read = (kind, reply, language) =>
  QUESTION_FORMS[kind](language)
    .read(reply)
    .options.map(({ text, correct }) => (correct ? `=${text}` : text))

test.each([
  ['- sin x', ['sin x', '± cos x', 'cos x']],
  ['Aa', ['AA', 'aa', 'AB']],
  ['звонИт', ['звОнит', 'x²', 'x2']],
])('the answer %s stays as it is, apart from those that look like it', (right_answer, wrong_answers) => {
  const options = read('multiple-choice', { question: 'Q', right_answer, wrong_answers })
  expect(options.sort()).toEqual([`=${right_answer}`, ...wrong_answers].sort())
})

test.each([
  ['Вода мокрая', ['True', 'False'], ['=Верно', 'Неверно']],
  ['Вода мокрая', ['Неверно', 'Верно'], ['=Верно', 'Неверно']],
  ['Water is wet', ['False', 'True'], ['=True', 'False']],
  ['Wasser ist nass', ['Wahr', 'Falsch'], ['=Wahr', 'Falsch']],
  ['Вода є мокрою', ['Так', 'Ні'], ['=Так', 'Ні']],
])(
  'the true statement “%s” with the labels %j is keyed in its own language',
  (statement, [true_label, false_label], options) => {
    expect(read('binary', { statement, is_true: true, true_label, false_label })).toEqual(options)
  },
)

test('an open question needs an answer that can be typed', () => {
  expect(() =>
    read('open', { question: 'Q', accepted_answers: ['Очень длинный ответ. '.repeat(3)] }),
  ).toThrow('one or two words')
})

test('a number keeps its tolerance and unit, and one that cannot be trusted is asked for again', () => {
  const written = (right_number) =>
    QUESTION_FORMS.number().read({ question: 'Чему равно g?', right_number, tolerance: 0.1, unit: 'Н/кг' })
  expect(written('9.8 Н/кг')).toMatchObject({ unit: 'Н/кг', options: [{ text: '9,8', pair: '0,1' }] })
  expect(() => written('около десяти')).toThrow('digits only')
  expect(() => written('1,500')).toThrow('no commas')
})
