import type { SlideDraft } from '#schema/deck/deck.ts'
import { chart, cover, illustrated, steps, titled } from '../content-slides.ts'
import { block, CENTRED, fade, outlined, type Place, repeat, text } from '../drawing.ts'
import { choice, match, open, order, poll, trueOrFalse, untimed } from '../questions.ts'
import { readyMade } from '../ready-made.ts'
import type { Say } from '../wording.ts'

function pie(place: Place, parts: number, taken: number) {
  const slices = Array.from({ length: parts }, (_, at) => at)
  return chart(place, {
    chart: 'pie',
    values: false,
    cells: [['', ''], ...slices.map((at) => [String(at + 1), '1'])],
    colors: slices.map((at) => (at < taken ? 'highlight' : '#54786b')),
  })
}

const fraction = (x: number, y: number, top: number, bottom: number, color: string) => [
  text(`${top}\n${bottom}`, [x, y, 130, 260], { ...CENTRED, bold: true, size: 100, lineHeight: 1.25, color }),
  block([x + 10, y + 126, 110, 8], color, 4),
]

const strip = (y: number, parts: number, color: string) => [
  text(`${parts / 2}/${parts}`, [80, y, 140, 110], { bold: true, size: 60, valign: 'middle', color }),
  ...repeat(parts, (at) =>
    block([240 + (at * 968) / parts, y, 968 / parts - 8, 110], at < parts / 2 ? color : '#54786b', 10),
  ),
]

/** The theme's handwriting runs small, so titles are set larger. A cover's title has a size of its own. */
const withLargerTitle = (slide: SlideDraft): SlideDraft =>
  slide.elements && !slide.background
    ? {
        ...slide,
        elements: slide.elements.map((each) => (each.role === 'title' ? { ...each, size: 80 } : each)),
      }
    : slide

