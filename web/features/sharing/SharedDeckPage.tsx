import { Anchor, Container, Group, Text, Title } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { Link, useParams } from 'react-router-dom'
import type { Reply } from '#schema/api/contract.ts'
import { hasCode } from '#schema/api/errors.ts'
import { getSharedDeck } from '#schema/api/sharing.ts'
import { useCall } from '../../app/api.ts'
import { NotFoundPage } from '../../app/FaultPages.tsx'
import { Preferences } from '../../app/Preferences.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { Logo } from '../../ui/Logo.tsx'
import { usePageTitle } from '../../ui/use-page-title.ts'
import classes from './SharedDeckPage.module.css'
import { StillSlides } from './StillSlides.tsx'

function SharedDeck({ name, description, slides }: Reply<typeof getSharedDeck>) {
  return (
    <main className={classes.deck}>
      <Title size="h3" mb="sm" ta="center">
        {name}
      </Title>
      <StillSlides slides={slides} around="11rem">
        {description && <Text className={classes.description}>{description}</Text>}
      </StillSlides>
    </main>
  )
}

/** A deck for whoever has its link. */
export function SharedDeckPage() {
  const { t } = useTranslation()
  const query = useCall(getSharedDeck, { query: { code: useParams().code ?? '' } })
  const isGone = hasCode(query.error, 'share_not_found') || hasCode(query.error, 'invalid_request')
  usePageTitle(isGone ? t('errors.share_not_found') : query.data?.name)
  if (isGone) return <NotFoundPage title={t('errors.share_not_found')} text={t('share.askForLink')} />
  return (
    <Container size="xl">
      <Group component="header" justify="space-between" py="xs">
        <Anchor component={Link} to="/" c="inherit" underline="never">
          <Logo />
        </Anchor>
        <Preferences />
      </Group>
      <Loaded query={query}>{(deck) => <SharedDeck {...deck} />}</Loaded>
    </Container>
  )
}
