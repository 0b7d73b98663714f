import { Button, Group, PasswordInput, Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { serverInfo } from '#schema/api/server.ts'
import { PROVIDERS, type Provider, startSocialLink, unlinkSocial } from '#schema/api/social.ts'
import { call, SHOWN_IN_FORM, useCall, useChange } from '../../app/api.ts'
import { FormDialog } from '../../ui/FormDialog.tsx'
import { Section } from '../../ui/Section.tsx'
import { PROVIDER_ICONS } from '../auth/SocialButtons.tsx'
import type { Account } from './account.ts'

function LinkDialog({
  provider,
  user,
  hasPassword,
  onClose,
}: Account & { provider: Provider; onClose(): void }) {
  const { t } = useTranslation()
  const [password, setPassword] = useState('')
  const link = useMutation({
    ...SHOWN_IN_FORM,
    mutationFn: () => call(startSocialLink, { body: { provider, password, language: user.language } }),
    onSuccess: ({ url }) => location.assign(url),
  })
  return (
    <FormDialog
      title={t(`social.providers.${provider}`)}
      action={t('launch.goOn')}
      state={link}
      onSubmit={() => link.mutate()}
      onClose={onClose}
    >
      <Text>{t('social.linkAbout')}</Text>
      {hasPassword && (
        <PasswordInput
          label={t('account.oldPassword')}
          autoComplete="current-password"
          data-autofocus
          value={password}
          onChange={({ currentTarget }) => setPassword(currentTarget.value)}
        />
      )}
    </FormDialog>
  )
}

export function SocialSection(account: Account) {
  const { user, providers } = account
  const { t } = useTranslation()
  const server = useCall(serverInfo, {}).data
  const unlink = useChange((provider: Provider) => call(unlinkSocial, { query: { provider } }))
  const [linking, setLinking] = useState<Provider>()
  if (!server) return null
  // A provider sends people back to the public address, where this browser has to be signed in.
  const isAway = location.origin !== server.publicUrl
  return (
    <Section
      title={t('social.title')}
      text={
        server.providers.length > 0 && isAway ? t('social.away', { address: server.publicUrl }) : undefined
      }
    >
      {PROVIDERS.map((provider) => {
        const [Glyph, name] = [PROVIDER_ICONS[provider], t(`social.providers.${provider}`)]
        const [isLinked, isOn] = [providers.includes(provider), server.providers.includes(provider)]
        const off = user.operator
          ? t('social.offForOperator', { setting: `${provider.toUpperCase()}_CLIENT_ID` })
          : t('social.off')
        return (
          <Group key={provider} gap="sm" wrap="nowrap">
            <Glyph size={28} style={{ flex: 'none' }} />
            <div style={{ flex: 1 }}>
              <Text fw={600}>{name}</Text>
              <Text size="sm" c="dimmed">
                {isOn ? t(isLinked ? 'social.linked' : 'social.notLinked') : off}
              </Text>
            </div>
            {(isLinked || isOn) && (
              <Button
                variant="default"
                flex="none"
                aria-label={`${t(isLinked ? 'social.unlink' : 'social.link')} ${name}`}
                disabled={!isLinked && isAway}
                onClick={() => (isLinked ? unlink.mutate(provider) : setLinking(provider))}
              >
                {t(isLinked ? 'social.unlink' : 'social.link')}
              </Button>
            )}
          </Group>
        )
      })}
      {linking && <LinkDialog {...account} provider={linking} onClose={() => setLinking(undefined)} />}
    </Section>
  )
}
