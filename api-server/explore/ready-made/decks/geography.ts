import { chart, cover, titled } from '../content-slides.ts'
import { disc, fade, LIFTED, orbit, outlined, repeat, saying, shape } from '../drawing.ts'
import { choice, cloud, leaderboard, match, open, order, scoredBySpeed, trueOrFalse } from '../questions.ts'
import { readyMade } from '../ready-made.ts'
import type { Say } from '../wording.ts'

function compass(centre: [number, number], points: string[]) {
  const needle = (degrees: number, length: number, color: string) => {
    const [x, y] = orbit(centre, length / 2, degrees)
    return shape('triangle', [x - length / 6, y - length / 2, length / 3, length, degrees], color)
  }
  return [
    disc(centre, 250, '#06304a', { ...LIFTED, ...outlined('accent3', 14) }),
    ...repeat(4, (at) => needle(45 + at * 90, 125, 'accent4')),
    ...repeat(4, (at) => needle(270 - at * 90, 170, at === 3 ? '#ff5d6c' : '#ffffff')),
    disc(centre, 24, 'accent3'),
    ...points.map((point, at) => disc(orbit(centre, 205, at * 90), 36, null, saying(point, 38))),
  ]
}

export const geography = (say: Say) =>
  readyMade({
    key: 'geography',
    name: say('Вокруг света', 'Around the world'),
    description: say(
      'Викторина по географии: столицы, океаны, горы и пустыни. Восемь вопросов на скорость, некоторые — с подвохом.',
      'A geography quiz on capitals, oceans, mountains and deserts. Eight questions against the clock, a few of them tricky.',
    ),
    category: 'quizzes',
    theme: 'ocean',
    occasion: 'game',
    slides: scoredBySpeed([
      cover(
        {
          title: say('Вокруг\nсвета', 'Around\nthe world'),
          subtitle: say('Викторина по географии', 'A geography quiz'),
          background: fade(150, '#0a84b8', '#064a78'),
          place: [80, 130, 630, 300],
          style: { size: say(120, 110) },
          picture: [
            shape('circle', [-300, 600, 1100, 400], '#5fe0d255'),
            shape('circle', [400, 630, 1200, 400], '#5fe0d244'),
            ...compass([970, 330], say(['С', 'В', 'Ю', 'З'], ['N', 'E', 'S', 'W'])),
          ],
        },
        say(
          'Можно играть командами: один телефон на команду.',
          'This works in teams too, with one phone to a team.',
        ),
      ),
      cloud(
        say('В какой стране вы мечтаете побывать?', 'Which country do you dream of visiting?'),
        say('Разминка без баллов.', 'A warm-up, with no points.'),
        2,
      ),
      choice(
        say('Какой город — столица Австралии?', 'What is the capital of Australia?'),
        say(['Сидней', 'Мельбурн', '✓ Канберра', 'Перт'], ['Sydney', 'Melbourne', '✓ Canberra', 'Perth']),
        say(
          'Канберру построили специально: так разрешился спор Сиднея и Мельбурна.',
          'Canberra was purpose-built to settle the rivalry between Sydney and Melbourne.',
        ),
      ),
      match(
        say('В какой стране это находится?', 'Which country is it in?'),
        say(
          [
            ['Мачу-Пикчу', 'Перу'],
            ['Тадж-Махал', 'Индия'],
            ['Петра', 'Иордания'],
            ['Ангкор-Ват', 'Камбоджа'],
          ],
          [
            ['Machu Picchu', 'Peru'],
            ['The Taj Mahal', 'India'],
            ['Petra', 'Jordan'],
            ['Angkor Wat', 'Cambodia'],
          ],
        ),
        say(
          'Все четыре места — в списке Всемирного наследия ЮНЕСКО.',
          'All four are UNESCO World Heritage Sites.',
        ),
      ),
      order(
        say('Расставьте океаны от большего к меньшему', 'Order the oceans, largest first'),
        say(
          ['Тихий', 'Атлантический', 'Индийский', 'Северный Ледовитый'],
          ['Pacific', 'Atlantic', 'Indian', 'Arctic'],
        ),
        say(
          'Тихий океан больше всей суши, вместе взятой.',
          'The Pacific is larger than all the land on Earth put together.',
        ),
      ),
      trueOrFalse(
        say,
        say(
          'Белые медведи и пингвины — соседи по Антарктиде',
          'Polar bears and penguins are neighbours in Antarctica',
        ),
        false,
        say(
          'Белые медведи живут только в Арктике, на другом конце планеты.',
          'Polar bears live only in the Arctic, at the other end of the planet.',
        ),
      ),
      leaderboard(
        say('Пересекаем экватор', 'Crossing the equator'),
        say('Впереди ещё четыре вопроса.', 'There are four questions to go.'),
      ),
      titled(
        say('Знаменитые вершины, м', 'Famous peaks (metres)'),
        [
          chart([80, 170, 1120, 470], {
            horizontal: true,
            colors: ['highlight'],
            cells: [
              ['', say('Высота', 'Height')],
              [say('Эверест, Евразия', 'Everest, Asia'), '8849'],
              [say('Аконкагуа, Южная Америка', 'Aconcagua, South America'), '6961'],
              [say('Килиманджаро, Африка', 'Kilimanjaro, Africa'), '5895'],
              [say('Винсон, Антарктида', 'Vinson, Antarctica'), '4892'],
              [say('Косцюшко, Австралия', 'Kosciuszko, mainland Australia'), '2228'],
            ],
          }),
        ],
        say(
          'Высота над уровнем моря; в разных источниках она расходится на несколько метров. Здесь есть подсказка к следующему вопросу.',
          'Heights above sea level; sources differ by a few metres. There is a clue to the next question here.',
        ),
      ),
      choice(
        say('В каких горах находится Аконкагуа?', 'Which mountain range is Aconcagua in?'),
        say(
          ['✓ Анды', 'Альпы', 'Гималаи', 'Атлас'],
          ['✓ The Andes', 'The Alps', 'The Himalayas', 'The Atlas'],
        ),
        say(
          'Аконкагуа стоит в Аргентине. Это самая высокая гора за пределами Азии.',
          'Aconcagua, in Argentina, is the highest mountain outside Asia.',
        ),
      ),
      choice(
        say(
          'Через какие страны проходит экватор? Выберите две',
          'Which countries does the equator cross? Pick two',
        ),
        say(['Египет', '✓ Бразилия', 'Индия', '✓ Кения'], ['Egypt', '✓ Brazil', 'India', '✓ Kenya']),
        say(
          'Египет и Индия целиком лежат в Северном полушарии.',
          'Egypt and India lie entirely in the northern hemisphere.',
        ),
      ),
      open(
        say('Какое озеро самое глубокое в мире?', 'What is the deepest lake in the world?'),
        say(
          ['Байкал', 'Озеро Байкал', 'Оз. Байкал'],
          ['Baikal', 'Lake Baikal', 'Baykal', 'Lake Baykal', 'Bajkal'],
        ),
        say(
          'Глубина Байкала — больше 1600 метров.',
          'Lake Baikal, in Siberia, is more than 1,600 metres deep.',
        ),
      ),
      choice(
        say('Какая из этих пустынь самая большая?', 'Which of these deserts is the largest?'),
        say(['Гоби', 'Калахари', 'Атакама', '✓ Сахара'], ['Gobi', 'Kalahari', 'Atacama', '✓ Sahara']),
        say(
          'Сахара — крупнейшая жаркая пустыня: около 9 миллионов квадратных километров.',
          'The Sahara is the largest hot desert, at about 9 million square kilometres.',
        ),
      ),
    ]),
  })
