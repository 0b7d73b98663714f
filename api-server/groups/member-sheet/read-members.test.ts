import { utils, write } from '@e965/xlsx'
import * as codePages from '@e965/xlsx/dist/cpexcel'
import fc from 'fast-check'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { readMembers } from './read-members.ts'

/** Each person as "surname/name/email", or the fault. */
function people(file) {
  const result = readMembers(Buffer.from(file))
  return result.fault ?? result.rows.map(({ name, surname, email }) => `${surname}/${name}/${email}`)
}
const list = (...lines) => people(lines.join('\n'))

function workbook(sheets, bookType = 'xlsx') {
  const book = utils.book_new()
  for (const [name, rows] of Object.entries(sheets))
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name)
  return write(book, { type: 'buffer', bookType })
}

const ANNA = 'Петрова/Анна/a@x.ru'
const OLEG = 'Сидоров/Олег/o@x.ru'

describe('headers', () => {
  test.each([
    'Почта',
    'Эл. почта',
    'Адрес электронной почты',
    'Email Address',
    'E-mail*',
    'Е-mail',
    'ЕMАIL',
    'Пoчтa',
    'Почта (например, ivan@x.ru)',
  ])('%s names the e-mail column, even an empty one', (heading) =>
    expect(list(`${heading};Имя;Фамилия`, ';Анна;Петрова')).toEqual(['Петрова/Анна/']),
  )

  test.each([
    'ФИО',
    'Ф.И.О.',
    'ф. и. о. ученика',
    'Фамилия, имя',
    'Фамилия Имя Отчество',
    'Last name, first name',
  ])('%s has the surname first', (heading) =>
    expect(list(`${heading};Почта`, 'Lee Ann Mary;a@x.ru')).toEqual(['Lee/Ann Mary/a@x.ru']),
  )

  test.each(['Name', 'Full name', 'Student', 'Student name', 'Имя и фамилия', 'First and last name'])(
    '%s has the given name first',
    (heading) => expect(list(`${heading};Email`, 'Ann Mary Lee;a@x.ru')).toEqual(['Lee/Ann Mary/a@x.ru']),
  )

  test.each(['First name;Last name', 'NAME;SURNAME', 'first_name;lastName', 'Введите имя;Укажите фамилию'])(
    '%s are two columns',
    (headings) =>
      expect(list(`${headings};Ваша почта`, 'Ann Mary;van Lee;a@x.ru')).toEqual(['van Lee/Ann Mary/a@x.ru']),
  )

  test("the member's own columns beat look-alikes", () => {
    expect(
      list(
        '№;Имя пользователя;Username;ФИО родителя;Почта родителя;Почтовый индекс;Класс;ФИО;Почта',
        '1;anna;anna;Орлова Вера;v@x.ru;101000;7А;Петрова Анна;a@x.ru',
        '2;oleg;oleg;Орлова Вера;v@x.ru;101000;7А;Сидоров Олег;',
      ),
    ).toEqual([ANNA, 'Сидоров/Олег/'])
  })

  test("a parent's address is used when there is no other", () => {
    expect(list('ФИО;Почта родителя', 'Петрова Анна;a@x.ru')).toEqual([ANNA])
  })

  test('a patronymic column gives the same as ФИО', () => {
    expect(
      list('Отчество;Имя;Фамилия;Почта', 'Ильинична;Анна;Петрова;a@x.ru', '-;Олег;Сидоров;o@x.ru'),
    ).toEqual(list('ФИО;Почта', 'Петрова Анна Ильинична;a@x.ru', 'Сидоров Олег;o@x.ru'))
  })

  test('a header of two rows is read as one', () => {
    expect(list('№;Ученик;;Почта', ';Фамилия;Имя;', '1;Петрова;Анна;a@x.ru')).toEqual([ANNA])
    expect(
      list('Родитель;;Ученик;', 'ФИО;Почта;ФИО;Почта', 'Орлова Вера;v@x.ru;Петрова Анна;a@x.ru'),
    ).toEqual([ANNA])
  })

  test('a second table may have its columns in another order', () => {
    expect(list('ФИО;Почта', 'Петрова Анна;a@x.ru', '', 'Почта;Имя;Фамилия', 'o@x.ru;Олег;Сидоров')).toEqual([
      ANNA,
      OLEG,
    ])
  })

  test('a header that was sorted in among the people loses none of them', () => {
    expect(list('Анна;Петрова;a@x.ru', 'Имя;Фамилия;Почта', 'Олег;Сидоров;o@x.ru')).toEqual([ANNA, OLEG])
  })
})

