import type { FastifyReply } from 'fastify'
import { PRICES } from '#schema/ai/prices.ts'
import { roomIn } from '#schema/ai/text-room.ts'
import * as calls from '#schema/api/ai-text.ts'
import type { Route } from '../../http/route.ts'
import type { Services } from '../../services.ts'
import { awaitGeneration } from '../generations/run.ts'
import { asker, chatOf } from '../model/ask.ts'
import { creation, resizing, rewriting, type TextPrompt, translation } from './prompts.ts'

const roomOf = ({ content_width: width, content_height: height, font_size }: calls.TextBoxSize) =>
  roomIn({ width, height }, font_size)

export function textRoutes(route: Route, services: Services): void {
  function write(
    { reply, me: { userId } }: { reply: FastifyReply; me: { userId: number } },
    prompt: TextPrompt,
  ) {
    const chat = chatOf(services)
    const order = { userId, kind: 'text', subject: '', cost: PRICES.text } as const
    return awaitGeneration(services, reply, order, async ({ signal }) => ({
      result: null,
      reply: { content: (await asker(chat, signal, true)(prompt)).join('\n') },
    }))
  }

  route(calls.createText, ({ body, ...call }) => {
    const { topic, additional: wishes, lang: language, type_text: form } = body
    return write(call, creation(roomOf(body), { topic, wishes, language, form }))
  })
  route(calls.resizeText, ({ body, ...call }) => write(call, resizing(roomOf(body), body.content, body.type)))
  route(calls.rewriteText, ({ body, ...call }) =>
    write(call, rewriting(roomOf(body), body.content, body.type_text)),
  )
  route(calls.translateText, ({ body, ...call }) =>
    write(call, translation(roomOf(body), body.content, body.lang_code)),
  )
}
