import { Button, Group, Text } from '@mantine/core'
import {
  type Icon,
  IconBrandGithub,
  IconBrandOkRu,
  IconBrandTelegram,
  IconBrandVk,
  IconBrandYoutube,
  IconWorld,
} from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { serverInfo } from '#schema/api/server.ts'
import { useCall } from '../../app/api.ts'

const NETWORKS: [host: RegExp, name: string, Icon][] = [
  [/^vk\.(com|ru)$/, 'VK', IconBrandVk],
  [/^(t|telegram)\.me$/, 'Telegram', IconBrandTelegram],
  [/^(youtube\.com|youtu\.be)$/, 'YouTube', IconBrandYoutube],
  [/^ok\.ru$/, 'OK', IconBrandOkRu],
  [/^github\.com$/, 'GitHub', IconBrandGithub],
]

/** The operator's pages elsewhere. */
export function SocialLinks() {
  const { t } = useTranslation()
  const links = useCall(serverInfo, {}).data?.socialLinks ?? []
  if (links.length === 0) return null
  return (
    <Group component="footer" mt="xl" gap="xs">
      <Text size="sm" c="dimmed">
        {t('home.social')}
      </Text>
      {links.map((href) => {
        const host = new URL(href).hostname.replace(/^(www|m)\./, '')
        const [, name = host, Glyph = IconWorld] = NETWORKS.find(([pattern]) => pattern.test(host)) ?? []
        return (
          <Button
            key={href}
            component="a"
            href={href}
            target="_blank"
            rel="noreferrer"
            variant="default"
            size="xs"
            leftSection={<Glyph size={16} />}
          >
            {name}
          </Button>
        )
      })}
    </Group>
  )
}
