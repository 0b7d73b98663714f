import { cover, timeline } from '../content-slides.ts'
import { block, disc, fade, line, outlined, repeat } from '../drawing.ts'
import {
  choice,
  leaderboard,
  match,
  open,
  order,
  poll,
  scoredBySpeed,
  trueOrFalse,
  wall,
} from '../questions.ts'
import { readyMade } from '../ready-made.ts'
import type { Say } from '../wording.ts'

function gear([x, y]: [number, number], radius: number, color: string) {
  return [
    ...repeat(6, (at) =>
      block([x - radius * 0.13, y - radius, radius * 0.26, radius * 2, at * 30], color, 6),
    ),
    disc([x, y], radius * 0.8, color),
    disc([x, y], radius * 0.5, null, outlined('#14427e', 6)),
    disc([x, y], radius * 0.24, '#14427e'),
  ]
}

const blueprint = () => [
  ...repeat(15, (at) => line([80 + at * 80, 0], [80 + at * 80, 720], '#ffffff1f', 2)),
  ...repeat(9, (at) => line([0, 40 + at * 80], [1280, 40 + at * 80], '#ffffff1f', 2)),
  ...gear([1060, 470], 190, '#f2c14e'),
  ...gear([975, 175], 125, '#ffffff'),
  ...gear([795, 590], 105, '#8fc3f0'),
]

export const inventions = (say: Say) =>
  readyMade({
    key: 'inventions',
    name: say('Великие изобретения', 'Great inventions'),
    description: say(
      'Викторина об истории техники: от бумаги до Всемирной паутины. Кто, когда и какие открытия вышли случайно.',
      'A quiz on the history of technology, from paper to the Web: who, when, and what was found by accident.',
    ),
    category: 'quizzes',
    theme: 'paper',
    occasion: 'game',
    slides: scoredBySpeed([
      cover(
        {
          title: say('Великие\nизобретения', 'Great\ninventions'),
          subtitle: say('От бумаги до Всемирной паутины', 'From paper to the World Wide Web'),
          background: fade(135, '#1a559c', '#10356a'),
          picture: blueprint(),
          place: [80, 110, 750, 300],
          style: { size: 104 },
        },
        say('Игра займёт около 15 минут.', 'The game takes about 15 minutes.'),
      ),
      poll(
        say('Без чего вам было бы труднее всего?', 'Which would you miss the most?'),
        say(
          ['Без электрического света', 'Без водопровода', 'Без интернета', 'Без холодильника'],
          ['Electric light', 'Running water', 'The internet', 'The fridge'],
        ),
        say('Разминка без баллов.', 'A warm-up, with no points.'),
      ),
      choice(
        say('Где изобрели бумагу?', 'Where was paper invented?'),
        say(['В Египте', '✓ В Китае', 'В Греции', 'В Индии'], ['Egypt', '✓ China', 'Greece', 'India']),
        say(
          'В Китае, около двух тысяч лет назад. Египетский папирус — не бумага: его складывали из полосок стебля.',
          'In China, about two thousand years ago. Egyptian papyrus is not paper: it was pressed from strips of stem.',
        ),
      ),
      order(
        say('Что появилось раньше? Начните с самого старого', 'Put these in order, oldest first'),
        say(
          ['Печатный станок', 'Телескоп', 'Паровоз', 'Телефон', 'Самолёт'],
          ['Printing press', 'Telescope', 'Steam locomotive', 'Telephone', 'Aeroplane'],
        ),
        say(
          'Станок — около 1450 года, телескоп — 1608, паровоз — 1804, телефон — 1876, самолёт — 1903.',
          'The press about 1450, the telescope 1608, the locomotive 1804, the telephone 1876, the aeroplane 1903.',
        ),
      ),
      timeline(
        say('Как ускорялись новости', 'How news got faster'),
        say(
          [
            ['≈ 1450', 'Печать', 'Гутенберг печатает книги наборным шрифтом'],
            ['1844', 'Телеграф', 'Морзе шлёт весть из Вашингтона в Балтимор'],
            ['1876', 'Телефон', 'Белл патентует передачу речи по проводам'],
            ['1989', 'Веб', 'Бернерс-Ли предлагает связать документы ссылками'],
          ],
          [
            ['c. 1450', 'Printing', 'Gutenberg sets books in metal type'],
            ['1844', 'Telegraph', 'Morse wires a message from Washington to Baltimore'],
            ['1876', 'Telephone', 'Bell patents a way to send speech by wire'],
            ['1989', 'The Web', 'Berners-Lee proposes a web of linked documents'],
          ],
        ),
        say(
          'У каждого из них были предшественники и соперники: изобретения редко делают в одиночку.',
          'Each had forerunners and rivals: inventions are rarely the work of one person.',
        ),
      ),
      match(
        say('Кто что создал?', 'Who created what?'),
        say(
          [
            ['Альфред Нобель', 'Динамит'],
            ['Братья Монгольфье', 'Воздушный шар'],
            ['Братья Люмьер', 'Кинематограф'],
            ['Алессандро Вольта', 'Электробатарея'],
          ],
          [
            ['Alfred Nobel', 'Dynamite'],
            ['The Montgolfiers', 'Hot-air balloon'],
            ['The Lumières', 'Cinematograph'],
            ['Alessandro Volta', 'Battery'],
          ],
        ),
        say(
          'Шар — 1783 год, батарея — 1800, динамит — 1867, кинематограф — 1895.',
          'The balloon dates from 1783, the battery 1800, dynamite 1867 and the cinematograph 1895.',
        ),
      ),
      leaderboard(
        say('Главные знатоки', 'The brightest sparks'),
        say(
          'Следующие вопросы — о счастливых случайностях и упорстве.',
          'Next come questions on lucky accidents and persistence.',
        ),
      ),
      choice(
        say('Что подсказало идею застёжки-липучки?', 'What inspired the hook-and-loop fastener?'),
        say(
          ['Лапки геккона', 'Паутина', 'Кошачий язык', '✓ Репейник'],
          ['A gecko’s feet', 'A spider’s web', 'A cat’s tongue', '✓ Burdock burrs'],
        ),
        say(
          'Жорж де Местраль рассмотрел колючки, приставшие к шерсти его собаки, и увидел крючки.',
          'George de Mestral examined the burrs stuck to his dog and saw tiny hooks.',
        ),
      ),
      open(
        say(
          'Какой антибиотик Флеминг открыл благодаря плесени?',
          'Which antibiotic did Fleming discover thanks to mould?',
        ),
        say(
          ['Пенициллин', 'Пеницилин', 'Пеннициллин', 'Пенницилин', 'Пинициллин', 'Пиницилин'],
          ['Penicillin', 'Penicilin', 'Pennicillin', 'Penicillan', 'Penicillin G'],
        ),
        say(
          'В 1928 году он заметил, что вокруг плесени в чашке не растут бактерии.',
          'In 1928 he noticed that bacteria would not grow round the mould in a dish.',
        ),
      ),
      trueOrFalse(
        say,
        say(
          'Луи Брайль придумал шрифт для незрячих ещё подростком',
          'Louis Braille devised his alphabet as a teenager',
        ),
        true,
        say(
          'В 1824 году, когда система была готова, ему было 15 лет.',
          'He was 15 when he completed it, in 1824.',
        ),
      ),
      wall(
        say('Что человечеству пора изобрести?', 'What should we invent next?'),
        say(
          'Выберите лучшую идею аплодисментами и переходите к пьедесталу.',
          'Choose the best idea by applause, then move on to the podium.',
        ),
        2,
      ),
    ]),
  })
