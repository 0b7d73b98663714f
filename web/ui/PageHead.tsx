import { Anchor, Group, Stack, Text, Title } from '@mantine/core'
import { IconChevronLeft } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { Actions } from './Actions.tsx'
import { usePageTitle } from './use-page-title.ts'

interface PageHeadProps {
  title: string
  text?: string
  back?: { to: string; label: string }
  /** The page's actions. */
  children?: ReactNode
}

/** Names the page, on it and in the browser's tab. */
export function PageHead({ title, text, back, children }: PageHeadProps) {
  usePageTitle(title)
  return (
    <Group mb="lg" gap="sm" align="flex-end">
      <Stack gap={4} flex="1 1 16rem" align="flex-start">
        {back && (
          <Anchor
            component={Link}
            to={back.to}
            size="sm"
            display="flex"
            mih={24}
            ml={-4}
            style={{ alignItems: 'center' }}
          >
            <IconChevronLeft size={16} />
            {back.label}
          </Anchor>
        )}
        <Title lineClamp={3}>{title}</Title>
        {text && <Text c="dimmed">{text}</Text>}
      </Stack>
      {children && <Actions>{children}</Actions>}
    </Group>
  )
}
