import { Anchor, List, Paper, Title } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { useUser } from '../../app/guards.tsx'
import { localDecks } from './sync/local-copies.ts'

/** For a list that cannot be loaded: the decks that this browser can open by itself. */
export function OfflineDecks() {
  const { t } = useTranslation()
  const decks = localDecks(useUser())
  if (decks.length === 0) return null
  return (
    <Paper withBorder p="md" mb="lg">
      <Title order={2} size="h5" mb="xs">
        {t('library.offline')}
      </Title>
      <List spacing="xs">
        {decks.map(({ id, name }) => (
          <List.Item key={id}>
            <Anchor component={Link} to={`/editor/${id}`}>
              {name}
            </Anchor>
          </List.Item>
        ))}
      </List>
    </Paper>
  )
}
