import { Anchor, Container, Group, SimpleGrid, Text, Title, UnstyledButton } from '@mantine/core'
import { IconLayoutBoard } from '@tabler/icons-react'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, useParams } from 'react-router-dom'
import type { Reply } from '#schema/api/contract.ts'
import { hasCode } from '#schema/api/errors.ts'
import { getSharedDeck } from '#schema/api/sharing.ts'
import { useCall } from '../../app/api.ts'
import { NotFoundPage } from '../../app/FaultPages.tsx'
import { Preferences } from '../../app/Preferences.tsx'
import { Logo } from '../../ui/Logo.tsx'
import { Loaded, Notice } from '../../ui/Notice.tsx'
import { SlidePicture } from '../../ui/slide/SlidePicture.tsx'
import { SlideShow } from '../../ui/slide/SlideShow.tsx'
import { usePageTitle } from '../../ui/use-page-title.ts'
import classes from './SharedDeckPage.module.css'

function SharedDeck({ name, description, slides }: Reply<typeof getSharedDeck>) {
  const { t } = useTranslation()
  const [id, setId] = useState<string>()
  const shown = slides.find((slide) => slide.id === id) ?? slides[0]
  function pick(slideId: string): void {
    setId(slideId)
    scrollTo(0, 0)
  }
  return (
    <main className={classes.deck}>
      <Title size="h3" mb="sm" ta="center">
        {name}
      </Title>
      {shown ? (
        <SlideShow
          ids={slides.map((slide) => slide.id)}
          id={shown.id}
          scene={shown.scene}
          around="11rem"
          onShow={setId}
        />
      ) : (
        <Notice icon={IconLayoutBoard} title={t('editor.emptyTitle')} />
      )}
      {description && <Text className={classes.description}>{description}</Text>}
      <SimpleGrid cols={{ base: 2, xs: 3, sm: 5 }} my="lg" spacing="sm">
        {slides.map((slide, index) => (
          <UnstyledButton
            key={slide.id}
            className={classes.thumbnail}
            aria-label={t('editor.slide', { number: index + 1, title: slide.title })}
            aria-current={slide === shown}
            onClick={() => pick(slide.id)}
          >
            <SlidePicture scene={slide.scene} />
          </UnstyledButton>
        ))}
      </SimpleGrid>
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
