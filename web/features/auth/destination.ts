// Someone who signs up on the way to an invitation comes back by a letter, or from a provider, and neither
// knows of it.
import { useEffect } from 'react'
import { useLocation, useNavigate } from 'react-router-dom'
import { readStored, writeStored } from '../../ui/browser-storage.ts'

const KEY = 'after-sign-up'

/** `search` is the sign-up page's query, with its `redirect`. */
export const rememberDestination = (search: string): void => writeStored(KEY, search || null)

export function takeDestination(): string {
  const remembered = readStored(KEY)
  writeStored(KEY, null)
  return typeof remembered === 'string' ? remembered : ''
}

export function useRememberedDestination(): void {
  const navigate = useNavigate()
  const { search } = useLocation()
  useEffect(() => {
    const remembered = takeDestination()
    if (remembered && !search) void navigate({ search: remembered }, { replace: true })
  }, [navigate, search])
}
