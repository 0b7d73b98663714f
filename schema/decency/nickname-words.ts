// Nothing here is about looks, size or wits, and no animal is one that children are called to hurt them.

import type { Language } from '../language.ts'

const list = (words: string) => words.trim().split(/\s+/)

interface Vocabulary {
  adjectives: string[]
  animals: string[]
  pair: (adjective: string, animal: string) => string
}

const FEMININE =
  list(`Лиса Сова Панда Рысь Белка Ласточка Чайка Пантера Зебра Коала Касатка Синица Пчела Бабочка Стрекоза
  Куница Ласка Газель Антилопа Лань Нерпа Иволга Малиновка Канарейка Пума Львица Тигрица Альпака Шиншилла Жар-птица`)
const MASCULINE =
  list(`Тигр Лев Волк Медведь Ёж Барс Сокол Орёл Дельфин Кит Пингвин Енот Леопард Гепард Ягуар Лебедь Журавль
  Аист Снегирь Соловей Стриж Жаворонок Филин Ястреб Беркут Альбатрос Пеликан Фламинго Тукан Лемур Сурикат Бурундук Соболь
  Горностай Зубр Бизон Мустанг Кот Дракон Феникс Грифон Пегас Нарвал Осьминог Светлячок Кузнечик Шмель Кенгуру Манул Заяц`)

/** «Смелая», «Могучая», but «Искренняя». */
const feminine = (adjective: string) => adjective.slice(0, -2) + (adjective.endsWith('ний') ? 'яя' : 'ая')

export const VOCABULARIES: Record<Language, Vocabulary> = {
  ru: {
    adjectives:
      list(`Смелый Храбрый Отважный Добрый Мудрый Весёлый Быстрый Ловкий Зоркий Чуткий Бодрый Верный Честный Щедрый
      Яркий Ясный Светлый Солнечный Лунный Звёздный Снежный Лесной Горный Морской Речной Степной Северный Южный Полярный
      Золотой Серебряный Янтарный Изумрудный Сапфировый Рубиновый Хрустальный Огненный Искристый Лучистый Сияющий Могучий
      Стойкий Упорный Спокойный Дружный Приветливый Вежливый Надёжный Находчивый Пытливый Внимательный Задорный Проворный
      Стремительный Неутомимый Решительный Уверенный Благородный Волшебный Сказочный Космический Весенний Летний Осенний
      Зимний Утренний Искренний Счастливый Удачливый Вольный`),
    animals: [...FEMININE, ...MASCULINE],
    pair: (adjective, animal) => `${FEMININE.includes(animal) ? feminine(adjective) : adjective} ${animal}`,
  },
  en: {
    adjectives:
      list(`Brave Bold Daring Kind Wise Merry Swift Nimble Keen Lively Loyal Honest Generous Bright Sunny Lunar Starry
      Snowy Forest Mountain Ocean River Prairie Northern Southern Polar Golden Silver Amber Emerald Sapphire Ruby Crystal Fiery
      Sparkling Radiant Shining Mighty Steady Calm Friendly Polite Trusty Clever Curious Eager Playful Agile Speedy Tireless
      Fearless Confident Noble Magic Fabled Cosmic Spring Summer Autumn Winter Morning Happy Lucky Gentle Jolly Gallant
      Valiant Cheerful Graceful Epic`),
    animals:
      list(`Fox Owl Panda Lynx Squirrel Sparrow Seagull Panther Zebra Koala Orca Robin Bee Butterfly Dragonfly Marten Otter
      Gazelle Antelope Deer Seal Oriole Finch Canary Puma Alpaca Chinchilla Firebird Tiger Lion Wolf Bear Hedgehog Falcon Eagle
      Dolphin Penguin Raccoon Leopard Cheetah Jaguar Swan Crane Stork Nightingale Lark Hawk Albatross Pelican Flamingo Toucan
      Lemur Meerkat Chipmunk Sable Badger Bison Mustang Cat Dragon Phoenix Griffin Pegasus Narwhal Octopus Firefly Cricket
      Bumblebee Kangaroo Hare Puffin Heron Kestrel Osprey Wren Gecko Wombat Quokka Ocelot Reindeer`),
    pair: (adjective, animal) => `${adjective} ${animal}`,
  },
}
