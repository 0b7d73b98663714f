import { cover, illustrated, steps, table } from '../content-slides.ts'
import { block, disc, fade, grouped, line, outlined, saying, shape } from '../drawing.ts'
import { choice, cloud, match, open, order, trueOrFalse } from '../questions.ts'
import { readyMade } from '../ready-made.ts'
import type { Say } from '../wording.ts'

const PULSE: [number, number][] = [
  [90, 370],
  [210, 370],
  [250, 300],
  [305, 450],
  [360, 250],
  [405, 370],
  [560, 370],
]

const heartbeat = () => [
  disc([325, 360], 275, '#ffffff'),
  shape('heart', [100, 180, 440, 400], fade(150, '#ff6b81', '#c81e45')),
  ...PULSE.flatMap((spot, at) => [
    line(PULSE[at - 1] ?? spot, spot, '#ffffff', 16),
    disc(spot, 8, '#ffffff'),
  ]).slice(1),
]

const circulation = (say: Say) => [
  block([750, 230, 360, 360], null, 50, outlined('accent5', 12)),
  block([930, 230, 180, 360], null, 0, { ...outlined('accent2', 13), radius: [0, 50, 50, 0] }),
  block([900, 240, 60, 340], 'background'),
  line([750, 410], [930, 410], 'accent5', 12),
  line([930, 410], [1110, 410], 'accent2', 12),
  ...[310, 500].flatMap((y) => [
    shape('triangle', [728, y - 18, 44, 36], 'accent5'),
    shape('wedge', [1088, y - 18, 44, 36], 'accent2'),
  ]),
  block([820, 186, 220, 88], 'surface', 44, saying(say('Лёгкие', 'Lungs'), 34)),
  block([820, 546, 220, 88], 'surface', 44, saying(say('Органы', 'Body'), 34)),
  shape('heart', [825, 325, 210, 185], 'accent2', saying(say('Сердце', 'Heart'), 32)),
]

