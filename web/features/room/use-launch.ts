import { useMutation } from '@tanstack/react-query'
import { useNavigate } from 'react-router-dom'
import { createSession } from '#schema/api/sessions.ts'
import { call } from '../../app/api.ts'

/** Starts a session of a deck, and opens its room. */
export function useLaunch(deckId: number) {
  const navigate = useNavigate()
  return useMutation({
    mutationFn: () => call(createSession, { body: { id_presentation: deckId } }),
    onSuccess: ({ code }) => navigate(`/room/${code}`),
  })
}
