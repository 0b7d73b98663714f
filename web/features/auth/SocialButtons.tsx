import { Button, Divider, SimpleGrid } from '@mantine/core'
import { IconBrandVk, IconBrandYandex } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'react-router-dom'
import { serverInfo } from '#schema/api/server.ts'
import { useCall } from '../../app/api.ts'

export const PROVIDER_ICONS = { vk: IconBrandVk, yandex: IconBrandYandex }

/** They lead to the public address, because that is where a provider sends people back. */
export function SocialButtons() {
  const { t } = useTranslation()
  const { search } = useLocation()
  const server = useCall(serverInfo, {}).data
  if (!server?.providers.length) return null
  return (
    <>
      <Divider label={t('social.or')} />
      <SimpleGrid cols={server.providers.length} spacing="xs">
        {server.providers.map((provider) => {
          const Glyph = PROVIDER_ICONS[provider]
          return (
            <Button
              key={provider}
              component="a"
              href={`${server.publicUrl}/login/${provider}${search}`}
              variant="default"
              px="xs"
              leftSection={<Glyph size={20} />}
            >
              {t(`social.providers.${provider}`)}
            </Button>
          )
        })}
      </SimpleGrid>
    </>
  )
}
