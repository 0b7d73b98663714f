import { cards, cover, illustrated, steps } from '../content-slides.ts'
import { block, disc, fade, grouped, LIFTED, outlined, repeat, saying, shape, text } from '../drawing.ts'
import { choice, match, poll, trueOrFalse, wall } from '../questions.ts'
import { readyMade } from '../ready-made.ts'
import type { Say } from '../wording.ts'

const padlock = () => [
  ...repeat(9, (row) =>
    text(((row * 25_173 + 40_503) % 65_536).toString(2).padStart(16, '0'), [820, 50 + row * 70, 440, 60], {
      size: 44,
      color: '#4be38f24',
    }),
  ),
  block([905, 140, 210, 320], null, 105, outlined('#e4f7ec', 38)),
  block([835, 310, 350, 280], fade(160, '#6ff5a8', '#1fae6f'), 36, LIFTED),
  disc([1010, 420], 38, '#0b1210'),
  shape('trapezoid', [980, 430, 60, 96], '#0b1210'),
]

const scamLetter = (say: Say) => [
  block([670, 190, 530, 440], '#ffffff', 20),
  text(say('От: help@bank-prize.example', 'From: help@bank-prize.example'), [700, 216, 480, 40], {
    size: 24,
    color: '#55566b',
  }),
  text(
    say('СРОЧНО! Ваш счёт заблокируют через час', 'URGENT! Your account closes in one hour'),
    [700, 272, 470, 130],
    { size: 34, bold: true, color: '#b3203f', valign: 'middle' },
  ),
  text(
    say('Чтобы отменить, введите пароль и код из СМС', 'To stop this, enter your password and login code'),
    [700, 416, 470, 90],
    { size: 28, color: '#1b1b29' },
  ),
  block([700, 526, 470, 72], '#1f4fd1', 12, saying(say('Спасти счёт', 'Save my account'), 28)),
]

