// Who is signed in. It is kept in local storage, so that the editor opens while the server is out of reach.
// Only the server's own refusal to refresh signs anyone out: a network failure never does.

import i18next from 'i18next'
import { create } from 'zustand'
import { refreshToken, type SignedIn, signedIn, type User } from '#schema/api/auth.ts'
import { hasCode } from '#schema/api/errors.ts'
import { onStoredElsewhere, readStored, writeStored } from '../ui/browser-storage.ts'
import { toast } from '../ui/toast.ts'
import { send } from './http.ts'

const REFRESH_TIMEOUT_MS = 8000
const EXPIRY_MARGIN_SECONDS = 30

interface SignInState {
  current: SignedIn | null
  /** Whether the first refresh has been tried. */
  checked: boolean
}

const stored = () => signedIn.safeParse(readStored('sign-in')).data ?? null

export const useSignIn = create<SignInState>(() => ({ current: stored(), checked: false }))

// Signing in or out in one tab does the same in the others.
onStoredElsewhere('sign-in', () => useSignIn.setState({ current: stored() }))

export function setSignIn(current: SignedIn | null): void {
  writeStored('sign-in', current)
  useSignIn.setState({ current, checked: true })
}

export function setUser(user: User): void {
  const { current } = useSignIn.getState()
  if (current) setSignIn({ ...current, user, tariffDescription: user.tariffDescription })
}

let refreshing: Promise<string> | undefined

/** Gives a new access token. Calls made while one refresh is under way share it. */
export function refresh(): Promise<string> {
  refreshing ??= send(refreshToken, {}, { timeoutMs: REFRESH_TIMEOUT_MS })
    .then(
      (granted) => {
        setSignIn(granted)
        return granted.accessToken
      },
      (error: unknown) => {
        if (hasCode(error, 'token_expired') && useSignIn.getState().current) {
          toast('warning', i18next.t('errors.token_expired'))
          setSignIn(null)
        }
        throw error
      },
    )
    .finally(() => {
      refreshing = undefined
      useSignIn.setState({ checked: true })
    })
  return refreshing
}

/** The current access token, refreshed first if it has expired or the server `rejected` it. */
export async function accessToken(rejected = false): Promise<string> {
  const { current } = useSignIn.getState()
  const isFresh = current && current.expiresIn - EXPIRY_MARGIN_SECONDS > Date.now() / 1000
  return isFresh && !rejected ? current.accessToken : refresh()
}
