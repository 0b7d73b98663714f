// What each layout asks of a model. The lengths are those that fit at full size.

import { z } from 'zod'
import { lengthOf } from '#schema/ai/text-room.ts'
import type { Ask } from '../model/ask.ts'
import { Unfit } from '../model/read-json.ts'
import { extra, filled, list, point } from '../model/shapes.ts'
import type { Words } from './fill-layout.ts'
import type { Brief, Outline } from './outline.ts'
import type { ContentLayout } from './plan.ts'

/** Up to this much more than was asked for shrinks unnoticed, and is not worth another call. */
const SLACK = 1.5

interface Wording {
  task: string
  fields: z.ZodRawShape
  read(reply: unknown, title: string): { words: Words; limits: [text: string, length: number][] }
}

const upTo = (length: number) => `Up to ${length} characters`

function points(least: number, most: number, length: number, columns = 1): Wording {
  const fields = { points: list(point(upTo(length)), least, most) }
  return {
    task: `${least} to ${most} points, each a fact or a thought of its own`,
    fields,
    read(reply) {
      const all = z.object(fields).parse(reply).points.filter(Boolean).slice(0, most)
      if (all.length < 2) throw new Unfit(`Give at least ${least} points.`)
      const half = Math.ceil(all.length / columns)
      return {
        words: { body: [all.slice(0, half), all.slice(half)] },
        limits: all.map((each) => [each, length]),
      }
    },
  }
}

function items(
  task: string,
  count: number,
  head: [role: 'itemTitle' | 'number', length: number],
  length: number,
): Wording {
  const [role, headLength] = head
  const heading = filled(role === 'number' ? `A number with its unit. ${upTo(headLength)}` : upTo(headLength))
  const fields = { items: list(z.object({ heading, text: filled(upTo(length)) }), count, count) }
  return {
    task,
    fields,
    read(reply) {
      const all = z.object(fields).parse(reply).items.slice(0, count)
      if (all.length < count) throw new Unfit(`Give exactly ${count} items.`)
      return {
        words: { [role]: all.map((item) => [item.heading]), item: all.map((item) => [item.text]) },
        limits: all.flatMap((item) => [
          [item.heading, headLength],
          [item.text, length],
        ]),
      }
    },
  }
}

const sides = {
  sides: list(z.object({ heading: filled(upTo(30)), points: list(point(upTo(55)), 3, 4) }), 2, 2),
}
const figure = { figure: filled(`A number with its unit. ${upTo(9)}`), meaning: filled(upTo(100)) }
const idea = { idea: filled(upTo(110)) }

const WORDINGS: Record<ContentLayout, Wording> = {
  bullets: points(4, 5, 100),
  twoColumns: points(4, 6, 75, 2),
  pictureRight: points(3, 4, 65),
  pictureLeft: points(2, 3, 75),
  cards: items('three parts, kinds or reasons', 3, ['itemTitle', 26], 130),
  timeline: items('four steps or dates in their order', 4, ['itemTitle', 20], 85),
  numbers: items('three well-known numbers, and what each means', 3, ['number', 7], 70),
  comparison: {
    task: 'two sides, compared point for point',
    fields: sides,
    read(reply) {
      const both = z.object(sides).parse(reply).sides.slice(0, 2)
      const item = both.map((side) => side.points.filter(Boolean).slice(0, 4))
      if (both.length < 2 || item.some(({ length }) => length === 0))
        throw new Unfit('Give two sides with points.')
      return {
        words: { itemTitle: both.map(({ heading }) => [heading]), item },
        limits: item.flat().map((each) => [each, 55]),
      }
    },
  },
  fact: {
    task: 'one striking, well-known number, and a whole sentence on what it means',
    fields: figure,
    read(reply) {
      const { figure: number, meaning } = z.object(figure).parse(reply)
      return {
        words: { number: [[number]], subtitle: [[meaning]] },
        limits: [
          [number, 9],
          [meaning, 100],
        ],
      }
    },
  },
  quote: {
    task: 'its key idea, as one memorable sentence in your own words',
    fields: idea,
    read(reply, title) {
      const sentence = z.object(idea).parse(reply).idea
      return { words: { quote: [[sentence]], caption: [[title]] }, limits: [[sentence, 110]] }
    },
  },
}

export function writeSlide(ask: Ask, brief: Brief, outline: Outline, index: number, layout: ContentLayout) {
  const { task, fields, read } = WORDINGS[layout]
  const { title = '', gist = '' } = outline.slides[index] ?? {}
  return ask({
    name: `slide_${layout}`,
    task: `Write one slide of ${brief.occasion}. It has ${task}. Be concrete, and leave to the other slides what is theirs.`,
    input: {
      topic: brief.topic,
      other_slides: outline.slides.filter((_, at) => at !== index).map((slide) => slide.title.slice(0, 100)),
      this_slide: [title.slice(0, 200), gist.slice(0, 400)],
    },
    language: brief.language,
    shape: z.object({
      ...fields,
      notes: extra('What the speaker says about this slide, in two to four sentences'),
    }),
    read: (reply) => ({
      words: { title: [[title]], ...read(reply, title).words },
      notes: reply.notes || gist,
    }),
    flaw(reply) {
      const [, length] = read(reply, title).limits.find(([each, most]) => lengthOf(each) > most * SLACK) ?? []
      return (
        length !== undefined &&
        `A text that may have ${length} characters was too long for the slide. Shorten all texts.`
      )
    },
  })
}
