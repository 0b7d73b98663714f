import { blankSlide, type SlideDraft } from '#schema/deck/deck.ts'
import { question } from '../harness/api.ts'

const SPEED = { speed: true }

export const QUESTIONS = [
  question('Which planet is the closest to the Sun?', ['=Mercury', 'Venus', 'Earth', 'Mars'], SPEED),
  question('Which ocean is the largest one on Earth?', ['=Pacific', 'Atlantic', 'Indian', 'Arctic'], SPEED),
  question('Which gas makes up most of the open air?', ['=Nitrogen', 'Oxygen', 'Argon', 'Helium'], SPEED),
]

export const CLOUDS: SlideDraft[] = ['the morning', 'the lecture', 'the whole term'].map((subject) => ({
  ...blankSlide('cloud', 'en'),
  title: `Which one word describes ${subject}?`,
}))
