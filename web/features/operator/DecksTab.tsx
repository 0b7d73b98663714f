import { Box, Button } from '@mantine/core'
import { IconWorld } from '@tabler/icons-react'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { previewPublic } from '#schema/api/explore.ts'
import { barDeck, findPublished, type PublishedDeck } from '#schema/api/operator.ts'
import { call, useCall, useChange } from '../../app/api.ts'
import { Confirm } from '../../ui/Confirm.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { Row } from '../../ui/Rows.tsx'
import { SlidePicture } from '../../ui/slide/SlidePicture.tsx'
import { useListing } from '../../ui/use-listing.ts'
import { StillSlides } from '../sharing/StillSlides.tsx'
import { SearchedList } from './SearchedList.tsx'

function Preview({ deck, onClose }: { deck: PublishedDeck; onClose(): void }) {
  const query = useCall(previewPublic, { query: { presentation_id: deck.id } })
  return (
    <Dialog title={deck.name} size="56rem" onClose={onClose}>
      <Loaded query={query}>{({ slides }) => <StillSlides slides={slides} around="16rem" />}</Loaded>
    </Dialog>
  )
}

export function DecksTab() {
  const { t } = useTranslation()
  const listing = useListing()
  const list = useCall(findPublished, { query: listing.query }, { paged: true })
  const [asked, ask] = useState<PublishedDeck>()
  const [shown, show] = useState<PublishedDeck>()
  const bar = useChange(({ id, barred }: PublishedDeck) =>
    call(barDeck, { params: { id }, body: { barred: !barred } }),
  )
  const stateOf = ({ barred, visible, link }: PublishedDeck) =>
    barred ? 'barred' : visible ? 'public' : link?.startsWith('/embed/') ? 'embedded' : 'linked'
  return (
    <>
      <SearchedList of="presentations" icon={IconWorld} listing={listing} query={list}>
        {({ presentations }) =>
          presentations.map((deck) => (
            <Row
              key={deck.id}
              name={deck.name}
              details={`${deck.ownerEmail} · ${t(`manage.presentations.states.${stateOf(deck)}`)}`}
              before={
                <Box
                  w={96}
                  flex="none"
                  visibleFrom="xs"
                  bdrs="sm"
                  bd="1px solid var(--line)"
                  style={{ overflow: 'hidden' }}
                >
                  <SlidePicture scene={deck.cover} />
                </Box>
              }
              aside={
                <>
                  {deck.link ? (
                    <Button variant="subtle" size="xs" component="a" href={deck.link} target="_blank">
                      {t('manage.presentations.view')}
                    </Button>
                  ) : (
                    deck.visible && (
                      <Button variant="subtle" size="xs" onClick={() => show(deck)}>
                        {t('manage.presentations.view')}
                      </Button>
                    )
                  )}
                  <Button
                    variant="default"
                    size="xs"
                    onClick={() => (deck.barred ? bar.mutate(deck) : ask(deck))}
                  >
                    {t(deck.barred ? 'manage.presentations.lift' : 'manage.presentations.bar')}
                  </Button>
                </>
              }
            />
          ))
        }
      </SearchedList>
      {shown && <Preview deck={shown} onClose={() => show(undefined)} />}
      {asked && (
        <Confirm
          title={t('manage.presentations.barAsk')}
          text={t('manage.presentations.barText', { name: asked.name })}
          action={t('manage.presentations.bar')}
          onConfirm={() => bar.mutate(asked)}
          onClose={() => ask(undefined)}
        />
      )}
    </>
  )
}
