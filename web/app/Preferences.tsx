import { Button, Group, useComputedColorScheme, useMantineColorScheme } from '@mantine/core'
import { IconLanguage, IconMoon, IconSun } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { updateAccount } from '#schema/api/account.ts'
import { otherLanguage, setLanguage } from '../locales/i18n.ts'
import { IconButton } from '../ui/IconButton.tsx'
import { toastError } from '../ui/toast.ts'
import { call } from './api.ts'
import { setUser, useSignIn } from './sign-in-state.ts'

/** The switches of language and of light or dark. A signed-in user's language is kept in the account. */
export function Preferences() {
  const { t } = useTranslation(['app', 'live'])
  const { setColorScheme } = useMantineColorScheme()
  const isDark = useComputedColorScheme('light', { getInitialValueInEffect: false }) === 'dark'
  const language = otherLanguage()

  function switchLanguage() {
    setLanguage(language)
    if (useSignIn.getState().current) call(updateAccount, { body: { language } }).then(setUser, toastError)
  }

  return (
    <Group gap="xs" justify="space-between">
      <Button
        variant="subtle"
        color="gray"
        fw={500}
        px="sm"
        lang={language}
        leftSection={<IconLanguage size={20} />}
        onClick={switchLanguage}
      >
        {t('live:language', { lng: language })}
      </Button>
      <IconButton
        icon={isDark ? IconSun : IconMoon}
        label={t(isDark ? 'menu.light' : 'menu.dark')}
        onClick={() => setColorScheme(isDark ? 'light' : 'dark')}
      />
    </Group>
  )
}
