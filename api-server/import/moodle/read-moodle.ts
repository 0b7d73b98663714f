import { ApiError } from '#schema/api/errors.ts'
import type { SkipCode } from '#schema/import/reasons.ts'
import { categoryName } from '../questions/category.ts'
import { gapQuestions } from '../questions/gaps.ts'
import { pictureAt, wordingOf } from '../questions/markup.ts'
import { type Entry, isOverlong, type Picture, type Question } from '../questions/question.ts'
import { child, childrenOf, type XmlNode } from '../xml.ts'
import { ANSWER_READERS } from './answers.ts'
import { parseCloze } from './cloze.ts'
import { missingWords } from './missing-words.ts'
import { formatOf, nodeWording, parseQuestion, saidIn } from './parse.ts'
import { splitQuiz } from './split.ts'

const FEEDBACK = ['correctfeedback', 'partiallycorrectfeedback', 'incorrectfeedback', 'hint']
/** What Moodle itself writes into every question. */
const STOCK_FEEDBACK =
  /^(Your answer is (partially |in)?correct|Ваш ответ (частично )?(не)?(верный|правильный))\.$/
const CATEGORY = /^<question\b[^<>]{1,200}type ?= ?["']category["']/i

/** Before Moodle 2 a question's one picture stood outside its text. */
function oldPicture(question: XmlNode): Picture[] {
  const data = saidIn(question, 'image_base64') || saidIn(question, 'image', 'image_base64')
  if (data) return [data.startsWith('data:') ? pictureAt(data) : { base64: data, alt: '' }]
  return saidIn(question, 'image') ? [pictureAt(saidIn(question, 'image'))] : []
}

function moodleQuestions(xml: string): Question[] | SkipCode {
  if (isOverlong(xml)) return 'question_long'
  const question = parseQuestion(xml)
  if (!question) return 'question_damaged'
  const type = question.attributes.type?.trim().toLowerCase() ?? ''
  const node = child(question, 'questiontext')
  const format = formatOf(node)
  const cloze = type === 'cloze' || type === 'multianswer' ? parseCloze(saidIn(node), format) : undefined
  const stem = nodeWording(node, format, cloze?.text)
  const points = Number.parseFloat(saidIn(question, 'defaultgrade'))
  const base = {
    stem: { ...stem, pictures: [...(stem.pictures ?? []), ...oldPicture(question)] },
    name: saidIn(question, 'name'),
    explanation: nodeWording(child(question, 'generalfeedback')).text,
    notes: FEEDBACK.flatMap((name) =>
      childrenOf(question, name).map((each) => nodeWording(each).text),
    ).filter((text) => !STOCK_FEEDBACK.test(text)),
    points: points >= 0 && !cloze ? points : undefined,
  }
  if (cloze) return gapQuestions(base, cloze.gaps)
  if (type === 'gapselect' || type === 'ddwtos') return missingWords(question, base)
  const answers = ANSWER_READERS.get(type)?.(question, format)
  if (answers) return typeof answers === 'string' ? answers : [{ ...base, answers }]
  if (type.startsWith('calculated')) return 'question_calculated'
  return type === 'ddimageortext' || type === 'ddmarker' ? 'question_on_picture' : 'question_type'
}

/** Found without a parser, so that a damaged question has one too. */
function excerptOf(xml: string): string {
  const [text = '', name = ''] = ['<questiontext', '<name'].map((tag) => {
    const start = xml.indexOf(tag)
    const [inside = ''] =
      start < 0 ? [] : xml.slice(start, start + 2000).split(/<\/(?:text|questiontext|name)>/)
    const html = inside.replace(/<!\[CDATA\[|\]\]>|<[^<>]*$/g, '')
    return wordingOf(wordingOf(html, 'html').text, 'moodle').text
  })
  return text || name
}

export const isMoodleXml = (text: string): boolean =>
  /^\s*</.test(text) && /<quiz[\s>]/.test(text.slice(0, 100_000))

export function moodleEntries(text: string): Entry[] {
  const questions = splitQuiz(text)
  if (!questions) throw new ApiError('archive_damaged')
  let section = ''
  return questions.flatMap(({ line, xml }) => {
    if (CATEGORY.test(xml)) {
      section = categoryName(saidIn(parseQuestion(xml), 'category'))
      return []
    }
    return { section, place: () => ({ line, excerpt: excerptOf(xml) }), read: () => moodleQuestions(xml) }
  })
}
