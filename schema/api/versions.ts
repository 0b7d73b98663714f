import { z } from 'zod'
import { LIMITS } from '../plans/limits.ts'
import { byPresentation, type Contract, done, id, line } from './contract.ts'

/** `restore` is the deck as it was just before another version was restored. */
export const VERSION_KINDS = ['automatic', 'restore'] as const
export type VersionKind = (typeof VERSION_KINDS)[number]

const name = line(LIMITS.labelLength, 'version_name_required', 'version_name_long')

const version = z.object({
  id: z.int(),
  kind: z.enum(VERSION_KINDS),
  name: z.string().nullable().describe('A version that has a name is never thinned out'),
  date_creation: z.iso.datetime(),
  authors: z.array(z.string()).describe('Who changed the presentation since the version before'),
  slideCount: z.int(),
})

export type Version = z.output<typeof version>

export const listVersions = {
  method: 'GET',
  path: '/presentation/versions',
  summary: "A presentation's versions, the newest first",
  query: byPresentation,
  reply: z.object({ versions: z.array(version) }),
} as const satisfies Contract

export const saveVersion = {
  method: 'POST',
  path: '/presentation/versions',
  summary: 'Keep the presentation as it is now as a version',
  body: byPresentation.extend({ name: name.optional(), kind: z.enum(VERSION_KINDS).default('automatic') }),
  reply: z.object({ id: z.int() }),
} as const satisfies Contract

export const getVersion = {
  method: 'GET',
  path: '/presentation/version',
  summary: "A version's content",
  query: byPresentation.extend({ version_id: id }),
  reply: z.object({ update: z.string().describe('The whole Yjs document, in base64') }),
} as const satisfies Contract

export const nameVersion = {
  method: 'PATCH',
  path: '/presentation/version',
  summary: 'Name a version; null takes its name away',
  body: byPresentation.extend({ version_id: id, name: name.nullable() }),
  reply: done,
} as const satisfies Contract