describe('columns by content', () => {
  test.each([
    ['Петрова;Анна;a@x.ru', 'Сидоров;Олег;o@x.ru'],
    ['1;a@x.ru;Тверь;Анна;Петрова;7А', '2;o@x.ru;Москва;Олег;Сидоров;7А'],
    ['Ученик;Петрова Анна;a@x.ru', 'Ученик;Сидоров Олег;o@x.ru'],
    ['Список 7А', 'Учитель: Орлова;v@x.ru', 'Анна Петрова;a@x.ru', 'Олег Сидоров;o@x.ru'],
    ['Анна Петрова <a@x.ru>', 'Олег Сидоров <o@x.ru>'],
    ['Петрова Анна a@x.ru', 'Сидоров Олег - o@x.ru'],
    ['Имя;Контакт', 'Петрова Анна;a@x.ru', 'Сидоров Олег;o@x.ru'],
    ['Имя;Почта', 'Анна Петрова;a@x.ru', 'Олег Сидоров;o@x.ru'],
    ['1. Петрова Анна;a@x.ru', '2) Сидоров Олег;o@x.ru', 'Учитель: Орлова В.П.;v@x.ru'],
    ['Ученик;Фамилия;Почта', 'Анна;Петрова;a@x.ru', 'Олег;Сидоров;o@x.ru'],
    ['Кто;Почта', 'Петрова Анна;a@x.ru', 'Сидоров Олег;o@x.ru'],
  ])('a list that opens with "%s" is understood', (...lines) => expect(list(...lines)).toEqual([ANNA, OLEG]))

  test('the order of names is decided for the whole column', () => {
    expect(list('Марина Ким;m@x.ru', 'Ли Чен;l@x.ru', 'Айрат Сафин;a@x.ru')).toEqual([
      'Ким/Марина/m@x.ru',
      'Чен/Ли/l@x.ru',
      'Сафин/Айрат/a@x.ru',
    ])
  })

  test('a comma or a closing patronymic puts the surname first under any heading', () => {
    expect(list('Name;Email', 'van Lee, Ann;a@x.ru', 'Ким Олег Ильич;o@x.ru')).toEqual([
      'van Lee/Ann/a@x.ru',
      'Ким/Олег Ильич/o@x.ru',
    ])
  })

  test('English names in two columns have the given name first', () => {
    expect(list('Ida,Lee,a@x.ru', 'Ned,Page,b@x.ru')).toEqual(['Lee/Ida/a@x.ru', 'Page/Ned/b@x.ru'])
  })

  test('frequent English given names tell their column in any order', () => {
    expect(list('a@x.ru,Lee,Ann', 'b@x.ru,Page,Bob')).toEqual(['Lee/Ann/a@x.ru', 'Page/Bob/b@x.ru'])
  })

  test('neither a remark nor a surname makes the first person a title', () => {
    expect(list('Мамедов Али;m@x.ru;тел: 123', 'Петрова Анна;a@x.ru;')).toEqual(['Мамедов/Али/m@x.ru', ANNA])
  })

  test('a first row that has no address is kept', () => {
    expect(list('Орлова Вера;', 'Петрова Анна;a@x.ru')).toEqual(['Орлова/Вера/', ANNA])
    expect(list('Орлова Вера;нет почты;Ученик', 'Петрова Анна;a@x.ru;Ученик')).toEqual(['Орлова/Вера/', ANNA])
  })
})

