import { Button, Group, Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { serverInfo } from '#schema/api/server.ts'
import { PROVIDERS, type Provider, startSocialLink, unlinkSocial } from '#schema/api/social.ts'
import { call, useCall, useChange } from '../../app/api.ts'
import { PROVIDER_ICONS } from '../auth/SocialButtons.tsx'
import { type Account, Section } from './Section.tsx'

export function SocialSection({ user, providers }: Account) {
  const { t } = useTranslation()
  const server = useCall(serverInfo, {}).data
  const unlink = useChange((provider: Provider) => call(unlinkSocial, { query: { provider } }))
  const link = useMutation({
    mutationFn: (provider: Provider) =>
      call(startSocialLink, { body: { provider, language: user.language } }),
    onSuccess: ({ url }) => location.assign(url),
  })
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
                onClick={() => (isLinked ? unlink : link).mutate(provider)}
              >
                {t(isLinked ? 'social.unlink' : 'social.link')}
              </Button>
            )}
          </Group>
        )
      })}
    </Section>
  )
}
