// Puts a question's text, pictures, notes, time and points on its nearest slides.

import type { SlideDraft } from '#schema/deck/deck.ts'
import type { SkipCode } from '#schema/import/reasons.ts'
import type { Language } from '#schema/language.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { TIME_LIMIT } from '#schema/slide-types/asking.ts'
import { typeOf } from '#schema/slide-types/registry.ts'
import { POINTS } from '#schema/slide-types/scoring.ts'
import { cleanLine, cleanText, squeezeText } from '#schema/text.ts'
import { descriptionElements } from './description.ts'
import { tidy } from './markup.ts'
import { type Nearest, nearestSlides } from './nearest-slides.ts'
import type { Question } from './question.ts'
import type { ShowPicture } from './question-pictures.ts'

interface Context {
  /** For a question whose own text does not show a language. */
  language: Language
  show: ShowPicture
  note(code: SkipCode): void
}

const INVITATION = { ru: 'Напишите свой ответ', en: 'Write your answer' }

const languageOf = (text: string, fallback: Language): Language =>
  /[а-яё]/i.test(text) ? 'ru' : /[a-z]{3}/i.test(text) ? 'en' : fallback

/** Question banks often name a question by its first words. */
function ownName(name: string, text: string): string {
  const start = squeezeText(name.replace(/(\.\.\.|…)$/, '').split('{')[0] ?? '')
  return squeezeText(text.slice(0, 2 * LIMITS.labelLength)).startsWith(start) ? '' : name
}

function notesOf({ answers, explanation, notes = [] }: Question, name: string, { note }: Context): string {
  const text = tidy([name, ...(answers.notes ?? []), explanation, ...notes].filter(Boolean).join('\n'))
  if (text.length > LIMITS.notesLength) note('notes_cut')
  return cleanText(text, LIMITS.notesLength)
}

function settingsOf({ seconds, points }: Question, { note }: Context) {
  const nearest = (value: number, { min, max }: Record<'min' | 'max', number>, code: SkipCode) => {
    const taken = Math.min(max, Math.max(value > 0 ? Math.max(1, min) : min, Math.round(value)))
    if (taken !== value) note(code)
    return taken
  }
  return {
    ...(seconds !== undefined && { timer: true, timeLimit: nearest(seconds, TIME_LIMIT, 'time_changed') }),
    ...(points !== undefined && { points: nearest(points, POINTS, 'points_rounded') }),
  }
}

/** Nothing, if an option was only a picture, and that is not there. */
async function optionsOf({ options }: Nearest, { show, note }: Context) {
  const drafts: SlideDraft['options'] = []
  for (const option of options) {
    const { text, correct, pair, changes = [] } = option
    const shown = await show(option, note)
    if (!text && !shown) return undefined
    changes.forEach(note)
    drafts.push({ text, correct, ...(pair && { pair }), ...(shown && { picture: shown.file }) })
  }
  return drafts
}

export async function questionDrafts(question: Question, context: Context): Promise<SlideDraft[] | SkipCode> {
  const { stem, answers } = question
  const { note, show } = context
  const [text, fullName] = [tidy(stem.text), cleanLine(tidy(question.name ?? ''), LIMITS.labelLength)]
  const name = text ? ownName(fullName, text) : ''
  const isBare = answers.kind === 'essay' && !text && !fullName
  const title = isBare ? INVITATION[context.language] : text || fullName
  if (isBare) note('text_added')
  if (!title && !stem.pictures?.length) return 'no_question'
  for (const code of [question, stem, answers].flatMap(({ changes = [] }) => changes)) note(code)

  if (answers.kind === 'description') {
    if (title.length > LIMITS.textLength || title.split('\n').length > LIMITS.paragraphsPerText)
      return 'description_long'
    const elements = descriptionElements(title, name, await show(stem, note))
    return [{ type: 'content', title: '', options: [], elements, notes: notesOf(question, '', context) }]
  }
  if (title.length > LIMITS.titleLength) return 'question_long'
  const slides = nearestSlides(answers, languageOf(title, context.language), note)
  if (typeof slides === 'string') return slides
  const shown = await show(stem, note)
  if (!title && !shown) return 'no_question'
  const shared = {
    ...settingsOf(question, context),
    ...(shown && { picture: shown.file, pictureAlt: shown.alt }),
  }
  const explanation = tidy(question.explanation ?? '')
  const isQuiz = slides.every(({ type }) => typeOf({ type }).family === 'quiz')
  const fits = isQuiz && explanation.length <= LIMITS.explanationLength
  if (isQuiz && !fits) note('explanation_long')
  const notes = notesOf(fits ? { ...question, explanation: '' } : question, name, context)
  const drafts: SlideDraft[] = []
  for (const slide of slides) {
    const options = await optionsOf(slide, context)
    if (!options) return 'picture_options'
    // On an earlier slide of the question, it would give the later ones away.
    const explained = fits && explanation && slide === slides.at(-1) ? { explanation } : {}
    drafts.push({
      type: slide.type,
      title,
      options,
      notes,
      settings: { ...slide.settings, ...shared, ...explained },
    })
  }
  return drafts
}