describe('rows', () => {
  test('incomplete people are kept with their row numbers, and the rest is left out', () => {
    const lines = [
      'Список учеников и их почта',
      'Классный руководитель;Орлова Вера;v@x.ru',
      '',
      '№;ФИО;Почта',
      '1; Петрова \u00a0Анна\u200b ;a@x.ru',
      '2;Сидоров Олег;',
      '7 Б класс',
      '№;ФИО;Почта',
      '3;;n@x.ru',
      '4;Ким;kim.x.ru',
      '5;;',
      ';Итого: 4;',
      'Директор ________',
    ]
    expect(readMembers(Buffer.from(lines.join('\n'))).rows).toEqual([
      { line: 5, surname: 'Петрова', name: 'Анна', email: 'a@x.ru' },
      { line: 6, surname: 'Сидоров', name: 'Олег', email: '' },
      { line: 9, surname: '', name: '', email: 'n@x.ru' },
      { line: 10, surname: 'Ким', name: '', email: 'kim.x.ru' },
    ])
  })

  const emailOf = (cell, type) =>
    readMembers(
      workbook(
        {
          A: [
            ['ФИО', 'Почта'],
            ['Петрова Анна', cell],
          ],
        },
        type,
      ),
    ).rows[0].email

  test.each([
    ' a@x.ru ',
    'mailto:a@x.ru',
    '<a@x.ru>',
    '"Анна П." <a@x.ru>',
    'a@x.ru;',
    'a@x.ru,',
    'a@x.ru.',
    'a@x.ru, b@x.ru',
    'a@x.ru\nb@x.ru',
    'a@x.ru (мама)',
    "'a@x.ru'",
  ])('%j is unwrapped', (cell) => expect(emailOf(cell)).toBe('a@x.ru'))

  test.each(['anna petrova@x.ru', 'anna,petrova@x.ru', 'anna @x.ru', 'a@x,ru', 'a@x. ru', 'a@@x.ru'])(
    '%j is not mended into some other address',
    (cell) => expect(emailOf(cell)).toBe(cell),
  )

  test.each(['xlsx', 'biff8', 'ods'])(
    'a link in %s gives the address only when the text has none',
    (type) => {
      const l = { Target: 'mailto:a@x.ru?subject=Hi' }
      expect(emailOf({ t: 's', v: 'Написать', l }, type)).toBe('a@x.ru')
      expect(emailOf({ t: 's', v: 'new@x.ru', l }, type)).toBe('new@x.ru')
    },
  )

  test('a CSV that Excel left in one column is split', () => {
    expect(readMembers(workbook({ A: [['ФИО,Почта'], [], ['Петрова Анна,a@x.ru']] })).rows).toEqual([
      { line: 3, surname: 'Петрова', name: 'Анна', email: 'a@x.ru' },
    ])
  })

  test('a HYPERLINK formula gives its address', () => {
    expect(emailOf({ t: 's', v: 'Написать', f: 'HYPERLINK("mailto:a%40x.ru","Написать")' })).toBe('a@x.ru')
  })

  test('every sheet with addresses is read, and named when there are several', () => {
    const A = [['Петрова Анна', 'a@x.ru']]
    const Notes = [['Заполните листы'], ['Вопросы: help@x.ru']]
    expect(readMembers(workbook({ Notes, A })).rows).toEqual([
      { line: 1, surname: 'Петрова', name: 'Анна', email: 'a@x.ru' },
    ])
    const { rows } = readMembers(
      workbook({
        A,
        Marks: [
          ['ФИО', 'Оценка'],
          ['Ким Лев', 5],
        ],
        B: [['Сидоров Олег', 'o@x.ru']],
      }),
    )
    expect(rows.map(({ sheet }) => sheet)).toEqual(['A', 'B'])
  })

  test.each([
    ['ФИО;Почта', 'no_people'],
    ['%PDF-1.7', 'sheet_type'],
    ['Товар;Цена\nМел;10\nДоска;900', 'no_name_column'],
    ['Отель;Цена для студентов и имя гида\nЛагуна;10\nПальма;20', 'no_name_column'],
    ['a@x.ru\no@x.ru', 'no_name_column'],
    ['Город;Почта\nТверь;a@x.ru\nОмск;o@x.ru', 'no_name_column'],
  ])('%j is refused as %s', (text, fault) => expect(people(text)).toBe(fault))
})

describe('a list with no addresses', () => {
  const BOTH = ['Петрова/Анна/', 'Сидоров/Олег/']

  test.each([
    [
      'Список учащихся 7 «Б» класса;;',
      '№ п/п;ФИО;Дата рождения',
      '1;Петрова Анна (староста);12.03.2013',
      '2;Сидоров Олег;01.07.2013',
      ';Классный руководитель: Орлова В. П.;',
    ],
    ['ФИО;Почтовый индекс', 'Петрова Анна;101000', 'Сидоров Олег;'],
    ['7 Б класс', '1. Петрова Анна', '2. Сидоров Олег'],
    ['Анна;Петрова', 'Олег;Сидоров'],
    ['ФИО;Почта', 'Петрова Анна;—', 'Сидоров Олег;нет'],
  ])('one that opens with "%s" is understood', (...lines) => expect(list(...lines)).toEqual(BOTH))

  test('the commas of a single column do not split it', () => {
    expect(people(workbook({ A: [['Фамилия, имя'], ['Петрова Анна'], ['Сидоров Олег']] }))).toEqual(BOTH)
    expect(people(workbook({ A: [['Name'], ['Lee, Ann'], ['Page, Bob']] }))).toEqual([
      'Lee/Ann/',
      'Page/Bob/',
    ])
  })

  test('a sheet of notes beside it is not read', () => {
    const A = [['ФИО'], ['Петрова Анна'], ['Сидоров Олег']]
    expect(people(workbook({ Notes: [['Купить Мел'], ['Собрать Тетради']], A }))).toEqual(BOTH)
  })
})

test.each(['Имя;Фамилия;Отчество\nЛи;Ян;Ильич', 'ФИО;Отчество\nЯн Ли;Ильич'])(
  'a swap in %j exchanges name and surname, and leaves the patronymic with the name',
  (text) => {
    const read = (swap) => readMembers(Buffer.from(text), swap).rows
    expect([read(false), read(true)]).toMatchObject([
      [{ name: 'Ли Ильич', surname: 'Ян' }],
      [{ name: 'Ян Ильич', surname: 'Ли' }],
    ])
  },
)