export const fractions = (say: Say) =>
  readyMade({
    key: 'fractions',
    name: say('Дроби без страха', 'Fractions without fear'),
    description: say(
      'Математика, 5–6 класс. Что такое дробь, как её сократить и как сложить две дроби. Наглядные объяснения и задачи без таймера.',
      'Maths (math) for ages 10 to 12. What a fraction is, how to simplify one and how to add two. Visual explanations, and problems with no timer.',
    ),
    category: 'lessons',
    theme: 'chalkboard',
    occasion: 'lesson',
    slides: untimed([
      cover(
        {
          title: say('Дроби\nбез страха', 'Fractions\nwithout fear'),
          subtitle: say('Делим, сравниваем, складываем', 'Share, compare and add'),
          background: fade(135, '#2a5546', '#18312a'),
          place: [80, 120, 680, 330],
          style: { size: 150, lineHeight: 1.05 },
          picture: [
            block([12, 12, 1256, 696], null, 0, outlined('#9a6b3c', 24)),
            pie([760, 90, 400, 400], 4, 3),
            ...fraction(1090, 410, 3, 4, 'accent2'),
          ],
        },
        say(
          'Таймера нет: закрывайте вопрос, когда класс готов. Пригодится черновик.',
          'There is no timer: close each question when the class is ready. Scrap paper will help.',
        ),
      ),
      illustrated(
        say('Дробь — это часть целого', 'A fraction is part of a whole'),
        say(
          [
            'Знаменатель внизу: на сколько равных частей разделили',
            'Числитель вверху: сколько таких частей взяли',
            'Здесь взяли три части из восьми',
          ],
          [
            'The denominator, below, says how many equal parts there are',
            'The numerator, above, says how many we take',
            'Here we take three parts out of eight',
          ],
        ),
        [pie([660, 210, 390, 390], 8, 3), ...fraction(1070, 275, 3, 8, 'highlight')],
        say(
          'Подчеркните слово «равных»: куски разного размера так считать нельзя.',
          'Stress the word “equal”: pieces of different sizes cannot be counted this way.',
        ),
      ),
      choice(
        say(
          'Съели 3 куска пиццы из 8 равных. Какая часть пиццы осталась?',
          'A pizza has 8 equal slices, and 3 are eaten. What fraction is left?',
        ),
        ['3/8', '3/5', '8/5', '✓ 5/8'],
        say(
          'Осталось 5 кусков из 8. Кто выбрал 3/8, нашёл съеденную часть.',
          'Five slices out of eight are left. Those who chose 3/8 found the part that was eaten.',
        ),
      ),
      titled(
        say('Разные записи — одна половина', 'Three ways to write one half'),
        [
          ...strip(180, 2, 'accent3'),
          ...strip(310, 4, 'accent1'),
          ...strip(440, 8, 'accent2'),
          text(
            say(
              'Умножьте или разделите числитель и знаменатель на одно и то же число, кроме нуля, — получится равная дробь',
              'Multiply or divide the top and the bottom by the same number (not zero), and the value stays the same',
            ),
            [80, 578, 1120, 90],
            { role: 'caption', size: 30 },
          ),
        ],
        say(
          'Это основное свойство дроби. Попросите назвать ещё несколько записей половины.',
          'These are equivalent fractions. Ask for more ways to write a half.',
        ),
      ),
      match(
        say('Найдите равные дроби', 'Match the equivalent fractions'),
        [
          ['1/2', '5/10'],
          ['1/3', '3/9'],
          ['3/4', '6/8'],
          ['2/5', '4/10'],
        ],
        say(
          'Сокращаем: 5/10 — на 5, 3/9 — на 3, 6/8 и 4/10 — на 2.',
          'Divide the top and the bottom of 5/10 by 5, of 3/9 by 3, and of 6/8 and 4/10 by 2.',
        ),
      ),
      trueOrFalse(
        say,
        say('1/5 больше, чем 1/3', '1/5 is greater than 1/3'),
        false,
        say(
          'Чем больше частей, тем меньше каждая: 1/5 меньше, чем 1/3.',
          'The more parts there are, the smaller each is: 1/5 is less than 1/3.',
        ),
      ),
      order(
        say('Расставьте от меньшей к большей', 'Put these in order, smallest first'),
        ['1/8', '1/4', '1/2', '3/4'],
        say('В восьмых долях это 1, 2, 4 и 6.', 'In eighths, these are 1, 2, 4 and 6.'),
      ),
      steps(
        say('Как сложить 1/2 и 1/6', 'How to add 1/2 and 1/6'),
        [
          [
            say('Приведите к общему знаменателю', 'Find a common denominator'),
            say('1/2 = 3/6, а 1/6 остаётся как есть', '1/2 = 3/6, and 1/6 stays as it is'),
          ],
          [
            say('Сложите числители', 'Add the numerators'),
            say(
              '3/6 + 1/6 = 4/6: знаменатель не меняется',
              '3/6 + 1/6 = 4/6: the denominator stays the same',
            ),
          ],
          [
            say('Сократите', 'Simplify'),
            say('4/6 = 2/3: оба числа делятся на 2', '4/6 = 2/3: both numbers divide by 2'),
          ],
        ],
        say(
          'Складывать можно только одинаковые доли, поэтому и нужен общий знаменатель.',
          'Only parts of the same size can be added, which is why we need a common denominator.',
        ),
      ),
      choice(
        say('Сколько будет 1/2 + 1/4?', 'What is 1/2 + 1/4?'),
        ['2/6', '✓ 3/4', '1/8', '2/4'],
        say(
          '2/4 + 1/4 = 3/4. Ответ 2/6 получают те, кто складывает и знаменатели.',
          '2/4 + 1/4 = 3/4. The answer 2/6 comes from adding the denominators too.',
        ),
      ),
      open(
        say('Сколько минут в 2/3 часа?', 'How many minutes are there in 2/3 of an hour?'),
        say(
          ['40', '40 минут', '40 мин', '40 мин.', 'Сорок', 'Сорок минут'],
          ['40', '40 minutes', '40 min', '40 mins', 'Forty', 'Forty minutes'],
        ),
        say(
          'Треть часа — 20 минут, две трети — 40.',
          'A third of an hour is 20 minutes, so two thirds is 40.',
        ),
      ),
      poll(
        say('Как вам теперь дроби?', 'How do fractions feel now?'),
        say(
          ['Могу объяснить другу', 'Решаю без подсказок', 'Нужно ещё потренироваться', 'Пока непонятно'],
          ['I could teach a friend', 'I can do them on my own', 'I need more practice', 'Still puzzling'],
        ),
        say(
          'По ответам видно, с чего начать следующий урок.',
          'The answers show where to start the next lesson.',
        ),
      ),
    ]).map(withLargerTitle),
  })