export const internetSafety = (say: Say) =>
  readyMade({
    key: 'internet-safety',
    name: say('Безопасность в интернете', 'Staying safe online'),
    description: say(
      'Пароли, фишинг и личные данные на примерах из жизни. Для урока информатики, классного часа или вводного занятия со взрослыми.',
      'Passwords, phishing and personal details, through everyday situations. For teenagers and adults alike.',
    ),
    category: 'education',
    theme: 'terminal',
    occasion: 'lesson',
    slides: [
      cover(
        {
          title: say('Безопасность\nв интернете', 'Staying\nsafe online'),
          subtitle: say('> как не попасться на крючок_', '> how not to take the bait_'),
          background: fade(135, '#0b1210', '#0e2b1e'),
          picture: padlock(),
          place: [70, 130, 730, 300],
          style: { size: 98, color: 'highlight', lineHeight: 1.15 },
        },
        say(
          'Предупредите: настоящие пароли сегодня никуда вводить не нужно.',
          'Tell everyone that they will not need to type a real password anywhere today.',
        ),
      ),
      poll(
        say('Вам приходили сообщения от мошенников?', 'Have you ever had a message from a scammer?'),
        say(
          ['Да, и не раз', 'Один раз', 'Нет', 'Трудно сказать'],
          ['Yes, often', 'Once', 'No', 'I’m not sure'],
        ),
        say(
          'Попасться может каждый, и стыдиться тут нечего.',
          'Anyone can be caught out, and there is no shame in it.',
        ),
        { chart: 'doughnut' },
      ),
      cards(
        say('Три замка для аккаунта', 'Three locks for your account'),
        [
          [
            '01',
            say('Длинный пароль', 'Make it long'),
            say('Несколько случайных слов трудно подобрать', 'A password of random words is hard to guess'),
          ],
          [
            '02',
            say('Везде разный', 'Never reuse it'),
            say('Утечка на одном сайте не откроет остальные', 'A leak on one site won’t unlock the rest'),
          ],
          [
            '03',
            say('Второй фактор', 'Use two steps'),
            say('Для входа нужен ещё и код или ключ', 'Signing in also takes a code or a key'),
          ],
        ],
        say(
          'Помнить все пароли не нужно: для этого есть менеджеры паролей.',
          'Nobody has to remember them all: that is what password managers are for.',
        ),
      ),
      choice(
        say('Какой пароль труднее подобрать?', 'Which password is the hardest to guess?'),
        [
          'qwerty123456',
          say('Masha2012', 'Emily2012'),
          say('✓ kit-lampa-sneg-vilka-most', '✓ whale-lamp-snow-fork-gate'),
          'P@ssw0rd!',
        ],
        say(
          'Длина и случайность важнее значков. Но именно этот пароль брать нельзя: его уже все видели.',
          'Length and randomness beat symbols. But don’t use this very one: everyone has seen it now.',
        ),
      ),
      illustrated(
        say('Как выглядит фишинг', 'What phishing looks like'),
        say(
          [
            'Незнакомый адрес отправителя',
            'Вас пугают и торопят',
            'Просят пароль или код',
            'Кнопка ведёт на поддельный сайт',
          ],
          [
            'An unfamiliar sender',
            'It scares and rushes you',
            'It asks for a password or a code',
            'The button leads to a fake site',
          ],
        ),
        grouped(scamLetter(say)),
        say(
          'Письмо выдуманное. Попросите найти в нём каждый признак.',
          'The message is made up. Ask the class to find each sign in it.',
        ),
      ),
      choice(
        say(
          'Друг внезапно просит в чате денег. Что делать?',
          'Out of the blue, a friend messages you for money. What now?',
        ),
        say(
          [
            '✓ Позвонить ему по знакомому номеру',
            'Сразу перевести',
            'Спросить в чате: «Это ты?»',
            'Перевести половину',
          ],
          ['✓ Call them on the number you know', 'Send it at once', 'Reply “Is that you?”', 'Send half'],
        ),
        say(
          'Аккаунт могли взломать, и тогда в чате ответит мошенник. Проверяйте по другому каналу.',
          'If the account is hacked, it is the scammer who replies. Check by another route.',
        ),
      ),
      trueOrFalse(
        say,
        say(
          'Если адрес начинается с https, сайту можно доверять',
          'If an address starts with https, the site can be trusted',
        ),
        false,
        say(
          'HTTPS шифрует соединение, но ничего не говорит о честности владельца. Мошенники тоже им пользуются.',
          'HTTPS encrypts the connection, and says nothing about the owner’s honesty. Scammers use it too.',
        ),
      ),
      choice(
        say('Что нельзя выкладывать в сеть? Выберите два ответа', 'What should you never post? Pick two'),
        say(
          ['Рецепт пирога', '✓ Фото паспорта', 'Отзыв о книге', '✓ Билет со штрихкодом'],
          ['A cake recipe', '✓ A photo of your passport', 'A book review', '✓ A ticket with its barcode'],
        ),
        say(
          'С данными паспорта можно выдать себя за вас, а по штрихкоду — воспользоваться билетом.',
          'Passport details let someone pose as you, and a barcode lets them use your ticket.',
        ),
      ),
      match(
        say('Подберите защиту от каждой угрозы', 'Match each threat to its defence'),
        say(
          [
            ['Пароль украли', 'Второй фактор'],
            ['Файлы пропали', 'Резервная копия'],
            ['Уязвимость в программе', 'Обновление'],
            ['Травля в чате', 'Блокировка и жалоба'],
          ],
          [
            ['A stolen password', 'A second factor'],
            ['Lost files', 'A backup'],
            ['A flaw in an app', 'An update'],
            ['Bullying in a chat', 'Block and report'],
          ],
        ),
        say(
          'О травле стоит рассказать тому, кому доверяешь, и сохранить снимки экрана.',
          'With bullying, also keep screenshots and tell someone you trust.',
        ),
      ),
      steps(
        say('Если вы всё-таки попались', 'If you do get caught out'),
        say(
          [
            ['Расскажите', 'Близким, а если речь о деньгах — сразу банку'],
            ['Смените пароль', 'Здесь и везде, где он повторялся'],
            ['Выйдите везде', 'Завершите сеансы на других устройствах'],
            ['Предупредите', 'Друзьям могут написать от вашего имени'],
          ],
          [
            ['Tell someone', 'A person you trust, and your bank if money is involved'],
            ['Change passwords', 'Here, and wherever you used the same one'],
            ['Sign out', 'End the sessions on all other devices'],
            ['Warn friends', 'They may get messages in your name'],
          ],
        ),
        say(
          'Главное — действовать быстро и не скрывать случившееся.',
          'What matters is to act quickly and not to hide it.',
        ),
      ),
      wall(
        say('Что вы сделаете для своей защиты уже сегодня?', 'What will you do today to be safer online?'),
        say('Достаточно одного конкретного шага.', 'One concrete step is enough.'),
        1,
      ),
    ],
  })