describe('several people on a row', () => {
  test.each([
    ['№;ФИО;Почта;№;ФИО;Почта', '1;Петрова Анна;a@x.ru;2;Сидоров Олег;o@x.ru'],
    ['Анна Петрова <a@x.ru>; Олег Сидоров <o@x.ru>'],
    ['Анна Петрова <a@x.ru>, Олег Сидоров <o@x.ru>,'],
  ])('all of "%s" are read', (...lines) => expect(list(...lines)).toEqual([ANNA, OLEG]))

  const skipped = (file) => readMembers(file).rows.flatMap(({ name, skip }) => (skip ? [[name, skip]] : []))

  test.each([', ', '\n'])('a cell that lists them with %j is reported', (separator) => {
    const A = [['ФИО'], [`Петрова Анна${separator}Сидоров Олег`], ['van Lee, Ann Mary']]
    expect(skipped(workbook({ A }))).toEqual([['Петрова Анна, Сидоров Олег', 'several_people']])
  })

  test('with no headings, those after the first are reported', () => {
    expect(skipped(Buffer.from('Петрова Анна;a@x.ru;Сидоров Олег;o@x.ru'))).toEqual([
      ['Сидоров Олег', 'several_people'],
    ])
  })
})

describe('any file', () => {
  const PEOPLE = [
    ['Петрова', 'Анна', 'anna@x.ru', '7А'],
    ['Сидоров', 'Пётр', 'p.s@x.ru', '7А'],
    ['Римская-Орлова', 'Марина', 'm+1@x.ru', '7Б'],
    ['Шевченко', 'Лев', 'lev@x.ru', '7Б'],
  ]
  const ENCODINGS = [
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    (text) => Buffer.from(text, 'utf16le').swap16(),
    (text) => Buffer.from(codePages.utils.encode(1251, text)),
  ]

  test('the same people come out of any order, separator, encoding and titles', () => {
    const layout = fc.record({
      chosen: fc.shuffledSubarray(PEOPLE, { minLength: 1 }),
      order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
      header: fc.constantFrom(
        [],
        [['Фамилия', 'Имя', 'Эл. почта', 'Класс']],
        [['Surname', 'Name', 'E-mail', 'Form']],
      ),
      titles: fc.subarray([
        ['Школа № 5, Тверь'],
        ['Список учеников; 2025/26'],
        [''],
        ['Дата:', '01.09.2025'],
      ]),
      delimiter: fc.constantFrom(',', ';', '\t', '|'),
      quotes: fc.boolean(),
      encode: fc.constantFrom(...ENCODINGS),
      bookType: fc.constantFrom('', '', '', 'xlsx', 'biff8'),
    })
    const property = fc.property(
      layout,
      ({ chosen, order, header, titles, delimiter, quotes, encode, bookType }) => {
        const rows = [...titles, ...[...header, ...chosen].map((row) => order.map((column) => row[column]))]
        const file = bookType
          ? workbook({ A: rows }, bookType)
          : encode(Papa.unparse(rows, { delimiter, quotes }))
        const first = rows.length - chosen.length + 1
        expect(readMembers(file)).toEqual({
          rows: chosen.map(([surname, name, email], at) => ({ line: first + at, surname, name, email })),
        })
      },
    )
    fc.assert(property, { seed: 1, numRuns: 300 })
  })

  test('random bytes and corrupted workbooks never throw', () => {
    const starts = ['', 'PK\x03\x04', '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1', '<table><tr><td>', 'a@x.ru;"']
    const random = fc
      .tuple(fc.constantFrom(...starts), fc.uint8Array({ maxLength: 600, size: 'max' }))
      .map(([start, bytes]) => Buffer.concat([Buffer.from(start, 'latin1'), bytes]))
    const books = ['xlsx', 'biff8', 'ods'].map((type) => workbook({ A: PEOPLE }, type))
    const corrupted = fc
      .tuple(fc.constantFrom(...books), fc.nat(), fc.nat(255))
      .map(([book, at, byte]) => Uint8Array.from(book).with(at % book.length, byte))
    fc.assert(
      fc.property(fc.oneof(random, corrupted), (file) => Object.keys(readMembers(file)).length === 1),
      { seed: 1, numRuns: 400 },
    )
  })

  test.each([' ', '@', '"', '<', '<a ', '<!--', 'a.', 'ф ', ';'])(
    'a long run of %j is read quickly',
    (piece) => {
      const run = piece.repeat(200_000)
      const start = performance.now()
      list('ФИО;Почта', `x${run}x;x${run}x`)
      list(`<table><tr><td ${run}><td>${run}`)
      expect(performance.now() - start).toBeLessThan(5000)
    },
  )
})
