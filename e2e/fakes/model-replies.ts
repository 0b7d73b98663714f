// What the fake model says: for any schema a value that follows it, in words of about the length that is asked for.

const WORDS = {
  ru: {
    short: [
      'Испарение',
      'Конденсация',
      'Осадки',
      'Поверхностный сток',
      'Грунтовые воды',
      'Облака',
      'Ледники',
      'Океан',
      'Реки и озёра',
      'Туман',
      'Роса',
    ],
    titles: [
      'Круговорот воды в природе',
      'Откуда берутся облака',
      'Солнце — двигатель круговорота',
      'Путь капли от океана до реки',
      'Большой и малый круговорот',
      'Сколько на Земле пресной воды',
      'Вода под нашими ногами',
      'Как человек меняет круговорот',
      'Почему идёт дождь',
      'Ледники как хранилище воды',
      'Растения тоже испаряют воду',
      'Что важно запомнить',
      'Три состояния воды',
    ],
    sentences: [
      'Солнце нагревает океан, и вода испаряется.',
      'Поднимаясь, пар остывает и собирается в мельчайшие капли.',
      'Ветер переносит облака на тысячи километров.',
      'Тяжёлые капли выпадают дождём или снегом.',
      'Часть влаги просачивается в почву и питает родники.',
      'Реки возвращают воду в океан.',
      'Водохранилища перераспределяют сток между сезонами.',
    ],
    questions: [
      'Что заставляет воду испаряться?',
      'Как называется превращение пара в капли?',
      'Где хранится больше всего пресной воды?',
      'Что возвращает воду с суши в океан?',
      'Что образуется, когда пар остывает?',
      'Чем питаются родники?',
      'Что переносит облака над сушей?',
      'Что появляется на траве ясным утром?',
      'Из чего состоит туман?',
      'Какая вода солёная?',
      'Что тает в горах летом?',
    ],
  },
  en: {
    short: ['Evaporation', 'Condensation', 'Rain', 'Runoff', 'Groundwater', 'Clouds', 'Glaciers'],
    titles: [
      'The water cycle',
      'Where clouds come from',
      'The Sun drives it all',
      'From the ocean to a river',
      'Water underground',
    ],
    sentences: [
      'The Sun warms the ocean, and water evaporates.',
      'Rising vapour cools into tiny drops.',
      'Rivers bring the water back.',
    ],
    questions: ['What makes water evaporate?', 'What forms when vapour cools?', 'What feeds springs?'],
  },
}
const FIGURES = ['71%', '9 дней', '2,5%', '97%', '505 км³']
const FORMS = [
  'list',
  'steps',
  'list',
  'comparison',
  'figures',
  'three_parts',
  'list',
  'one_figure',
  'key_idea',
]

export const inputOf = (request, tag) =>
  new RegExp(`<${tag}>\\n([^]*?)\\n</${tag}>`).exec(request.messages[1].content)?.[1]

export function createWriter() {
  const turns = new Map()
  function next(pool) {
    turns.set(pool, (turns.get(pool) ?? -1) + 1)
    return pool[turns.get(pool) % pool.length]
  }

  /** `wordiness` is how many times the asked length it writes. */
  return function write(request, schema, wordiness = 1) {
    const words = WORDS[request.messages[0].content.includes('Write in English') ? 'en' : 'ru']

    function prose(length) {
      let text = next(words.sentences)
      while (text.length + 45 < length) text += ` ${next(words.sentences)}`
      return text
    }

    function text(name, description = '') {
      const length = Number(/Up to (\d+)/.exec(description)?.[1] ?? (name === 'paragraphs' ? 300 : 90))
      if (name === 'passage') return longestSentence(inputOf(request, 'source'))
      if (name === 'picture') return next(PICTURES)
      if (name === 'right_number' || name === 'tolerance') return name === 'tolerance' ? '0.5' : '42'
      if (name === 'accepted_answers') return next(words.short)
      if (name === 'language_code') return 'ru'
      if (name.endsWith('_label')) return name === 'true_label' ? 'Верно' : 'Неверно'
      if (name === 'lines')
        return (
          next(words.short) +
          (/shorten/.test(request.messages[0].content.toLowerCase()) ? '' : `: ${prose(0)}`)
        )
      if (wordiness > 1)
        return `${length < 20 ? 'Гидрометеорологический ' : ''}${prose(length * Math.min(wordiness, /question|answer|statement|option|left|right/.test(name) ? 2.2 : 9))}`.replaceAll(
          '. ',
          ', ',
        )
      if (name === 'question') return next(words.questions)
      if (name === 'title' || (name === 'heading' && length > 50)) return next(words.titles)
      if (description.startsWith('A number')) return next(FIGURES)
      return length <= 40 || /answer|option|right/.test(name) ? next(words.short) : prose(length)
    }

    function valueFor(node, name) {
      if (node.type === 'object')
        return Object.fromEntries(
          Object.entries(node.properties).map(([key, each]) => [key, valueFor(each, key)]),
        )
      if (node.type === 'array')
        return Array.from({ length: node.maxItems ?? 4 }, () => valueFor(node.items, name))
      if (node.enum) return next(FORMS)
      return node.type === 'boolean' ? true : text(name, node.description)
    }
    return valueFor(schema, '')
  }
}

const PICTURES = ['ocean waves', 'rain clouds', 'mountain river', 'glacier', 'morning fog']
const longestSentence = (source) => source.split(/(?<=\.) |\n/).toSorted((a, b) => b.length - a.length)[0]
