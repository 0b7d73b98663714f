import { describe, expect, test } from 'vitest'
import { allText, corpus, mutationsOf, readImport, squeezed } from '#e2e/harness/importing.ts'
import { fuzzQuestions, outcome } from '#e2e/harness/question-files.ts'

describe('GIFT', () => {
  test.each([
    ['a choice', 'Capital? {=Paris ~Rome}', 'Capital? | =Paris | Rome'],
    [
      'a title, comments and feedback',
      '// note\n$CATEGORY: a/b\n::T1:: Capital? {\n=Paris#Yes\n// no\n~Rome #No\n####General\n}',
      'Capital? | =Paris | Rome',
    ],
    ['a missing word', 'The sky is {~red =blue} by day.', 'The sky is _____ by day. | red | =blue'],
    [
      'true, in the language of the question',
      'The Sun is a star.{T}',
      'binary: The Sun is a star. | =True | False',
    ],
    ['false, with feedback', 'Луна — звезда. { false #Нет #Да}', 'binary: Луна — звезда. | Верно | =Неверно'],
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
    ['a full stop after true', 'The Sun is a star {T}.', 'binary: The Sun is a star. | =True | False'],
    ['a comment after the braces', 'Two and two {=4 ~5} // easy', 'Two and two | =4 | 5'],
    [
      'a missing word before a line break',
      'The sky is {~red =blue}\nby day.',
      'The sky is _____ by day. | red | =blue',
    ],
    ['a title with no other text', '::Capital?:: {=Paris ~Rome}', 'Capital? | =Paris | Rome'],
    [
      'blank lines inside a question',
      '::T::\n\nCapital?\n\n{\n\n=Paris\n\n~Rome\n\n}',
      'Capital? | =Paris | Rome',
    ],
    ['a short answer', 'Who? {=me =I =me}', 'open: Who? | me | I'],
    ['a short answer with spaces after the marks', 'Who? {= me = I}', 'open: Who? | me | I'],
    ['a short answer with no mark', 'Capital of France? {Paris}', 'open: Capital of France? | Paris'],
    ['a short answer in a gap', 'Two and two is {=four =4}.', 'open: Two and two is _____. | four | 4'],
    ['a number', 'What is pi? {#3.14}', 'number: What is pi? | =3.14'],
    ['a number with a comma, and a catch-all', 'Сколько? {#-0,5:0~#Нет}', 'number: Сколько? | =−0,5'],
    ['several numbers', 'Roots? {#=2 =-2#x=-2 too}', 'number: Roots? | =2 | =−2'],
    ['a tiny number', 'How small? {#1e-7}', 'number: How small? | =1e-7'],
    ['a tolerance', 'When? {#1822:1}', 'number: When? | =1822 → 1'],
    ['a range with three dots', 'How much? {#1...5}', 'number: How much? | =3 → 2'],
    ['a range, with exact ends', 'How much? {#3.1..3.3}', 'number: How much? | =3.2 → 0.1'],
    ['a range below zero', 'How cold? {#-5..-2}', 'number: How cold? | =−3.5 → 1.5'],
    ['a numerical gap', 'About {1:NUMERICAL:=9.8:0.1} here', 'number: About _____ here | =9.8 → 0.1'],
    ['pairs', 'Match. {=a -> 1 =p->q -> 2}', 'match: Match. | a → 1 | p->q → 2'],
    ['an order', 'Sort. {>3 ALL VERTICAL\none\ntwo\n}', 'order: Sort. | one | two'],
    ['an essay', 'Explain. {}', 'wall: Explain.'],
    ['an essay with general feedback', '::E:: Explain {####Any}', 'wall: Explain'],
    [
      'a description',
      '::Part 2:: Read the text.\\nThen answer.',
      'content: Part 2 | Read the text.\nThen answer.',
    ],
    ['Markdown', '[markdown]**Why** is `a*b*c` _so_? {=2*3*4 ~*no*}', 'Why is `a*b*c` so? | =2*3*4 | no'],
    [
      'a formula in Markdown',
      String.raw`[markdown]*Is* $\bar{x}_{1}+(a)*b*\bar{y}_{2}$ so? {=a ~b}`,
      String.raw`Is $\bar{x}_{1}+(a)*b*\bar{y}_{2}$ so? | =a | b`,
    ],
    [
      "Moodle's formulas",
      String.raw`Is \( a \ne \nu \), or \[x\]? {=$x \not\in A$ ~b}`,
      String.raw`Is $a \ne \nu$, or $$x$$? | =$x \not\in A$ | b`,
    ],
    [
      'a program',
      '[html]Prints? <pre><code class="language-python">if x\\:\\n    i \\= 1</code></pre> {=a ~b}',
      'Prints?\n```python\nif x:\n    i = 1\n``` | =a | b',
    ],
    ['HTML that is not declared', 'H<sub>2</sub>O<br>is? {=water ~salt}', 'H₂O\nis? | =water | salt'],
    ['braces that are text', 'Is 2 in {1, 2}? {=yes ~no}', 'Is 2 in {1, 2}? | =yes | no'],
    [
      'the braces of a formula',
      'x^{2} at\n\\frac{1}{2}? {=\\frac{1}{4} ~1}',
      'x^{2} at \\frac{1}{2}? | =\\frac{1}{4} | 1',
    ],
    ['accepted words with no spaces', 'Who? {=me=myself}', 'open: Who? | me | myself'],
    ['an accepted equation', 'Solve. {=x=2}', 'open: Solve. | x=2'],
    ['true in Russian', 'Луна — спутник. {ВЕРНО}', 'binary: Луна — спутник. | =Верно | Неверно'],
    ['sets as answers', 'Empty? {\n={}\n~{0}\n~{1, {2}}\n}', 'Empty? | ={} | {0} | {1, {2}}'],
    ['sets as answers on one line', 'Empty? {={} ~{0}}', 'Empty? | ={} | {0}'],
    [
      'styles as answers',
      'Red? {\n=p { color: red; }\n~p { top: 0; }}',
      'Red? | =p { color: red; } | p { top: 0; }',
    ],
    [
      'a program in the question',
      'What is f()?\nint f() {\n  int a = 1;\n  return a;\n}\n{\n=1\n~2\n}',
      'What is f()? int f() { int a = 1; return a; } | =1 | 2',
    ],
    ["a gap in the manner of Moodle's cloze", 'It {1:MC:~=is~are} so.', 'It _____ so. | =is | are'],
    ['a TeX command that begins with n', 'Is 1 \\neq 2? {T}', 'binary: Is 1 \\neq 2? | =True | False'],
    ["a chat assistant's block of code", 'Here it is:\n\n```gift\nQ {=a ~b}\n```\nGood luck!', 'Q | =a | b'],
    ['shares with no full credit', 'Primes? {~%50%2 ~%50%3 ~%-100%4}', 'several: Primes? | =2 | =3 | 4'],
  ])('reads %s', async (_, source, expected) => {
    expect(await outcome(source)).toEqual([expected])
  })

  test.each([
    ['partial_credit', 'Q {=a ~%50%b ~c}', ['Q | =a | b | c']],
    ['partial_credit', 'Q {~%50%a = b ~c}', ['Q | a | =b | c']],
    ['wildcard', 'Who? {=Push*}', ['open: Who? | Push']],
    ['twins_merged', 'Q {=a ~b ~b}', ['Q | =a | b']],
    ['spare_answers', 'M {=a -> 1 =b -> 2 = -> 3}', ['match: M | a → 1 | b → 2']],
    ['gaps_split', 'A {=a ~b} and {=c}.', ['A _____ and …. | =a | b', 'open: A … and _____. | c']],
    ['picture_link', '[html]What?<img src="https://a.example/a.png"> {=a ~b}', ['What? | =a | b']],
    ['picture_missing', '[markdown]What? ![x](a.png) {=a ~b}', ['What? | =a | b']],
    ['formula_as_text', '[html]Is <math><mi>x</mi></math> even? {T}', ['binary: Is x even? | =True | False']],
    ['number_exception', 'Near? {#=%0%0:0 =%100%0:5}', ['number: Near? | =0 → 5']],
  ])('tells of %s in %s', async (code, source, slides) => {
    expect(await outcome(source)).toEqual([...slides, `${code}@1`])
  })

  test('nine pairs are shared between two slides', async () => {
    const { slides } = await readImport(
      `M {${[...'abcdefghi'].map((name) => `=${name} -> ${name}!`).join('\n')}}`,
    )
    expect(slides.map(({ options }) => options.length)).toEqual([5, 4])
  })

  test('general feedback stays in the notes if it is too long or has no key to explain, and waits for the last gap', async () => {
    const long = 'Потому что. '.repeat(70).trim()
    const { slides, skipped } = await readImport(
      `Q {T ####${long}}\n\nE {####Any}\n\nA {=b} and {=c ####Both} d`,
    )
    expect(slides.map(({ notes, settings }) => [notes, settings.explanation])).toEqual([
      [long, undefined],
      ['Any', undefined],
      ['', undefined],
      ['', 'Both'],
    ])
    expect(skipped.map(({ code }) => code)).toEqual(['explanation_long', 'gaps_split'])
  })

  test('a title and an answer’s feedback go to the notes, general feedback explains, and categories start sections', async () => {
    const { slides, deck } = await readImport(
      '$CATEGORY: $course$/top/I//O\n::T1:: Q {=a#Yes ~b ####Why}\n\nR {#5:0.5}\n\n$CATEGORY: top/Last\n\n::Is it...::Is it so? {T#No#Yes}',
    )
    expect(slides.map(({ notes }) => notes)).toEqual(['T1\na: Yes', '', 'No\nYes'])
    expect(slides[0].settings.explanation).toBe('Why')
    expect(deck.sections).toEqual([
      { name: 'I/O', start: 0 },
      { name: 'Last', start: 2 },
    ])
  })

  test('questions with no blank line between them are told apart, and from headings', async () => {
    expect(
      await outcome('Test\n::T::One? {=a ~b}\nTwo,\nwrapped? {\n=c\n~d\n}\nPart two\n::T::Three? {=e ~f}'),
    ).toEqual([
      'content: Test',
      'One? | =a | b',
      'Two, wrapped? | =c | d',
      'content: Part two',
      'Three? | =e | f',
    ])
  })

  test.each([
    ['unclosed', 'Q {=a ~b'],
    ['unclosed', 'Q =a ~b}'],
    ['no_question', '{=a ~b}'],
    ['no_key', 'Q {~a ~b}'],
    ['not_a_number', 'Q {#many}'],
    ['picture_options', '[html]Which? {=<img src\\="a.png"> ~b}'],
    ['same_options', 'Q {=x#1 ~x#2}'],
    ['few_options', 'Q {~%100%a}'],
    ['many_options', `Q {=a ~${[...'bcdefghi'].join(' ~')}}`],
    ['many_options', `Q {${'=a '.repeat(600)}}`],
    ['many_gaps', 'a {=b} '.repeat(21)],
    ['question_long', `${'long '.repeat(250)}{=a ~b}`],
    ['option_long', `Q {=a ~${'b'.repeat(256)}}`],
    ['description_long', 'long '.repeat(5000)],
  ])('%s is skipped with its line, and its neighbours import', async (code, source) => {
    expect(await outcome(`Before {=a ~b}\n\n${source}\n\nAfter {=a ~b}`)).toEqual([
      'Before | =a | b',
      'After | =a | b',
      `${code}@3`,
    ])
  })

  test('the list of what was skipped is bounded, and says so', async () => {
    const { skipped } = await readImport('Q {~a ~b}\n\n'.repeat(1500))
    expect(skipped).toHaveLength(1001)
    expect(skipped.at(-1).code).toBe('many_skipped')
  })

  test('it stops one question past a full deck, tells its progress, and goes on from there', async () => {
    const file = Array.from({ length: 600 }, (_, at) => `Q${at + 1} {T}`).join('\n\n')
    const steps = []
    const { found } = await readImport(file, { progress: (...step) => steps.push(step) })
    expect(found.at(-1).number).toBe(501)
    expect([steps[0], steps.at(-1)]).toEqual([
      [0, 500],
      [499, 500],
    ])
    expect((await readImport(file, { from: 599 })).slides.map(({ title }) => title)).toEqual(['Q599', 'Q600'])
    await expect(readImport(file, { from: 601 })).rejects.toMatchObject({ code: 'from_past_end' })
  })

  test('a damaged file gives playable slides or reasons', async () => {
    const file = `$CATEGORY: a/b\n::T::[html]<p>Q?</p> {=a#Yes ~%50%b ~c ####G}\n\nA {=b =c} d {#1:2}.\n\nM {\n=a -> 1\n=b -> 2\n}\n\nText\n\nT {F}`
    const tokens = [
      ...'{}=~#\\\n*😀',
      '::',
      '{1:MC:',
      ';}',
      '%50%',
      '\n\n',
      '->',
      '..',
      '[markdown]',
      '<b>',
      '//',
      '&#0;',
      '&#xd800;',
      '\\n',
    ]
    expect(await fuzzQuestions(mutationsOf(Buffer.from(file), tokens), 7, 200)).toBeGreaterThan(500)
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
    ['a stray zero byte', `${clean}\0`],
    ["a terminal's colours", `\x1b[32m${clean}\x1b[0m`],
    ['Windows line ends', clean.replaceAll('\n', '\r\n')],
    ['old Mac line ends', clean.replaceAll('\n', '\r')],
    ['decomposed letters', clean.normalize('NFD')],
    ['no-break spaces', clean.replaceAll(' ', '\u00a0')],
    ['indents and spaces at line ends', clean.replaceAll('\n', ' \n\t')],
    ['an empty line after every line', clean.replaceAll('\n', '\n\n')],
    ['no empty lines', clean.replaceAll('\n\n', '\n')],
  ])('%s gives the same slides', async (_, content) => {
    expect(await outcome(Buffer.from(content))).toEqual([
      'Что такое «йод»? | =Элемент | Ёж',
      'binary: Вода мокрая. | =Верно | Неверно',
    ])
  })

  test('windows-1252 is not taken for Cyrillic', async () => {
    expect(await outcome(Buffer.from('It\x92s a caf\xe9? {=oui ~non}', 'latin1'))).toEqual([
      'It’s a café? | =oui | non',
    ])
  })
})

describe.skipIf(!process.env.CORPUS_DIR)('public files (skipped unless CORPUS_DIR is set)', () => {
  test.each(corpus('gift', 'moodlexml'))('$file gives a slide for each question', async (file) => {
    const reading = await readImport(file.read())
    expect(reading.found).toHaveLength(file.questions)
    for (const text of file.mustContain) expect(allText(reading)).toContain(squeezed(text))
  })

  test.each(corpus('csv', 'xls', 'xlsx'))('$file has no questions, and is told so', async ({ read }) => {
    expect(await outcome(read())).toEqual(['no_question_columns'])
  })
})
