import { cards, chart, cover, illustrated, table, titled } from '../content-slides.ts'
import { block, disc, fade, grouped, outlined, repeat, saying, shape } from '../drawing.ts'
import { choice, open, trueOrFalse, untimed, wall } from '../questions.ts'
import { readyMade } from '../ready-made.ts'
import type { Say } from '../wording.ts'

const coinStacks = (say: Say) => [
  block([760, 0, 520, 720], '#0f2742'),
  ...[3, 6, 10].flatMap((coins, at) =>
    repeat(coins, (level) =>
      block(
        [815 + at * 142 + (level % 2) * 6, 590 - level * 34, 120, 28],
        fade(90, '#ffd970', '#dc9f22'),
        10,
      ),
    ),
  ),
  disc([1162, 196], 68, '#ffd970', { ...outlined('#dc9f22', 10), ...saying(say('₽', '$'), 76) }),
  shape('arrow', [800, 240, 270, 90, -42], '#5fd6a8'),
]

export const unitEconomics = (say: Say) =>
  readyMade({
    key: 'unit-economics',
    name: say('Юнит-экономика кофейни', 'Unit economics of a coffee shop'),
    description: say(
      'Практикум на примере вымышленной кофейни: маржа, точка безубыточности, цена скидки и стоимость клиента. Всё считается в уме.',
      'A workshop built on an imaginary coffee shop: margin, break-even, the cost of a discount and the value of a customer. No calculator needed.',
    ),
    category: 'business',
    theme: 'business',
    occasion: 'lesson',
    slides: untimed([
      cover(
        {
          title: say('Юнит-\nэкономика', 'Unit\neconomics'),
          subtitle: say('Сколько приносит чашка кофе', 'What one cup of coffee earns'),
          background: fade(135, '#ffffff', '#dfe9f5'),
          picture: coinStacks(say),
          place: [80, 150, 650, 300],
          style: { size: 120 },
        },
        say(
          'Кофейня и все числа вымышлены. Налоги для простоты не учитываем.',
          'The shop and all its figures are made up. Tax is left out for simplicity.',
        ),
      ),
      cards(
        say('Наша вымышленная кофейня', 'Our imaginary coffee shop'),
        [
          [
            say('200 ₽', '$5'),
            say('Цена чашки', 'Price of a cup'),
            say(
              'Чашка — наш юнит: на неё мы всё и считаем',
              'The cup is our unit: we work everything out per cup',
            ),
          ],
          [
            say('80 ₽', '$2'),
            say('Переменные затраты', 'Variable cost'),
            say('Зерно, молоко и стакан для одной чашки', 'Beans, milk and packaging for one cup'),
          ],
          [
            say('6000 ₽', '$150'),
            say('Постоянные затраты в день', 'Fixed costs a day'),
            say('Аренда и оклады: от числа чашек не зависят', 'Rent and salaries, however many cups we sell'),
          ],
        ],
        say(
          'Попросите записать три числа: они понадобятся в задачах.',
          'Ask everyone to note these three figures: the problems use them.',
        ),
      ),
      choice(
        say('Какие затраты переменные? Выберите два ответа', 'Which costs are variable? Pick two'),
        say(
          ['✓ Молоко', 'Аренда', 'Оклад бухгалтера', '✓ Стаканы'],
          ['✓ Milk', 'Rent', 'The bookkeeper’s salary', '✓ Paper cups'],
        ),
        say(
          'Переменные затраты растут с каждой проданной чашкой.',
          'Variable costs rise with every cup sold.',
        ),
      ),
      illustrated(
        say('Что остаётся с одной чашки', 'What one cup leaves us'),
        say(
          [
            'Маржа — это цена минус переменные затраты',
            '200 − 80 = 120 ₽ с чашки',
            'Сначала она покрывает постоянные затраты и лишь потом даёт прибыль',
          ],
          [
            'Contribution margin is price minus variable cost',
            '$5 − $2 = $3 a cup',
            'It pays the fixed costs first, and only then becomes profit',
          ],
        ),
        grouped([
          block([1020, 280, 160, 200], null, 70, outlined('text', 22)),
          block([700, 200, 380, 250], 'accent4', 0, {
            ...saying(say('Маржа\n120 ₽', 'Margin\n$3'), 48),
          }),
          block([700, 450, 380, 167], '#6b4226', 0, {
            ...saying(say('Затраты\n80 ₽', 'Cost\n$2'), 40),
            radius: [0, 0, 70, 70],
          }),
          block([670, 620, 440, 20], 'text', 12),
        ]),
        say(
          'Маржа составляет 60% цены. Это ещё не прибыль.',
          'The margin is 60% of the price. It is not profit yet.',
        ),
      ),
      open(
        say(
          'Маржа — 120 ₽ с чашки. Сколько чашек покроют 6000 ₽ затрат?',
          'At a margin of $3 a cup, how many cups cover $150 of fixed costs?',
        ),
        say(
          ['50', '50 чашек', '50 шт', '50 шт.', '50 штук', 'Пятьдесят'],
          ['50', '50 cups', 'Fifty', 'Fifty cups', '50 a day', '50 cups a day'],
        ),
        say('6000 : 120 = 50. Это точка безубыточности.', '150 ÷ 3 = 50. This is the break-even point.'),
      ),
      titled(
        say('Прибыль за день, ₽', 'Profit for the day, in dollars'),
        [
          chart([80, 170, 1120, 490], {
            cells: [
              ['', say('Прибыль', 'Profit')],
              ...[0, 25, 50, 75, 100].map((cups) => [
                `${cups} ${say('чашек', 'cups')}`,
                String(cups * say(120, 3) - say(6000, 150)),
              ]),
            ],
          }),
        ],
        say(
          'До 50 чашек кофейня в убытке. Каждая следующая приносит 120 ₽ прибыли.',
          'Below 50 cups the shop makes a loss. Each cup after that adds $3 of profit.',
        ),
      ),
      choice(
        say(
          'Чашка стоит 200 ₽, затраты — 80 ₽. На сколько упадёт маржа при скидке 30%?',
          'A $5 cup costs us $2. How far does a 30% discount cut the margin?',
        ),
        say(['На 15%', 'На 30%', '✓ На 50%', 'На 70%'], ['By 15%', 'By 30%', '✓ By 50%', 'By 70%']),
        say(
          'Скидка 60 ₽ целиком вычитается из маржи: остаётся 60 ₽ из 120. Продавать придётся вдвое больше.',
          'The whole $1.50 comes out of the $3 margin. Sales must double to make up for it.',
        ),
      ),
      table(
        say('Теперь юнит — клиент', 'Now make the customer the unit'),
        say(
          [
            ['Показатель', 'Как считать', 'У нас'],
            ['CAC: стоимость привлечения', 'Реклама : новые клиенты', '12 000 : 40 = 300 ₽'],
            ['LTV: ценность клиента', 'Маржа × число покупок', '120 × 10 = 1200 ₽'],
            ['Вклад клиента', 'LTV − CAC', '1200 − 300 = 900 ₽'],
          ],
          [
            ['Measure', 'Formula', 'Our shop'],
            ['CAC: cost to acquire', 'Ad spend ÷ new customers', '$300 ÷ 40 = $7.50'],
            ['LTV: lifetime value', 'Margin × purchases', '$3 × 10 = $30'],
            ['Net contribution', 'LTV − CAC', '$30 − $7.50 = $22.50'],
          ],
        ),
        [1.1, 1.2, 1],
        say(
          'LTV считают по марже, а не по выручке, иначе реклама покажется выгоднее, чем она есть.',
          'Work out LTV from margin, not revenue, or advertising will look better than it is.',
        ),
      ),
      choice(
        say(
          'Клиент обошёлся в 300 ₽, маржа — 120 ₽. На какой чашке он окупится?',
          'A customer costs $7.50 to win. At $3 a cup, which cup pays that back?',
        ),
        say(
          ['На второй', '✓ На третьей', 'На пятой', 'На десятой'],
          ['The second', '✓ The third', 'The fifth', 'The tenth'],
        ),
        say('Две чашки дают 240 ₽, три — 360 ₽.', 'Two cups bring in $6, and three bring in $9.'),
      ),
      trueOrFalse(
        say,
        say(
          'Если каждая чашка убыточна, рост продаж сам всё исправит',
          'If every cup loses money, selling more will fix it',
        ),
        false,
        say(
          'При отрицательной марже каждая продажа увеличивает убыток. Сначала нужно изменить цену или затраты.',
          'With a negative margin, each sale deepens the loss. The price or the cost has to change first.',
        ),
      ),
      wall(
        say('Как увеличить прибыль, не поднимая цену?', 'How could we earn more without raising the price?'),
        say(
          'Разложите идеи по рычагам: затраты, число клиентов, частота покупок, средний чек.',
          'Sort the ideas by lever: costs, number of customers, how often they come and how much they buy.',
        ),
      ),
    ]),
  })
