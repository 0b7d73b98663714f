import { z } from 'zod'
import { DIFFICULTIES, generatedQuestion, QUESTION_KINDS } from '../ai/question.ts'
import { recordId } from '../design/fields.ts'
import { LIMITS } from '../plans/limits.ts'
import { SLIDE_TYPES } from '../slide-types/registry.ts'
import { aiLanguage, generationStatus, progress, prompt, spending } from './ai-fields.ts'
import { byGeneration, type Contract, fails, id } from './contract.ts'

const promptType = z
  .union([z.string(), z.int()])
  .transform((value) =>
    QUESTION_KINDS.find((kind) => [kind, `${SLIDE_TYPES[kind].code}`].includes(`${value}`)),
  )
  .pipe(z.enum(QUESTION_KINDS, 'Expected a prompt_type from /presentation/slide/prompt/list'))
  .describe('From /presentation/slide/prompt/list, or its id')

const difficulty = z.enum(DIFFICULTIES).default('medium')
const count = (max: number, unset: number) => z.coerce.number<number>().int().min(1).max(max).default(unset)
const questions = z.array(generatedQuestion).describe('Only these are charged for')

export const listPrompts = {
  method: 'GET',
  path: '/presentation/slide/prompt/list',
  summary: 'The kinds of question that AI writes',
  reply: z.object({
    prompts: z.array(
      z.object({ id: z.int().describe("The slide type's code"), prompt_type: z.enum(QUESTION_KINDS) }),
    ),
    difficulties: z.array(z.enum(DIFFICULTIES)),
    cost: z.int().describe('Of one question'),
  }),
} as const satisfies Contract

export const generateQuestions = {
  method: 'GET',
  path: '/presentation/slide/generate_ai_questions',
  summary: 'Write questions on a topic. Hanging up stops it, and nothing is charged',
  slow: true,
  query: z.object({
    prompt_type: promptType,
    difficulty,
    question: prompt.describe('The topic, or a question to find answers for'),
    num: count(LIMITS.questionsOnTopic, 1),
    lang: aiLanguage.optional().describe("The topic's own by default"),
  }),
  reply: spending.extend({ questions }),
} as const satisfies Contract

export const insertGeneration = {
  method: 'POST',
  path: '/presentation/slide/insert-generation',
  summary: 'Add generated questions after a slide, or into it if it is an unwritten question of their type',
  body: z.object({
    presentation_id: id,
    slide_id: recordId.nullish().describe('Without it they go at the end'),
    generated_content: z
      .union([generatedQuestion, z.array(generatedQuestion).min(1).max(LIMITS.questionsFromMaterial)])
      .describe('One of the generated questions, or a list of them'),
  }),
  reply: z.object({ slideIds: z.array(z.string()) }),
} as const satisfies Contract

export const readMaterialFile = {
  method: 'POST',
  path: '/presentation/ai/material',
  summary:
    'The text of a PDF, a DOCX or a text file, to draw questions from. It is free, and nothing is kept',
  upload: true,
  query: z.object({ from: count(1_000_000, 1).describe("A PDF's first page to read") }),
  reply: z.object({ text: z.string(), isCut: z.boolean(), nextPage: z.int().nullable() }),
} as const satisfies Contract

const materialStatus = generationStatus.extend({
  progress: progress.nullable(),
  questions,
  dropped: z.int().describe('Questions whose passage was not in the source'),
})

export const askAboutMaterial = {
  method: 'POST',
  path: '/presentation/ai/questions',
  summary: "Start writing questions from a text, or from a presentation's content slides",
  body: z
    .object({
      text: z.string().max(LIMITS.materialLength, fails('material_long')).optional(),
      presentation_id: id.optional(),
      prompt_types: z.array(promptType).min(1).max(QUESTION_KINDS.length).default(['multiple-choice']),
      difficulty,
      num: count(LIMITS.questionsFromMaterial, 5),
      lang: aiLanguage.optional().describe("The source's own by default"),
    })
    .refine(({ text, presentation_id }) => (text === undefined) !== (presentation_id === undefined), {
      path: ['text'],
      error: 'Give either text or presentation_id',
    }),
  reply: materialStatus,
} as const satisfies Contract

export const getMaterialQuestions = {
  method: 'GET',
  path: '/presentation/ai/questions',
  summary: 'How my questions from a text or a presentation stand',
  query: byGeneration,
  reply: materialStatus,
} as const satisfies Contract
