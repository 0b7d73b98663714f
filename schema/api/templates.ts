import { z } from 'zod'
import type { Slide } from '../deck/deck.ts'
import type { Scene } from '../elements/scene.ts'
import { byPresentation, type Contract, paging } from './contract.ts'

export const listTemplates = {
  method: 'GET',
  path: '/presentation/templates',
  summary:
    'Presentations that are offered as templates: mine, those shared with me, ready-made and public ones',
  query: z.object(paging),
  reply: z.object({
    presentations: z.array(
      z.object({ id: z.int(), name: z.string(), slideCount: z.int(), cover: z.custom<Scene>() }),
    ),
    totalCount: z.int(),
  }),
} as const satisfies Contract

export const listTemplateSlides = {
  method: 'GET',
  path: '/presentation/templates/slides',
  summary: 'Slides to copy, with as much as a copy of the presentation would have',
  query: byPresentation,
  reply: z.object({ slides: z.array(z.custom<Slide>()) }),
} as const satisfies Contract
