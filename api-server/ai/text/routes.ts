import type { FastifyReply } from 'fastify'
import { PRICES } from '#schema/ai/prices.ts'
import * as calls from '#schema/api/ai-text.ts'
import type { Route } from '../../http/route.ts'
import type { Services } from '../../services.ts'
import { awaitGeneration } from '../generations/run.ts'
import { asker, chatOf } from '../model/ask.ts'
import { creation, resizing, rewriting, type TextPrompt, translation } from './prompts.ts'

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

  route(calls.createText, (call) => write(call, creation(call.body)))
  route(calls.resizeText, (call) => write(call, resizing(call.body)))
  route(calls.rewriteText, (call) => write(call, rewriting(call.body)))
  route(calls.translateText, (call) => write(call, translation(call.body)))
}