export const humanBody = (say: Say) =>
  readyMade({
    key: 'human-body',
    name: say('Тело человека', 'The human body'),
    description: say(
      'Урок биологии о том, как работают сердце, лёгкие, скелет и пищеварение. С вопросами и опытом: измеряем собственный пульс.',
      'A biology lesson on the heart, lungs, skeleton and digestion. With questions and an experiment: taking your own pulse.',
    ),
    category: 'lessons',
    theme: 'daylight',
    occasion: 'lesson',
    slides: [
      cover(
        {
          title: say('Тело\nчеловека', 'The human\nbody'),
          subtitle: say('Как мы устроены', 'How we work'),
          background: fade(135, '#d9f3ff', '#a9dcf7'),
          picture: heartbeat(),
          place: [660, 150, 590, 300],
          style: { size: say(106, 98) },
        },
        say('Для опыта понадобится секундомер.', 'You will need a stopwatch for the experiment.'),
      ),
      cloud(
        say('Какие органы вы знаете?', 'Which organs can you name?'),
        say(
          'Проверьте, вспомнил ли кто-нибудь кожу: это тоже орган.',
          'See whether anyone thought of the skin: it is an organ too.',
        ),
      ),
      table(
        say('Органы работают в командах', 'Organs work in teams'),
        say(
          [
            ['Система', 'Органы', 'Задача'],
            ['Кровеносная', 'Сердце, сосуды', 'Переносить вещества'],
            ['Дыхательная', 'Трахея, лёгкие', 'Получать кислород'],
            ['Пищеварительная', 'Желудок, кишечник', 'Усваивать пищу'],
            ['Нервная', 'Мозг, нервы', 'Управлять телом'],
          ],
          [
            ['System', 'Organs', 'Job'],
            ['Circulatory', 'Heart, blood vessels', 'Carry supplies'],
            ['Respiratory', 'Windpipe, lungs', 'Take in oxygen'],
            ['Digestive', 'Stomach, intestines', 'Absorb food'],
            ['Nervous', 'Brain, nerves', 'Control the body'],
          ],
        ),
        [1, 1, 1.1],
        say(
          'Это не все системы. Спросите, каких не хватает.',
          'These are not all the systems. Ask which are missing.',
        ),
      ),
      match(
        say('За что отвечает каждый орган?', 'What is each organ’s job?'),
        say(
          [
            ['Сердце', 'Перекачка крови'],
            ['Почки', 'Образование мочи'],
            ['Печень', 'Выработка желчи'],
            ['Лёгкие', 'Газообмен'],
          ],
          [
            ['Heart', 'Pumping blood'],
            ['Kidneys', 'Making urine'],
            ['Liver', 'Making bile'],
            ['Lungs', 'Taking in oxygen'],
          ],
        ),
        say(
          'Почки очищают кровь, а желчь помогает переваривать жиры.',
          'The kidneys clean the blood, and bile helps to digest fat.',
        ),
      ),
      order(
        say('Каким путём проходит пища?', 'What route does food take?'),
        say(
          ['Рот', 'Пищевод', 'Желудок', 'Тонкая кишка', 'Толстая кишка'],
          ['Mouth', 'Oesophagus', 'Stomach', 'Small intestine', 'Large intestine'],
        ),
        say(
          'Большая часть питательных веществ всасывается в тонкой кишке.',
          'Most nutrients are absorbed in the small intestine.',
        ),
      ),
      illustrated(
        say('Два круга кровообращения', 'Blood travels in two loops'),
        say(
          [
            'Малый круг: кровь идёт в лёгкие за кислородом',
            'Большой круг: кровь несёт кислород всем органам',
            'Артерии ведут от сердца, а вены — к сердцу',
          ],
          [
            'One loop goes to the lungs to collect oxygen',
            'The other delivers it to the whole body',
            'Arteries lead away from the heart, and veins lead back',
          ],
        ),
        grouped(circulation(say)),
        say(
          'Красным показана кровь, богатая кислородом, синим — бедная. На самом деле кровь всегда красная.',
          'Red stands for blood rich in oxygen, and blue for blood low in it. Real blood is always red.',
        ),
      ),
      choice(
        say('Какие клетки крови переносят кислород?', 'Which part of the blood carries most of the oxygen?'),
        say(
          ['Лейкоциты', 'Тромбоциты', '✓ Эритроциты', 'Нейроны'],
          ['White cells', 'Platelets', '✓ Red cells', 'Plasma'],
        ),
        say(
          'В эритроцитах есть гемоглобин: он связывает кислород и делает кровь красной.',
          'Red cells hold haemoglobin, which binds oxygen and makes blood red.',
        ),
      ),
      steps(
        say('Опыт: измерьте свой пульс', 'Experiment: take your pulse'),
        say(
          [
            ['Найдите', 'Приложите два пальца к запястью со стороны большого пальца'],
            ['Посчитайте', 'Число ударов за 15 секунд умножьте на 4'],
            ['Сравните', 'Присядьте 10 раз и измерьте снова'],
          ],
          [
            ['Find it', 'Put two fingers on your wrist, below the thumb'],
            ['Count', 'Count the beats for 15 seconds, and multiply by 4'],
            ['Compare', 'Do 10 squats and measure again'],
          ],
        ),
        say(
          'Пульс учащается: мышцам нужно больше кислорода. Кому нельзя приседать, тот следит за временем.',
          'The pulse rises because muscles need more oxygen. Anyone who should not exercise can keep time.',
        ),
      ),
      trueOrFalse(
        say,
        say('У младенца больше костей, чем у взрослого', 'A baby has more bones than an adult'),
        true,
        say(
          'С возрастом часть костей срастается, и у взрослого их остаётся около 206.',
          'Some bones fuse as we grow, leaving an adult with about 206.',
        ),
      ),
      choice(
        say('Где находится самая маленькая кость?', 'Where is the smallest bone in the body?'),
        say(
          ['✓ В ухе', 'В носу', 'В мизинце', 'В запястье'],
          ['✓ In the ear', 'In the nose', 'In the little toe', 'In the wrist'],
        ),
        say(
          'Это стремечко, косточка среднего уха длиной около 3 мм.',
          'It is the stapes, in the middle ear, and is about 3 mm long.',
        ),
      ),
      open(
        say('Какой орган покрывает всё наше тело?', 'Which organ covers your whole body?'),
        say(
          ['Кожа', 'Кожный покров', 'Кожные покровы'],
          ['Skin', 'The skin', 'Your skin', 'My skin', 'Our skin'],
        ),
        say(
          'Кожа — самый большой орган: у взрослого её площадь 1,5–2 квадратных метра.',
          'The skin is the largest organ: an adult’s covers 1.5 to 2 square metres.',
        ),
      ),
    ],
  })
