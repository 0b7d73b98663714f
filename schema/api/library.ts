import { z } from 'zod'
import type { Scene } from '../elements/scene.ts'
import { LIMITS } from '../plans/limits.ts'
import { byPresentation, type Contract, done, id, idList, line, paging, search } from './contract.ts'
import { presentation, presentationPage, sort } from './presentations.ts'

const folderName = line(LIMITS.labelLength, 'folder_name_required', 'folder_name_long')
const ofFolder = z.object({ id })

const folder = z.object({
  id: z.int(),
  type: z.literal('folder'),
  name: z.string(),
  presentationCount: z.int(),
  covers: z.array(z.custom<Scene>()).describe('Of its four latest presentations'),
  date_creation: z.iso.datetime(),
  last_modified: z.iso.datetime(),
})

export type Folder = z.output<typeof folder>

export const SCOPES = ['all', 'mine', 'shared'] as const

export const libraryQuery = z.object({ ...paging, sort: sort.default('date_creation'), search })

export const listLibrary = {
  method: 'GET',
  path: '/presentationswfolders',
  summary: 'My folders and the presentations outside them, in one list. A search looks inside folders too',
  query: libraryQuery.extend({
    scope: z
      .enum(SCOPES)
      .default('all')
      .describe('"shared" lists all that others shared with me, and no folders'),
  }),
  reply: z.object({
    presentations: z.array(z.discriminatedUnion('type', [presentation, folder])),
    totalCount: z.int(),
  }),
} as const satisfies Contract

export const listRecent = {
  method: 'GET',
  path: '/presentation/recent',
  summary: 'My presentations and those shared with me, the last changed first',
  query: z.object(paging),
  reply: presentationPage,
} as const satisfies Contract

export const copyPresentation = {
  method: 'POST',
  path: '/presentation/library/copy/:id',
  summary: 'Copy a presentation of mine, one shared with me, or a public one into my library',
  params: z.object({ id }),
  query: z.object({
    reuse: z.stringbool().default(false).describe('Give my earlier copy, if neither has changed since'),
  }),
  reply: z.object({ id: z.int() }),
} as const satisfies Contract

export const deletePresentations = {
  method: 'DELETE',
  path: '/presentation/delete',
  summary: `Put presentations in the bin for ${LIMITS.binDays} days. Their links and sessions stop working meanwhile`,
  body: idList,
  reply: done,
} as const satisfies Contract

export const leavePresentations = {
  method: 'DELETE',
  path: '/presentation/leave',
  summary: 'Give up my access to presentations that were shared with me',
  body: idList,
  reply: done,
} as const satisfies Contract

export const listBin = {
  method: 'GET',
  path: '/presentation/bin',
  summary: 'My deleted presentations, the latest first',
  query: z.object(paging),
  reply: z.object({
    presentations: z.array(
      presentation
        .pick({ id: true, name: true, slideCount: true, cover: true })
        .extend({ date_end: z.iso.datetime().describe('When it will be erased') }),
    ),
    totalCount: z.int(),
  }),
} as const satisfies Contract

export const restorePresentations = {
  method: 'PATCH',
  path: '/presentation/bin/restore',
  summary: 'Take presentations out of the bin',
  body: idList,
  reply: done,
} as const satisfies Contract

export const erasePresentations = {
  method: 'DELETE',
  path: '/presentation/bin',
  summary: 'Erase presentations in the bin for good, with their sessions and results',
  body: z.union([idList, z.object({ all: z.literal(true) })]),
  reply: done,
} as const satisfies Contract

export const listFolders = {
  method: 'GET',
  path: '/folder/list',
  summary: 'All my folders, by name',
  reply: z.object({ folders: z.array(folder.pick({ id: true, name: true })) }),
} as const satisfies Contract

export const createFolder = {
  method: 'POST',
  path: '/folder/add',
  summary: 'Create a folder',
  body: z.object({ name: folderName }),
  reply: z.object({ id: z.int() }),
} as const satisfies Contract

export const renameFolder = {
  method: 'PATCH',
  path: '/folder/:id/rename',
  summary: 'Rename a folder',
  params: ofFolder,
  body: z.object({ name: folderName }),
  reply: done,
} as const satisfies Contract

export const removeFolder = {
  method: 'DELETE',
  path: '/folder/remove',
  summary: 'Delete a folder. Its presentations return to the library',
  query: z.object({ folder_id: id }),
  reply: done,
} as const satisfies Contract

export const removeFolderWithPresentations = {
  method: 'DELETE',
  path: '/folder/:id/removewpresentation',
  summary: "Delete a folder, and put my own presentations in it in the bin. Others' return to the library",
  params: ofFolder,
  reply: done,
} as const satisfies Contract

export const listFolderPresentations = {
  method: 'GET',
  path: '/folder/:id/presentation',
  summary: "A folder's presentations",
  params: ofFolder,
  query: libraryQuery,
  reply: presentationPage.extend({ folderName: z.string() }),
} as const satisfies Contract

export const listOutsideFolder = {
  method: 'GET',
  path: '/folder/:id/presentation/list',
  summary: 'The presentations that can be moved into a folder',
  params: ofFolder,
  query: libraryQuery,
  reply: presentationPage,
} as const satisfies Contract

export const moveIntoFolder = {
  method: 'POST',
  path: '/folder/:id/presentation/move',
  summary: 'Move a presentation into a folder, in my library alone',
  params: ofFolder,
  query: byPresentation,
  reply: done,
} as const satisfies Contract

export const moveOutOfFolder = {
  method: 'DELETE',
  path: '/folder/:id/presentation/backmove',
  summary: 'Move a presentation out of a folder',
  params: ofFolder,
  query: byPresentation,
  reply: done,
} as const satisfies Contract
