import { NavLink } from '@mantine/core'
import { IconLogout } from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { signOut } from '#schema/api/auth.ts'
import { call } from '../../app/api.ts'
import { useUser } from '../../app/guards.tsx'
import { setSignIn } from '../../app/sign-in-state.ts'
import { Confirm } from '../../ui/Confirm.tsx'
import { forgetGenerations } from '../ai/kept-generations.ts'
import { clearLocalCopies, unsentDeckIds } from '../editor/sync/local-copies.ts'
import { forgetExports } from '../export/exports.ts'

/** Gives the function that clears this browser once the server has let the user go. */
export function useForgetUser(): () => Promise<void> {
  const user = useUser()
  const navigate = useNavigate()
  return async () => {
    clearLocalCopies(user)
    forgetExports(user)
    forgetGenerations(user)
    // From the home page, so that whoever signs in next is not sent to this user's page.
    await navigate('/', { flushSync: true })
    setSignIn(null)
  }
}

export function SignOut({ className }: { className?: string }) {
  const { t } = useTranslation()
  const user = useUser()
  const [unsent, setUnsent] = useState(0)
  const leave = useMutation({
    mutationFn: () => call(signOut, {}),
    onSuccess: useForgetUser(),
  })

  function ask() {
    const count = unsentDeckIds(user).length
    if (count > 0) setUnsent(count)
    else leave.mutate()
  }

  return (
    <>
      <NavLink
        component="button"
        className={className}
        label={t('menu.signOut')}
        leftSection={<IconLogout size={20} />}
        onClick={ask}
      />
      {unsent > 0 && (
        <Confirm
          title={t('auth.unsentTitle')}
          text={t('auth.unsentText', { count: unsent })}
          action={t('auth.signOutAnyway')}
          onConfirm={leave.mutate}
          onClose={() => setUnsent(0)}
        />
      )}
    </>
  )
}
