import { Fragment, type ReactNode, useEffect } from 'react'
import { Navigate, Outlet, useLocation, useOutletContext, useSearchParams } from 'react-router-dom'
import type { User } from '#schema/api/auth.ts'
import { setLanguage } from '../locales/i18n.ts'
import { Loading } from '../ui/Loaded.tsx'
import { refresh, useSignIn } from './sign-in-state.ts'

/** The user, null for a guest, or undefined while the first visit's refresh is under way. */
export function useCheckedUser(): User | null | undefined {
  const { current, checked } = useSignIn()
  useEffect(() => {
    // Either way the state is checked afterwards.
    if (!checked) refresh().catch(() => {})
  }, [checked])
  return checked ? (current?.user ?? null) : undefined
}

/** Where to go after signing in. Only a path on this site is taken from the query. */
export function useRedirectPath(): string {
  const path = useSearchParams()[0].get('redirect') ?? ''
  return /^\/(?![/\\])[^\s\\]*$/.test(path) ? path : '/'
}

/** `beside` is shown with every page, and outlives a change of page. */
export function SignedInOnly({ beside }: { beside(user: User): ReactNode }) {
  const user = useCheckedUser()
  const { pathname, search } = useLocation()
  const language = user?.language
  useEffect(() => {
    if (language) setLanguage(language)
  }, [language])

  if (user === undefined) return <Loading page />
  if (user)
    return (
      <Fragment key={user.storageKey}>
        <Outlet context={user} />
        {beside(user)}
      </Fragment>
    )
  const redirect = pathname === '/' ? '' : `?${new URLSearchParams({ redirect: pathname + search })}`
  return <Navigate to={`/login${redirect}`} replace />
}

export function GuestsOnly() {
  const user = useCheckedUser()
  const redirect = useRedirectPath()
  if (user === undefined) return <Loading page />
  return user ? <Navigate to={redirect} replace /> : <Outlet />
}

/** The user, on a route under `SignedInOnly`. */
export const useUser = (): User => useOutletContext<User>()
