import { localStorageColorSchemeManager, MantineProvider, mergeThemeOverrides } from '@mantine/core'
import { Notifications } from '@mantine/notifications'
import { QueryClientProvider } from '@tanstack/react-query'
import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { RouterProvider } from 'react-router-dom'
import { storageName } from '../ui/browser-storage.ts'
import { queryClient } from './api.ts'
import { router } from './router.tsx'
import { STYLE_NONCE } from './style-nonce.ts'
import { cssVariables, theme } from './theme.ts'

const TOAST_MS = 5000
const colorSchemeManager = localStorageColorSchemeManager({ key: storageName('color-scheme') })

export function App() {
  const { t } = useTranslation()
  const labelled = useMemo(() => {
    const Modal = { defaultProps: { closeButtonProps: { 'aria-label': t('close') } } }
    const PasswordInput = {
      defaultProps: { visibilityToggleButtonProps: { 'aria-label': t('auth.showPassword') } },
    }
    return mergeThemeOverrides(theme, { components: { Modal, PasswordInput } })
  }, [t])
  return (
    <MantineProvider
      theme={labelled}
      getStyleNonce={() => STYLE_NONCE}
      cssVariablesResolver={cssVariables}
      colorSchemeManager={colorSchemeManager}
      defaultColorScheme="auto"
    >
      <Notifications autoClose={TOAST_MS} position="top-center" />
      <QueryClientProvider client={queryClient}>
        {/* In a transition, a slow computer shows the old page for seconds, then closes dialogs opened on it. */}
        <RouterProvider router={router} useTransitions={false} />
      </QueryClientProvider>
    </MantineProvider>
  )
}
