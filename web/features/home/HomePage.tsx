import { Anchor, Group, SimpleGrid, Text, ThemeIcon, Title, UnstyledButton } from '@mantine/core'
import { IconCompass, IconFileImport, IconPencilPlus, IconSparkles } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { Link, useNavigate } from 'react-router-dom'
import { listPublic } from '#schema/api/explore.ts'
import { listRecent } from '#schema/api/library.ts'
import { useCall } from '../../app/api.ts'
import { useUser } from '../../app/guards.tsx'
import { currentLanguage } from '../../locales/i18n.ts'
import { Loaded } from '../../ui/Loaded.tsx'
import { usePageTitle } from '../../ui/use-page-title.ts'
import { openAiDeck } from '../ai/deck/order.ts'
import { useAiSettings } from '../ai/use-ai-settings.ts'
import { OfflineDecks } from '../editor/OfflineDecks.tsx'
import { PublicDecks } from '../explore/PublicDecks.tsx'
import { ImportDrop } from '../import/ImportDrop.tsx'
import { openImport } from '../import/runs.ts'
import { openCreateDialog } from '../library/CreateDeckDialog.tsx'
import { Entries } from '../library/Entries.tsx'
import classes from './HomePage.module.css'
import { RecentNotifications } from './RecentNotifications.tsx'
import { SocialLinks } from './SocialLinks.tsx'
import { useNotifications } from './use-notifications.ts'

const SHOWN = 4

function Shelf({ title, to, more }: { title: string; to: string; more: string }) {
  return (
    <Group mt="xl" mb="md" justify="space-between" gap="xs">
      <Title order={2} size="h4">
        {title}
      </Title>
      <Anchor component={Link} to={to} size="sm">
        {more}
      </Anchor>
    </Group>
  )
}

/** For someone who has few decks of their own. */
function Starters() {
  const { t } = useTranslation()
  const list = useCall(listPublic, { query: { limit: SHOWN, language: currentLanguage() } })
  return (
    <>
      <Shelf title={t('home.starters')} to="/overview" more={t('home.allReady')} />
      <Loaded query={list}>{({ presentations }) => <PublicDecks decks={presentations} />}</Loaded>
    </>
  )
}

export function HomePage() {
  const { t } = useTranslation()
  const navigate = useNavigate()
  const { name } = useUser()
  const recent = useCall(listRecent, { query: { limit: SHOWN } })
  const hasNews = Boolean(useNotifications().data?.totalCount)
  const isAiOff = useAiSettings().data?.enabled === false
  usePageTitle(t('menu.home'))
  const entries = [
    { key: 'ai', icon: IconSparkles, open: openAiDeck },
    { key: 'create', icon: IconPencilPlus, open: openCreateDialog },
    { key: 'import', icon: IconFileImport, open: () => openImport() },
    { key: 'explore', icon: IconCompass, open: () => navigate('/overview') },
  ] as const
  return (
    <>
      <Title mb="lg">{t('home.greeting', { name })}</Title>
      <SimpleGrid cols={{ base: 1, md: 2, xl: 4 }}>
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
                {t(key === 'ai' && isAiOff ? 'home.ai.off' : `home.${key}.text`)}
              </Text>
            </span>
          </UnstyledButton>
        ))}
      </SimpleGrid>
      {recent.data?.totalCount !== 0 && (
        <>
          <Shelf title={t('home.recent')} to="/library" more={t('home.allMine')} />
          {recent.isError && !recent.data && <OfflineDecks />}
          <Loaded query={recent}>{({ presentations }) => <Entries entries={presentations} />}</Loaded>
        </>
      )}
      {recent.data && (recent.data.totalCount > 0 || hasNews) && <RecentNotifications />}
      {recent.data && recent.data.totalCount < SHOWN && <Starters />}
      <SocialLinks />
      <ImportDrop />
    </>
  )
}
