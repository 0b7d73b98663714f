import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import { listCommenters } from '#schema/api/comments.ts'
import type { Thread } from '#schema/deck/comments.ts'
import { call } from '../../../app/api.ts'
import { useUser } from '../../../app/guards.tsx'
import { noteOn, updateNote } from '../sync/local-copies.ts'
import { useWorkbench } from '../use-workbench.ts'

const RETRY_MS = 5000

/** Names come from the server, and not from the document: nobody can choose one, and a deleted account leaves none. */
export function useCommenters(threads: readonly Thread[]): (userId: number) => string {
  const { t } = useTranslation()
  const me = useUser()
  const { id: deckId, store, presence } = useWorkbench().opened
  const isOnline = useStore(store, ({ save }) => save === 'saved' || save === 'saving')
  const entries = threads.flatMap(({ comments, resolution }) => [
    ...comments,
    ...(resolution ? [resolution] : []),
  ])
  const ids = [...new Set(entries.map(({ authorId }) => authorId))].filter((id) => id !== me.id).sort()
  const { data } = useQuery({
    queryKey: [listCommenters.path, deckId, ids],
    enabled: isOnline && ids.length > 0,
    refetchInterval: ({ state }) => (state.error ? RETRY_MS : false),
    async queryFn() {
      const reply = await call(listCommenters, { query: { presentation_id: deckId } })
      const names = new Map(reply.commenters.map(({ id, name }) => [id, name]))
      // A colleague's comment arrives only once it is committed, so whoever is missing has no account.
      const commenters = Object.fromEntries(ids.map((id) => [id, names.get(id) ?? null]))
      updateNote(me, deckId, { commenters })
      return commenters
    },
  })
  const names = data ?? noteOn(me, deckId).commenters ?? {}
  return (userId) => {
    const name = userId === me.id ? me.name : names[userId]
    if (name === null) return t('comments.deletedAccount')
    const peer = presence.store.getState().peers.find(({ user }) => user.id === userId)
    return name ?? peer?.user.name ?? t('comments.colleague')
  }
}
