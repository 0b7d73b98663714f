import { Center, Group, Stack, Text, ThemeIcon, Title } from '@mantine/core'
import type { Icon } from '@tabler/icons-react'
import type { ReactNode } from 'react'

interface NoticeProps {
  icon: Icon
  title: string
  text?: string
  /** It is all that the page shows. */
  page?: boolean
  /** What to do next. */
  children?: ReactNode
}

/** An empty list, an error, or a page that cannot be shown. */
export function Notice({ icon: Glyph, title, text, page, children }: NoticeProps) {
  return (
    <Center component={page ? 'main' : 'div'} mih={page ? '100dvh' : undefined} px="md" py="xl">
      <Stack align="center" gap="xs" maw={440} ta="center">
        <ThemeIcon size={56} radius="xl" variant="light" mb="xs">
          <Glyph size={28} />
        </ThemeIcon>
        <Title order={page ? 1 : 2} size="h3">
          {title}
        </Title>
        {text && <Text c="dimmed">{text}</Text>}
        {children && (
          <Group justify="center" mt="sm">
            {children}
          </Group>
        )}
      </Stack>
    </Center>
  )
}
