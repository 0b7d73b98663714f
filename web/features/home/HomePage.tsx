import { SimpleGrid, Text, ThemeIcon, Title, UnstyledButton } from '@mantine/core'
import { IconFileImport, IconPencilPlus, IconPresentation } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { listPresentations } from '#schema/api/presentations.ts'
import { useCall } from '../../app/api.ts'
import { useUser } from '../../app/guards.tsx'
import { Loaded } from '../../ui/Notice.tsx'
import { usePageTitle } from '../../ui/use-page-title.ts'
import { OfflineDecks } from '../editor/OfflineDecks.tsx'
import { openDeckDialog } from '../library/DeckDialogs.tsx'
import { DeckGrid } from '../library/DeckGrid.tsx'
import classes from './HomePage.module.css'

export function HomePage() {
  const { t } = useTranslation()
  const navigate = useNavigate()
  const { name } = useUser()
  const recent = useCall(listPresentations, { query: { sort: 'last_modified', limit: 8 } })
  usePageTitle(t('menu.home'))
  const entries = [
    { key: 'create', icon: IconPencilPlus, open: () => openDeckDialog('create') },
    { key: 'import', icon: IconFileImport, open: () => openDeckDialog('import') },
    { key: 'present', icon: IconPresentation, open: () => navigate('/room') },
  ] as const
  return (
    <>
      <Title mb="lg">{t('home.greeting', { name })}</Title>
      <SimpleGrid cols={{ base: 1, md: 3 }}>
        {entries.map(({ key, icon: Glyph, open }) => (
          <UnstyledButton key={key} className={classes.entry} onClick={open}>
            <ThemeIcon size={48} radius="md" variant={key === 'create' ? 'filled' : 'light'}>
              <Glyph size={26} />
            </ThemeIcon>
            <span>
              <Text span display="block" fw={650}>
                {t(`home.${key}.title`)}
              </Text>
              <Text span display="block" size="sm" c="dimmed">
                {t(`home.${key}.text`)}
              </Text>
            </span>
          </UnstyledButton>
        ))}
      </SimpleGrid>
      <Title order={2} size="h4" mt="xl" mb="md">
        {t('home.recent')}
      </Title>
      {recent.isError && !recent.data && <OfflineDecks />}
      <Loaded query={recent}>{({ presentations }) => <DeckGrid decks={presentations} />}</Loaded>
    </>
  )
}
